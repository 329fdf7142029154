"""WordNet's links say which words are near each other in meaning, in any of their senses."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable

from tools.words.wordnet import DATABASE, FILES

Synset = tuple[str, str]  # its part of speech and its offset

LARGEST_GROUP = 80  # words: the kinds of "to move" have too little in common

# Similar to, see also, verb group, more general, more specific, derived, pertains to, entails.
_LINK = re.compile(r" ([&^$@~+\\*]) (\d{8}) ([nvasr]) ")


class Thesaurus:
    def __init__(self) -> None:
        self._lines: dict[Synset, str] = {}
        self._synsets: dict[str, list[Synset]] = defaultdict(list)
        for pos, name in FILES.items():
            for line in (DATABASE / f"data.{name}").read_text("utf-8").splitlines():
                if not line.startswith(" "):
                    self._lines[synset := (pos, line[:8])] = line.partition(" | ")[0]
                    for word in self._words_in([synset]):
                        self._synsets[word].append(synset)

    def synonyms(self, word: str) -> set[str]:
        return self._words_in(self._synsets.get(word, ())) - {word}

    def close_words(self, word: str) -> set[str]:
        """A word is close to its synonyms, and to the words that WordNet calls similar."""
        return self._words_in(self._linked(self._synsets.get(word, ()), "&$")) - {word}

    def neighbourhood(self, word: str) -> set[Synset]:
        """This is a word's senses and all one link away. Words are near if theirs overlap."""
        return self._linked(self._synsets.get(word, ()), "&^$@~+\\*")

    def groups(self, known: Container[str]) -> list[str]:
        """A group is a sense's words, with any similar adjectives or narrower verbs."""
        linked = {"a": "&", "v": "~"}
        groups = {
            frozenset(
                filter(
                    known.__contains__, self._words_in(self._linked([it], linked.get(it[0], "")))
                )
            )
            for it, line in self._lines.items()
            if line.split()[2] != "s"  # A satellite adjective is in the group of its head.
        }
        return sorted(
            f" {' '.join(sorted(each))} " for each in groups if 1 < len(each) <= LARGEST_GROUP
        )

    def _linked(self, synsets: Iterable[Synset], kinds: str) -> set[Synset]:
        own = set(synsets)
        return own | {
            ("a" if pos == "s" else pos, offset)
            for synset in own
            for kind, offset, pos in _LINK.findall(self._lines[synset])
            if kind in kinds
        }

    def _words_in(self, synsets: Iterable[Synset]) -> set[str]:
        words = set()
        for synset in synsets:
            fields = self._lines[synset].split()
            spellings = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            words |= {each.partition("(")[0].lower().replace("_", " ") for each in spellings}
        return words
