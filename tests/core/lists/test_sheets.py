import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.lists.encodings import ENCODINGS
from game.core.lists.sheets import SheetError, decode, decode_text, read_rows, write_rows

TEXT = "café,it’s €2\nnaïve,“so”\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_every_usual_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize("text", ["café", "• cat\n• dog\n", "été\nà\nçà\nêtre\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_short_list_is_not_taken_for_another_encoding(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_chosen_encoding_is_obeyed(encoding):
    text = "cat - " + "кошка 猫 γάτα é ก א ب".encode(encoding, "ignore").decode(encoding)
    assert decode(text.encode(encoding), encoding) == (text, encoding)


def test_rows_keep_their_line_numbers_past_blanks_and_long_cells():
    rows = read_rows(["", "a,b", '"two', 'lines",c', "d"], ",")
    assert [row[:2] for row in rows] == [
        (1, ()),
        (2, ("a", "b")),
        (3, ("two\nlines", "c")),
        (5, ("d",)),
    ]


def test_an_open_quotation_mark_does_not_swallow_the_rest():
    rows = [*read_rows(["cat,purrs", 'dog,"barks', 'emu,"runs"'], ",")]
    assert [(row.cells[0], row.has_open_quote) for row in rows] == [
        ("cat", False),
        ("dog", True),
        ("emu", False),
    ]


def test_an_endless_cell_is_refused():
    with pytest.raises(SheetError, match="Line 2 is too long"):
        [*read_rows(["cat", "a" * 200_000], ",")]


cells = st.text('ab ,;\t"\né', min_size=1, max_size=20).map(str.strip).filter(bool)


@given(st.lists(st.tuples(cells, cells), min_size=1), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_is_read_back(rows, delimiter):
    lines = write_rows(rows, delimiter).split("\n")[:-1]
    assert [row.cells for row in read_rows(lines, delimiter)] == rows
