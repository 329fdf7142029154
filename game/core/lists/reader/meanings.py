"""Finds the meaning in a cell, which may also hold labels, a pronunciation and an example."""

import re

from game.core.lists.reader.clues import GLOSS, PART_OF_SPEECH, PHONETIC, SOUND, is_foreign, uses
from game.core.lists.reader.names import kind_named
from game.core.saves.codec import well_formed

LABEL = re.compile(
    r"""(?ix) (?<!\w)
    ( definition | meaning | translation | examples? | (?:example\ )?sentence | ex | e\.g\.
    | part\ of\ speech | syn(?:onyms?)? | ant(?:onyms?)? | pronunciation | origin | etymology )
    (?:[\ -]\d)? \ ?:\s*"""
)
_LEAD = re.compile(
    rf"""(?x) ^(?:
      [-–—:=]\  | :(?=\w) | \(1\)\.?\                        # a divider, or the first sense
    | (?-x:{SOUND}) (?: \  | $ | (?=\w) )
    | (?: (?-x:{PART_OF_SPEECH}) (?: \ [-–—] | : ) | (?:Definition|Meaning|Example): ) [ ]
    | (?:Noun|Verb|Adj|Adjective|Adverb) \ ?[-–—]\ ? | (?:noun|verb|adjective|adverb) [,;][ ]
    )+"""
)
_WORD_AGAIN = re.compile(rf"(?: \([^()]{{1,20}}\)| {SOUND})*(?: [-–—=]|:) (?=\S)")
_MARKED = re.compile(r"(?<!\w)([#*_=~]{1,2})([^\W_][\w'’ ,-]{0,60}?)\1(?!\w)")  # The #word#.
_PAGE = r"(?:[Pp]ages?|pp?\.) ?\d[\d, –-]*"
_INNER_SOUND = re.compile(rf" ?(?<!\()(?=[\[/][^]/]{{0,40}}{PHONETIC}){SOUND}")
# With no sign before it, any other capital may only begin a name.
_OPENER = r"(?:An?|The|Th(?:is|at|ese|ey|eir|ere)|She|He|His|Her|It|Its|We|Our|I|My|Your?)[ '’]"
_THEN_SENTENCE = re.compile(
    rf"""(?x) (?! [A-Z]\S* (?:\ [^ .]+){{10,60}} \.\ [A-Z] )   # A meaning told in sentences.
    (.{{2,}}?) (?:
        (?: (?<=\.) \  | [\s:–—-]+ (?=.[A-Z]) ) ["“] ([^"“”]{{9,300}}) ["”] \.?
      | (?: (?<=\.) \  | \ ?[:;|–—(-]\ ? | \  (?={_OPENER}) ) (?!(?<!\()To\ )
        ( [A-Z][a-z']*,? (?:\ [\w'’,-]+){{2,40}} [.!?] ) \)?
        (?: \ ?[(（].* | \ ?[^\ -~].* )?   # its translation
    )"""
)


def meaning_and_example(
    word: str, cell: str, example: str = "", *, is_usual: bool = True
) -> tuple[str, str]:
    """Takes a cell apart. An example that is given elsewhere comes first.

    >>> meaning_and_example("keel", "Part of speech: noun Meaning: a spine Example: Mind the keel.")
    ('a spine', 'Mind the keel.')
    >>> meaning_and_example("keel", 'a spine. "Mind the keel."')
    ('a spine.', 'Mind the keel.')
    """
    if not cell:
        return "", _example(example)
    if cell.startswith(word) and (again := _WORD_AGAIN.match(cell, len(word))):
        cell = cell[again.end() :]
    unlabelled, *rest = LABEL.split(cell)
    fields = {kind_named(rest[at]): rest[at + 1] for at in reversed(range(0, len(rest), 2))}
    if rest:
        unlabelled = unlabelled.rstrip(" \n(|;,-–—")
    meaning = tidied(unlabelled) or tidied(fields.get("meaning") or fields.get("hint", ""))
    example = _example(example) or _example(fields.get("example", ""))
    found = not example and _THEN_SENTENCE.fullmatch(meaning[:800])
    if found and uses(word, sentence := found[2] or found[3]) and tidied(found[1]):
        is_apart = is_usual or found[2] or is_foreign(found[1]) or not found[1].endswith(".")
        return (found[1], sentence) if is_apart else (meaning, "")
    return meaning, example


def _example(text: str) -> str:
    return _MARKED.sub(r"\2", tidied(text))


def tidied(text: str) -> str:
    """A meaning or an example without its label, its quotes, or the dash that led to it."""
    if not text:
        return ""
    text = " ".join(well_formed(text).split())
    if text == "a" or re.fullmatch(GLOSS, text):  # Spanish has A.
        return text.strip("[]")
    text = _INNER_SOUND.sub("", _LEAD.sub("", text))
    if wrapped := re.fullmatch(r'"([^"]*)"|“([^“”]*)”|\*([^*]+)\*|\'([=+@-].*)', text):
        text = wrapped[wrapped.lastindex or 0].strip()
    nothing = rf"{PART_OF_SPEECH}(?: [ABC][12]| {SOUND})?|[-–—_?. ]*|#N/A|#[A-Z/0]+[!?]|{_PAGE}"
    return "" if re.fullmatch(nothing, text) else text
