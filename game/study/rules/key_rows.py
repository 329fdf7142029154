"""Our own keyboard has the letters that a list's answers need, and gives none of them away."""

from collections.abc import Iterable

from game.core.lists.languages import is_english, language_tagged

MOST_IN_A_ROW = 10


def accent_rows(written: Iterable[str], language: str) -> list[str]:
    """A list's accented letters come among the others of its language.

    >>> accent_rows(["from"], ""), accent_rows(["Zoë"], "en-GB"), accent_rows(["Hund"], "de")
    ([], ['àçèéêëïñ'], ['ßäöü'])
    """
    used = {each for each in "".join(written).lower() if each.isalpha() and not each.isascii()}
    if is_english(language) and not used:
        return []
    letters = "".join(sorted({*used, *language_tagged(language).accented}))
    rows = -(-len(letters) // MOST_IN_A_ROW)
    length = -(-len(letters) // rows)
    return [letters[at : at + length] for at in range(0, len(letters), length)]
