"""Chooses one meaning for each word of the dictionary, and packs them into shards."""

import json
import re
from collections.abc import Iterable, Mapping

from game.core.words.definitions import FORMS, PARTS_OF_SPEECH, SHARDS, shard_of
from game.core.words.pack import COUNTRIES, Entry
from game.core.words.trie import Level
from tools.cache import Files
from tools.paths import WORDS
from tools.words.inflections import Inflection, possible_inflections
from tools.words.lists import COARSE, SLURS, listed
from tools.words.tables import FileError, Record, read_table
from tools.words.wordnet import Sense, read_senses

OWN_DEFINITIONS = WORDS / "definitions.csv"
OWN_FORMS = WORDS / "forms.csv"
POS_CODES = {name: code for code, name in PARTS_OF_SPEECH.items()}
WELL_USED = 5
HARMLESS_IN_A_GLOSS = {"horny", "sex", "sexes"}  # "horny plates", "of either sex"


class Glossary:
    def __init__(self, levels: Mapping[str, Level], entries: Iterable[Entry]) -> None:
        self._coarse = listed(COARSE)
        self._own = _own_senses()
        for entry in entries:  # so that OTTERS reads as well as OTTER
            if entry.word in levels and entry.pos in POS_CODES and COUNTRIES not in entry.topics:
                self._own.setdefault(entry.word, []).insert(0, _pack_sense(entry, levels))
        self._own_forms = _own_forms()
        bases = {inflection.base for inflection in self._own_forms.values()}
        self._wordnet = _decent(read_senses({*levels, *bases} - self._coarse))

    def explain(self, word: str) -> Sense | Inflection | None:
        """The exact word comes before what it may be an inflection of."""
        if word in self._own_forms:
            return self._own_forms[word]
        if word in self._own:
            return self._own[word][0]
        exact, inflection = self.sense(word), self._inflection(word)
        if exact and inflection and self._is_overshadowed(word, exact, inflection):
            return inflection
        return exact or inflection

    def sense(self, word: str, pos: str | None = None) -> Sense | None:
        senses = [*self._own.get(word, ()), *self._wordnet.get(word, ())]
        return next((sense for sense in senses if pos in (None, sense.pos)), None)

    def _inflection(self, word: str) -> Inflection | None:
        found = [each for each in possible_inflections(word) if self._base_sense(each)]
        if not found or (word in self._coarse and found[0].base not in self._coarse):
            return None
        # CATS is a plural and EATS is not: it goes by what the base mostly is.
        usual = self.sense(found[0].base)
        alike = [each for each in found if each.base == found[0].base]
        return next((e for e in alike if usual and FORMS[e.form].pos == usual.pos), found[0])

    def _base_sense(self, inflection: Inflection) -> Sense | None:
        return self.sense(inflection.base, FORMS[inflection.form].pos)

    def _is_overshadowed(self, word: str, exact: Sense, inflection: Inflection) -> bool:
        """WordNet has BATS as "mentally irregular". Nobody who spells it means that."""
        if inflection.form in "rt" or any(sense.uses for sense in self._wordnet[word]):
            return False
        pos = FORMS[inflection.form].pos
        senses = self._wordnet.get(inflection.base, ())
        uses = sum(sense.uses for sense in senses if sense.pos == pos)
        return uses >= (1 if exact.is_nickname else WELL_USED)


def definition_shards(levels: Mapping[str, Level], entries: Iterable[Entry]) -> Files:
    """In the format that `game.core.words.definitions` describes."""
    glossary = Glossary(levels, entries)
    meanings = {word: glossary.explain(word) for word in sorted(levels)}
    shards: dict[str, tuple[dict[str, str], dict[str, str]]] = {name: ({}, {}) for name in SHARDS}
    for word, meaning in meanings.items():
        senses, forms = shards[shard_of(word)]
        if isinstance(meaning, Sense):
            senses[word] = meaning.pos + meaning.gloss
        elif meaning:
            base, pos = meaning.base, FORMS[meaning.form].pos
            sense = glossary.sense(base, pos)
            assert sense, f"{OWN_FORMS.name} makes {word} a form of {base}, which has no such sense"
            forms[word] = _form_code(word, meaning)
            if meanings.get(base) != sense or shard_of(base) != shard_of(word):
                senses[f"{base} {pos}"] = sense.pos + sense.gloss
    return {
        name: json.dumps(shard, separators=(",", ":"), sort_keys=True).encode()
        for name, shard in shards.items()
    }


def _decent(senses: dict[str, list[Sense]]) -> dict[str, list[Sense]]:
    """None with a slur in its gloss, and one about sex only where the word has no other."""
    slurs, blunt = listed(SLURS), listed(COARSE) - HARMLESS_IN_A_GLOSS
    fit = {word: [s for s in each if not _mentions(s, slurs)] for word, each in senses.items()}
    return {
        word: [s for s in each if not _mentions(s, blunt)] or each for word, each in fit.items()
    }


def _mentions(sense: Sense, words: set[str]) -> bool:
    return not words.isdisjoint(re.findall(r"[a-z]+", sense.gloss.lower()))


def _form_code(word: str, inflection: Inflection) -> str:
    shared = max(size for size in range(len(word) + 1) if inflection.base.startswith(word[:size]))
    return f"{inflection.form}{len(word) - shared:x}{inflection.base[shared:]}"


def _pack_sense(entry: Entry, levels: Mapping[str, Level]) -> Sense:
    """As a gloss: no full stop, and no capital unless it starts with a name."""
    text = entry.definition.rstrip(".") or entry.word
    first = re.split(r"\W", text.lower())[0]
    is_name = len(first) > 2 and first not in levels
    return Sense(POS_CODES[entry.pos], text if is_name else text[0].lower() + text[1:])


def _own_senses() -> dict[str, list[Sense]]:
    senses: dict[str, list[Sense]] = {}
    for record in read_table(OWN_DEFINITIONS, ("word", "pos", "definition")):
        sense = Sense(_code(record, "pos", POS_CODES), record.cells["definition"].rstrip("."))
        senses.setdefault(record.cells["word"], []).append(sense)
    return senses


def _own_forms() -> dict[str, Inflection]:
    codes = {form.name: code for code, form in FORMS.items()}
    return {
        record.cells["word"]: Inflection(_code(record, "form", codes), record.cells["base"])
        for record in read_table(OWN_FORMS, ("word", "form", "base"))
    }


def _code(record: Record, column: str, codes: dict[str, str]) -> str:
    if record.cells[column] not in codes:
        raise FileError(record.place, f"the {column} must be one of: {', '.join(codes)}")
    return codes[record.cells[column]]
