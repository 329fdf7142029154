import codecs
import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.lists.sheets import SheetError, decode_text, read_rows

TEXT = "café,it’s €2\nnaïve,“so”\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_every_usual_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_utf_16_with_a_mark_need_not_be_latin():
    assert decode_text(codecs.BOM_UTF16_BE + "кот".encode("utf-16-be")) == "кот"


def test_the_windows_table_agrees_with_the_codec():
    data = bytes(byte for byte in range(0x80, 0x100) if byte not in b"\x81\x8d\x8f\x90\x9d")
    assert decode_text(data) == data.decode("cp1252")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04rest", "workbook"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1 cat}", "rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("cat".encode("utf-16")[:-1], "cut short"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(SheetError, match=cause):
        decode_text(data)


def test_rows_keep_their_line_numbers_past_blanks_and_long_cells():
    text = '\n a , b ,,\n,,\n"two\nlines",c\nd'
    assert read_rows(text) == [(2, ("a", "b")), (4, ("two\nlines", "c")), (6, ("d",))]


@pytest.mark.parametrize("delimiter", [";", "\t"])
def test_commas_in_prose_are_not_the_delimiter(delimiter):
    text = f"cat{delimiter}small, furry\ndog{delimiter}loyal, loud\n"
    assert read_rows(text) == [(1, ("cat", "small, furry")), (2, ("dog", "loyal, loud"))]


def test_a_stray_semicolon_is_not_the_delimiter():
    assert read_rows("cat,small; furry\ndog,loyal\n")[0].cells == ("cat", "small; furry")


def test_excels_separator_line_is_obeyed():
    assert read_rows("sep=;\na,b;c") == [(2, ("a,b", "c"))]


def test_an_open_quotation_mark_does_not_swallow_the_rest():
    with pytest.raises(SheetError, match="line 2 is never closed") as caught:
        read_rows('cat,purrs\ndog,"barks\nemu,runs\n')
    assert caught.value.line == 2


def test_an_endless_cell_is_refused():
    with pytest.raises(SheetError, match="line 2 is too long"):
        read_rows("cat\n" + "a" * 200_000)


cells = st.text('ab ,;\t"\né', min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.tuples(cells, cells), min_size=1), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_is_read_back(rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    read = read_rows(decode_text(text.getvalue().encode()), delimiter)
    assert [row.cells for row in read] == rows


@given(st.binary() | st.text(',;\t"\n\rasep=').map(str.encode))
def test_any_bytes_give_rows_or_a_sheet_error(data):
    with suppress(SheetError):
        assert all(row.cells[-1] for row in read_rows(decode_text(data)))
