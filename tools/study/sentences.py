"""A form such as TADPOLES has no example of its own, so it borrows another word's that holds it."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from game.classroom.rules.script import BORROWED_FILE
from game.core.words.definitions import SHARDS, Shard
from tools.cache import Files, cached, compact_json, digest
from tools.paths import WORDS
from tools.words.children import children_path, packed_sentences
from tools.words.data import data_files

LONGEST = 70  # characters, as in `children.csv`
_TOKEN = re.compile(r"[a-z]+(?:['-][a-z]+)*(?:(?<=s)')?")


@cache
def sentence_files() -> Files:
    name = f"sentences-{digest(data_files())[:8]}"
    return cached(
        name,
        [Path(__file__), children_path(WORDS)],
        lambda: {BORROWED_FILE: compact_json(_borrowed())},
    )


def _borrowed() -> dict[str, str]:
    """A sentence is fit for a child if its other words are all in our sentences for children."""
    for_children, examples = packed_sentences(WORDS), list(_own_examples())
    plain = {token for text in for_children.values() for token in _TOKEN.findall(text.lower())}
    served = {word for word, text in examples if word in _TOKEN.findall(text.lower())}
    others = sorted(
        {text for _, text in examples if len(text) <= LONGEST}, key=lambda it: (len(it), it)
    )
    borrowed: dict[str, str] = {}
    for text in (*for_children.values(), *others):
        tokens = _TOKEN.findall(text.lower())
        harder = set(tokens) - plain
        for form in (harder or tokens) if len(harder) <= 1 else ():
            if form not in served and form not in for_children and tokens.count(form) == 1:
                borrowed.setdefault(form, text)
    return dict(sorted(borrowed.items()))


def _own_examples() -> Iterator[tuple[str, str]]:
    for body in (data_files()[name] for name in SHARDS):
        shard = Shard(body)
        for word, line in json.loads(body).items():
            if any(isinstance(item, list) and item[0].islower() for item in line):
                senses = (sense for sense in shard.full_senses(word) if sense.source == "own")
                yield from ((word, text) for sense in senses for text in sense.examples)
