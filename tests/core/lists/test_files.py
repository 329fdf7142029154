"""What programs export, what is refused, and the limits."""

import json
import tracemalloc
from io import BytesIO
from struct import pack
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from game.core.lists.files import open_file
from game.core.lists.sheets import SheetError
from tests.core.lists.reading import FILES, made_up_words, pairs, read

PETS = [("cat", "a small pet"), ("dog", "a loyal friend")]
RECORDS = [{"word": word, "meaning": meaning} for word, meaning in PETS]


def zipped(name, content=b"x"):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("name", ["spellings.xlsx", "spellings.docx"])
def test_a_table_in_excel_or_word_keeps_its_title_columns_and_empty_cells(name):
    reading = read(open_file((FILES / name).read_bytes()).text)
    assert reading.table.title == "Week 3 spellings"
    assert reading.words == (
        ("of", "belonging to", "I ate a slice of cake."),
        ("they’re", "they are", "I hope they’re coming."),
        ("February", "the second month", "It snowed in February."),
        ("café", "a small, simple restaurant", ""),
        ("carry out", "", "We carry out a test."),
    )


def test_a_numbered_list_in_word_is_read_whatever_its_formatting():
    text = open_file((FILES / "numbered.docx").read_bytes()).text
    assert pairs(text) == [
        ("quay", "where ships tie up"),
        ("buoy", "a floating marker"),
        ("keel", ""),
    ]


def test_of_several_sheets_the_fullest_is_read_with_a_doubt_and_another_can_be_chosen():
    book, file = Workbook(), BytesIO()
    book.active.append(["emu"])
    sheet = book.create_sheet("Pets")
    for row in PETS:
        sheet.append(row)
    book.save(file)
    opened = open_file(file.getvalue())
    assert (pairs(opened.text), opened.doubts) == (PETS, ("Of 2 sheets, only “Pets” is read.",))
    assert open_file(file.getvalue(), sheet="Sheet").text == "emu"


@pytest.mark.parametrize(
    "data",
    [
        RECORDS,
        PETS,
        dict(PETS),
        {"name": "Pets", "words": RECORDS},
        {"week1": RECORDS[:1], "week2": RECORDS[1:]},
        [{"week": 1, "words": RECORDS}],
        [{word: meaning} for word, meaning in PETS],
        {word: {"partOfSpeech": "noun", "definition": meaning} for word, meaning in PETS},
        [{"id": 7, "senses": 1, "definitions": [text], "term": word} for word, text in PETS],
        [{"front": word, "back": f"<div>{meaning}</div>"} for word, meaning in PETS],
        [{"en": word, "explained": meaning} for word, meaning in PETS],
    ],
)
def test_no_key_in_json_is_taken_for_a_word(data):
    assert pairs(json.dumps(data, indent=2)) == PETS


@pytest.mark.parametrize("data", [["cat", "dog"], {"words": ["cat", "dog"]}, {"cat": 1, "dog": 1}])
def test_json_may_hold_words_alone(data):
    assert pairs(json.dumps(data)) == [("cat", ""), ("dog", "")]


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:true\ncat\t<b>Meaning:</b> a small&nbsp;pet\ndog\ta loyal<br>friend",
        "#separator:Semicolon\n#guid column:1\n#deck column:2\n"
        'abcd;Pets;cat;"<img src=""1.png"">";[sound:1.mp3];a small pet\n'
        'efgh;Pals;dog;"<img src=""2.png"">";[sound:2.mp3];a loyal friend',
        "#separator:tab\n#columns:Front\tBack\tTags\n#tags column:3\n"
        "cat\ta small pet\tpets\ndog\ta loyal friend\tpals",
        "cat\ta small<br>pet\ndog\t<div>a loyal friend</div>",
        "<html><style>td {}</style><table><tr><td>cat<td>a small pet<tr><td>dog<td>a loyal friend",
    ],
)
def test_flash_cards_and_web_pages_lose_their_markup_and_their_ids(text):
    assert pairs(text) == PETS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "PDF. Copy its words"),
        (b"{\\rtf1 cat}", "rich text"),
        (b"\xd0\xcf\x11\xe0\xa1", "Save it as .xlsx"),
        (b"SQLite format 3\0", "a database"),
        (zipped("word/document.xml", b"<w:p/>" * 800_000), "far more than a list"),
        (zipped("photo.png"), "zip file"),
        (zipped("xl/workbook.xml"), "damaged"),
        ((FILES / "spellings.docx").read_bytes()[:-99], "damaged or cut short"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b'{"app": "inkhoard", "v": 2, "versions": {}, "saved": {}}', "backup of Inkhoard"),
        (b"<table><tr>" + b"<td colspan=999>a" * 2000, "merged cells"),
        (b'[{"word": "cat"},\n{"word"', "JSON has a fault on line 2"),
        (b"[" * 100_000, "nested too deeply"),
        (b"x" * (5 * 2**20 + 1), "over 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_read_is_refused_by_name(data, cause):
    with pytest.raises(SheetError, match=cause):
        read(open_file(data).text)


@pytest.mark.parametrize(
    ("member", "declared"), [("xl/workbook.xml", 51 * 2**20), ("word/document.xml", 100)]
)
def test_a_zip_that_unpacks_to_a_huge_size_is_refused_whatever_it_declares(member, declared):
    size = 51 * 2**20
    data = zipped(member, bytes(size)).replace(pack("<I", size), pack("<I", declared))
    tracemalloc.start()
    with pytest.raises(SheetError, match="over 50 MB"):
        open_file(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2**20


def test_a_list_holds_ten_thousand_entries_and_no_more():
    words = made_up_words(10_001)
    assert len(read("\n".join(words[:-1])).words) == 10_000
    for text in ("\n".join(words), ", ".join(words), json.dumps(words), "cat," * 200_000):
        with pytest.raises(SheetError, match="10,000 words"):
            read(text)


def test_empty_rows_and_cells_count_for_nothing():
    reading = read("cat,a pet" + "," * 100_000 + "\n" + ",,\n" * 65_000 + "cat,a pet\ndog,a pal")
    assert (reading.words[:1], reading.table.skipped[0].line) == ((("cat", "a pet", ""),), 65_002)


def saved(book):
    book.save(file := BytesIO())
    return file.getvalue()


def test_excels_truth_values_errors_and_escapes_become_what_was_typed():
    book = Workbook()
    for row in [(True, "not false"), ("cat", "#N/A"), ("dog", "a loyal_x000D_\nfriend")]:
        book.active.append(row)
    text = open_file(saved(book)).text
    assert [entry[:2] for entry in read(text).words] == [
        ("true", "not false"),
        ("cat", ""),
        ("dog", "a loyal friend"),
    ]


def test_a_format_in_the_last_column_counts_for_nothing():
    book = Workbook()
    for row in PETS:
        book.active.append(row)
    for at in range(1, 400):
        book.active.cell(at, 16_384).number_format = "0.0"
    assert pairs(open_file(saved(book)).text) == PETS


def test_unicode_with_a_few_rare_characters_is_not_taken_for_western():
    text = "word,meaning\nanchor," + "潮袄啡犯" * 3 + "\n" + "galley,a kitchen on a ship\n" * 8
    assert open_file(text.encode()).text == text
