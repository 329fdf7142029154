"""Finds the words in a cell, which may give several spellings or forms of one."""

import re

from game.core.lists.reader.clues import are_alike, is_english, is_term
from game.core.words import Words

_TRAILING_SOUND = re.compile(r"(?<=[a-z)]) ?\[[^]]{0,40}[^] -~][^]]{0,40}\]$")
_JOINTS = {"_": " ", "–": "-"}
_OPTIONAL_LETTERS = re.compile(r"(\w{3,})\(([a-z]{1,4})\)(\w*)")
_ENDINGS = re.compile(r"(\w+) ?\(([-–]\w+(?:[,/] ?[-–]?\w+){0,5})\)")
_VARIANTS = re.compile(r"\w[\w'’. -]{0,40}(?:/[\w'’. –-]{2,40}){1,3}(?<! )")
PARTICLE = "in|on|off|up|down|out|by|at|to|for|from|with|of|about|away|back|over|into|a?round"
_INNER_ASIDE = re.compile(r"(?<=[a-z]) ?\([a-z/, ]{1,20}\)(?= [a-z][a-z ]{0,30}$)")  # go (went) out
_ARTICLE = re.compile(
    r"(?:[Tt]o|the|an|a(?! lot| few| little| bit| \w+iori| cappella)) (\w+(?: \(.*\))?)"
)


def spellings(cell: str, words: Words, *, has_meaning: bool) -> list[str]:
    """School lists write "forward(s)", "equip(-ped, -ment)" and "busy/business" for several words,
    and "to run" for one."""
    if cell.isalpha():
        return [cell]
    cell = _TRAILING_SOUND.sub("", cell).removesuffix("~").rstrip()
    cell = re.sub(r"(?<=[a-z])[_–](?=[a-z])", lambda sign: _JOINTS[sign[0]], cell)
    cell = re.sub(r"^OR (?=[a-z])", "", cell)  # Lists for spelling bees give a second spelling so.
    if found := _OPTIONAL_LETTERS.fullmatch(cell):
        is_whole = found[2].startswith(found[1])  # As in "dog(dogs)".
        return [found[1]] if is_whole else [found[1] + found[3], "".join(found.groups())]
    if found := _ENDINGS.fullmatch(cell):
        return _forms(found[1], [f"-{it}" for it in re.findall(r"\w+", found[2])], words)
    if _VARIANTS.fullmatch(cell):
        first, *others = map(str.strip, cell.split("/"))
        return _forms(first, others, words)
    if several := _listed(cell) or _verb_forms(cell):
        return several
    cell = _INNER_ASIDE.sub("", cell)
    found = _ARTICLE.fullmatch(cell)
    return [found[1] if found and has_meaning else cell]


def _listed(cell: str) -> list[str]:
    """The words of "sofa, couch", or of a cell with one on each line."""
    parts = [] if "(" in cell else re.split(r"[,;] ?|\n", cell)
    return parts if parts[1:] and all(map(is_term, parts)) else []


def _verb_forms(cell: str) -> list[str]:
    """The words of "ring rang rung" and "go went gone", but not of "make many mistakes"."""
    if not re.fullmatch(r"[a-z]{2,}(?: [a-z]{3,}){2,4}", cell):
        return []
    base, past, *_, participle = forms = cell.split()
    is_past = past[0] == base[0] or past in ("went", "was", "ate")
    is_participle = participle.startswith((base, past)) or are_alike(past, participle, 0.7)
    return [*dict.fromkeys(forms)] if is_past and is_participle else []


def _forms(first: str, others: list[str], words: Words) -> list[str]:
    return [first, *filter(None, (_form(first, other, words) for other in others))]


def _form(first: str, other: str, words: Words) -> str:
    """An ending is joined on where the dictionary has the result, as FRAGRANT / NCE has."""
    if " " in first and re.fullmatch(PARTICLE, other):  # As in "turn up/down".
        return f"{first.rpartition(' ')[0]} {other}"
    ending = other.lstrip("-–")
    if ending == other and len(other) > 2 and is_english(other, words):
        return other
    stems = (first[: len(first) - cut] for cut in range(min(5, len(first) - 2)))
    joined = next((it + ending for it in stems if (it + ending).lower() in words.dictionary), "")
    return joined or (other if ending == other else "")
