"""Finds the meaning in a cell, which may also hold labels, a pronunciation and an example."""

import re

from game.core.lists.reader.clues import PART_OF_SPEECH, kind_named, uses
from game.core.saves.codec import well_formed

LABEL = re.compile(
    r"""(?ix) (?<!\w)
    ( definition | meaning | translation | examples? | (?:example\ )?sentence | ex | e\.g\.
    | part\ of\ speech | syn(?:onyms?)? | ant(?:onyms?)? | pronunciation | origin | etymology )
    (?:\ \d)? \ ?:\s*"""
)
_SOUND = r"(?:(?:[英美]|UK|US|BrE|N?AmE) ?)?(?:\[[^] ]*[^ -~][^] ]*\]|/[^/ ][^/]{0,40}/(?!\w))"
_LEAD = re.compile(
    rf"^(?:[-–—:=] |{_SOUND}(?: |$)|(?:{PART_OF_SPEECH}(?: [-–—]|:)|(?:Definition|Meaning):) "
    r"|(?:Noun|Verb|Adj|Adjective|Adverb) ?[-–—] ?|\(1\)\.? )+"
)
_QUOTED_SENTENCE = re.compile(
    r"(.{3,}?)(?:(?<=\.) |[\s:–—-]+(?=.[A-Z]))[\"“]([^\"“”]{9,300})[\"”]\.?"
)


def meaning_and_example(word: str, cell: str) -> tuple[str, str]:
    """Takes a cell apart.

    >>> meaning_and_example("keel", "Part of speech: noun Meaning: a spine Example: Mind the keel.")
    ('a spine', 'Mind the keel.')
    >>> meaning_and_example("keel", 'a spine. "Mind the keel."')
    ('a spine.', 'Mind the keel.')
    """
    unlabelled, *rest = LABEL.split(cell)
    fields = {kind_named(rest[at]): rest[at + 1] for at in reversed(range(0, len(rest), 2))}
    if rest:
        unlabelled = unlabelled.rstrip(" \n(|;,-–—")
    meaning = tidied(unlabelled) or tidied(fields.get("meaning") or fields.get("hint", ""))
    found = _QUOTED_SENTENCE.fullmatch(meaning[:800])
    if found and uses(word, found[2]):
        return found[1], found[2]
    return meaning, tidied(fields.get("example", ""))


def tidied(text: str) -> str:
    """A meaning or an example without its label, its quotes, or the dash that led to it."""
    if not text:
        return ""
    text = _LEAD.sub("", " ".join(well_formed(text).split()))
    if wrapped := re.fullmatch(r'"([^"]*)"|“([^“”]*)”|\*([^*]+)\*|\'([=+@-].*)', text):
        text = wrapped[wrapped.lastindex or 0].strip()
    nothing = rf"{PART_OF_SPEECH}(?: [ABC][12]| {_SOUND})?|[-–—_?. ]*|#N/A|#[A-Z/0]+[!?]"
    return "" if re.fullmatch(nothing, text) else text
