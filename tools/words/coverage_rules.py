"""No word that people often meet leads with WordNet's text, which is often wrong or too hard."""

from collections.abc import Iterator
from pathlib import Path

from game.core.words.pack import Pack
from game.core.words.trie import Level
from tools.words.dictionary import word_levels
from tools.words.glossary import Glossary
from tools.words.inflections import Inflection
from tools.words.lists import written_words
from tools.words.meaning_files import meaning_paths
from tools.words.tables import Fault, place_in
from tools.words.wordnet import Gloss


def coverage_faults(folder: Path, pack: Pack) -> Iterator[Fault]:
    """A folder with no meanings at all holds only a pack, and is not held to this."""
    if not meaning_paths(folder):
        return
    levels = word_levels()
    everyday = {word for word, level in levels.items() if level is Level.EVERYDAY}
    wanted = everyday | written_words(folder)
    glossary = Glossary(folder, levels, pack.entries, only=wanted)
    for word in sorted(wanted):
        if cause := _fault(word, glossary):
            kind = "an everyday word" if word in everyday else "much used in writing"
            place = place_in(folder / "meanings" / f"{word[0]}.csv")
            yield Fault(place, f"{word!r} is {kind}, and {cause}")


def _fault(word: str, glossary: Glossary) -> str:
    match glossary.explain(word):
        case []:
            return "has no meaning"
        case [Inflection() as form, *_]:
            is_ours = glossary.has_own_base(form)
            return "" if is_ours else f"its first sense is not ours, as a form of {form.base!r}"
        case [Gloss(is_ours=False), *_]:
            return "its first sense is not ours"
    return ""
