"""The text in a workbook's cells, as its owner typed it."""

from game.core.lists.sheets import SheetError, trimmed

MOST_CELLS = 200_000_000  # A format in the last column gives its row 16,384 of them.


def check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise SheetError("This workbook has too many formatted cells. Save it as CSV.")


def row_texts(values: tuple[object, ...]) -> tuple[str, ...]:
    """Stops at the last value, as thousands of empty cells may follow."""
    left, texts = len(values) - values.count(None), []
    for value in values:
        if not left:
            break
        if value is not None:
            left -= 1
        texts.append("" if value is None else _text(value))
    return trimmed(texts)


def _text(value: object) -> str:
    from openpyxl.cell.cell import ERROR_CODES
    from openpyxl.utils.escape import unescape

    if isinstance(value, bool):  # Excel takes the word TRUE for a truth value.
        return str(value).lower()
    text = "" if value in ERROR_CODES else unescape(str(value))
    return text.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace").decode()
