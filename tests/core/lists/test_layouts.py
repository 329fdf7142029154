"""The table of layouts, and the check that chooses among their readings."""

import re
import sys
from contextlib import nullcontext

import pytest

from game.core.lists.choices import Choices
from game.core.lists.reader import reading as reader
from game.core.lists.reader.choosing import Layout
from game.core.lists.reader.layouts import LAYOUTS
from game.core.lists.reader.source import Source
from game.core.lists.reader.table import Table
from game.core.lists.sheets import Row
from tests.core.lists.reading import WORDS, pairs, read, words_in
from tools.paths import ROOT

SHIP = [("galley", "a kitchen"), ("anchor", "a weight")]


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.name)
def test_each_layout_reads_its_example(layout):
    is_offered = not layout.test(Source(layout.example, WORDS, Choices()))
    chosen = read(layout.example, layout=layout.name)
    assert [entry.word for entry in chosen.words][:2] == ["galley", "anchor"]
    if is_offered:
        assert read(layout.example).next_best == layout.name
    else:
        assert read(layout.example).words == chosen.words


def test_the_row_in_the_docs_adds_a_layout(monkeypatch):
    [code] = re.findall(
        r"(?s)```python\n(Layout\(.*?)```", (ROOT / "docs/lists.md").read_text("utf-8")
    )
    layout = eval(code, {"Layout": Layout, "Table": Table, "Row": Row, "re": re})
    assert pairs(layout.example) != SHIP
    monkeypatch.setattr(reader, "LAYOUTS", (*LAYOUTS, layout))
    assert (pairs(layout.example), read(layout.example).table.doubts) == (SHIP, [])


def test_a_layout_that_drops_lines_loses_though_it_comes_first(monkeypatch):
    careless = Layout("careless", bool, lambda _: Table([Row(1, SHIP[0])]), "")
    monkeypatch.setattr(reader, "LAYOUTS", (careless, *LAYOUTS))
    assert pairs("galley - a kitchen\nanchor - a weight") == SHIP


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ncy\ntial\ncat", "not in our dictionary"),
        ("gato - cat\nperro - dog", "not English, though their meanings are"),
        ("big,large\nsmall,tiny", "may be two words"),
        ("cat\ndog\nlearn all of these by heart", "looks like a meaning or a note"),
        ("cat - a pet | pets\ndog - a pal | pals", "left in its meaning"),
        ("cat\n4x4\n2x2\ndog", "could not be read"),
        ("1. cat\n2. dog\n3. hen\n4. fox\nbye", "unlike the others"),
        ("cat\ntop\ndog\ntop\ntop\ntop", "again and again"),
    ],
)
def test_a_poor_best_is_a_doubt_that_names_the_cause(text, cause):
    assert cause in " ".join(read(text).table.doubts)


def test_the_next_best_can_be_taken_and_given_back():
    text = "gato - cat\nperro - dog"
    other = read(text, layout=read(text).next_best)
    assert (other.words, other.table.doubts) == ((("cat", "gato", ""), ("dog", "perro", "")), [])
    assert read(text, layout=other.next_best).words == read(text).words


@pytest.mark.parametrize(
    "text",
    [
        "## Ships\n- galley: a kitchen\n- anchor: a weight\n"
        "## Trips\n- ticket: a pass\n- anchor: a weight",
        "Topic\tWord\tMeaning\nShips\tgalley\ta kitchen\n\tanchor\ta weight\n"
        "Trips\tticket\ta pass\n\tanchor\t",
        "word\tmeaning\texample\tgroup\ngalley\t\t\tShips\nanchor\t\t\tShips\n"
        "ticket\t\t\tTrips\nanchor\t\t\tTrips",
        '{"Ships": [{"word": "galley"}, {"word": "anchor"}], '
        '"Trips": [{"word": "ticket"}, {"word": "anchor"}]}',
        "#separator:tab\n#deck column:1\nA::Ships\tgalley\nA::Ships\tanchor\n"
        "Trips\tticket\nTrips\tanchor",
        "## Ships\n| Word | Type |\n|-|-|\n| galley | noun |\n| anchor | noun |\n"
        "## Trips\n| Meaning | Word |\n|-|-|\n| a pass | ticket |\n| a weight | anchor |",
        "<table><tr><td>Topic<td>Word<td>Meaning<tr><td rowspan=2>Ships<td>galley<td>a kitchen"
        "<tr><td>anchor<td>a weight<tr><td rowspan=2>Trips<td>ticket<td>a pass<tr><td>anchor",
    ],
)
def test_groups_are_found_and_a_word_may_be_in_two(text):
    groups = {name: [it.word for it in words] for name, words in read(text).groups.items()}
    assert groups == {"Ships": ["galley", "anchor"], "Trips": ["ticket", "anchor"]}


def test_a_table_of_one_column_is_read_even_where_other_layouts_are_tried():
    assert words_in("| Spellings |\n|-|\n| ncy |\n| tial |") == ["ncy", "tial"]


def test_a_title_alone_makes_no_group():
    assert read("# Week 2\ngalley\nanchor").groups == {}


def test_each_line_of_a_cell_is_a_word_in_the_group_of_its_column():
    reading = read("<table><tr><td>Group A<td>Group B<tr><td>cat<br>dog<td><p>hen<p>fox</table>")
    assert {name: len(words) for name, words in reading.groups.items()} == {
        "Group A": 2,
        "Group B": 2,
    }


@pytest.mark.parametrize(
    "text",
    [
        "galley\ta kitchen\nsyn: cookhouse\nanchor\ta weight\nsyn: hook",
        "galley\t<b>Meaning:</b> a kitchen<br>Part of speech: noun\nanchor\tDefinition: a weight",
        "galley\t美 ['gæli]\ta kitchen\nanchor\t英 ['æŋkə]\ta weight",
        "galley (n) /ˈɡæl.i/ a kitchen\nanchor (n) /ˈæŋ.kər/ a weight",
        "galley:\n  title: galley\n  text: a kitchen\nanchor:\n  title: anchor\n  text: a weight",
        '{"word": "galley", "meaning": "a kitchen"}\n{"word": "anchor", "meaning": "a weight"}',
        "[galley]\n- Meaning: a kitchen\n[anchor]\n- Meaning: a weight",
        "1\\. [galley](g.md) - *a kitchen*\n<!-- x\ny -->\n2\\. `anchor` - a weight",
        "słowo;word\na kitchen;galley\na weight;anchor",
        "word,meaning\ngalley ~,a kitchen\nanchor,a weight",
        '{"x": [{"en": "galley", "de": "a kitchen"}, {"en": "anchor", "de": "a weight"}]}',
        "---\nwords:\n  - term: galley\n    def: a kitchen\n"
        "  - term: anchor\n    def: a weight\n---\n# Ships",
        "EN,XX\ngalley,a kitchen\nanchor,a weight",
        "Parola inglese;Suono;Senso\ngalley;/ˈɡæli/;a kitchen\nanchor;/ˈæŋkə/;a weight",
        "galley\n: a kitchen\n\nanchor\n: a weight",
        "word\tmeaning\n{{c1::galley}}\ta kitchen\nanchor\ta weight",
    ],
)
def test_what_stands_around_a_word_and_its_meaning_is_left_behind(text):
    assert pairs(text) == SHIP


def test_a_cloze_note_gives_its_hidden_word_and_its_sentence():
    reading = read(
        "#html:true\nA {{c1::<b>tedious</b>::dull}} talk.\tboring\n{{c1::Keels::spines}} rot."
    )
    assert reading.words == (
        ("tedious", "boring", "A tedious talk."),
        ("Keels", "spines", "Keels rot."),
    )


@pytest.mark.parametrize("sign", "#@$%^&*+\\/_§¦")
def test_any_character_divides_unasked(sign):
    assert pairs(f"galley{sign}a kitchen\nanchor{sign}a weight") == SHIP


@pytest.mark.parametrize("sign", 'Q7"!.')
def test_any_character_at_all_divides_when_chosen(sign):
    assert pairs(f"galley{sign}a kitchen\nanchor{sign}a weight", divider=sign) == SHIP


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("’til\n'cat'\ndog", ["'til", "cat", "dog"]),
        ("equip(-ped, -ment)\ncat", ["equip", "equipped", "equipment", "cat"]),
        ("equip (–ped, –ment)\ncat", ["equip", "equipped", "equipment", "cat"]),
        ("fragrant / nce\tsweet to smell\ncat\ta pet", ["fragrant", "fragrance", "cat"]),
        ("sofa, couch = canapé\nlift; elevator = ascenseur", ["sofa", "couch", "lift", "elevator"]),
    ],
)
def test_forms_and_variants_are_words_too(text, expected):
    assert words_in(text) == expected


def test_a_repeated_word_keeps_both_meanings_and_an_accent_makes_another_word():
    reading = read("bark - a skin\naño - a year\nbark - a sound\nano - not a year\nBark - a skin")
    assert [entry[:2] for entry in reading.words] == [
        ("bark", "a skin; a sound"),
        ("año", "a year"),
        ("ano", "not a year"),
    ]
    assert reading.table.skipped == [(5, "“Bark” is already on line 1.")]


@pytest.mark.parametrize(
    ("text", "library"),
    [
        ("# Week 1\n* cat - a pet\n* dog", None),
        ('{"cat": "a **pet**"}', None),
        ("**cat** - a pet", "markdown_it"),
        ("- word: cat\n  meaning: a pet\n- word: dog", "yaml"),
        ("- word: &a cat\n  meaning: *a\n- word: dog", None),
    ],
)
def test_a_library_is_asked_for_only_by_a_text_that_needs_it(text, library, monkeypatch):
    for name in reader.LIBRARIES:
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(ModuleNotFoundError, match=library) if library else nullcontext():
        assert read(text).words
