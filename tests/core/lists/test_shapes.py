"""What most lines of a list have in common decides how the few others are read."""

import pytest

from game.core.lists.gleaning.prose import is_prose
from tests.core.lists.reading import pairs, read, words_in
from tests.core.lists.test_notes import LINES, MORE, SHIP, each

GLOSSED = [("galley", "厨房"), ("anchor", "锚"), ("mast", "桅杆")]
COOK = "We cook in the galley."


@pytest.mark.parametrize(
    "remarks",
    [
        "- Is the cook on board?\n- No he went ashore",
        "the tide turns at six\nask the mate about knots\nwet ropes\nbring a warm coat along",
    ],
)
def test_lines_of_another_shape_are_left_out_and_named(remarks):
    reading = read(f"{LINES}\n\n{remarks}\n\n{MORE}")
    assert [entry.word for entry in reading.words] == words_in(f"{LINES}\n{MORE}")
    assert len(reading.table.skipped) == len(remarks.split("\n"))
    assert reading.table.doubts


def test_a_long_phrase_without_a_meaning_is_no_remark():
    assert "all hands on deck" in words_in(f"{LINES}\nall hands on deck\n{MORE}")


def test_the_usual_sign_divides_a_line_before_its_own_ellipsis_or_comma():
    text = each("{}: {}\n") + "take ... in tow: to pull\nbow, front end: the prow"
    assert pairs(text)[3:] == [
        ("take ... in tow", "to pull"),
        ("bow", "the prow"),
        ("front end", "the prow"),
    ]


@pytest.mark.parametrize(
    "form",
    ["{}-{}", "{}/{}", ". {} {}", "{} • {}", "{}\t[{}]", "{} {}\n   adj. 船上的"],
)
def test_a_word_ends_where_another_script_begins(form):
    text = "\n".join(form.format(*row) for row in GLOSSED)
    assert (pairs(text), read(text).table.doubts) == (GLOSSED, [])


def test_a_meaning_in_another_script_may_open_with_a_bracket():
    assert pairs("galley （船上）厨房\nmast 桅杆")[0] == ("galley", "（船上）厨房")


@pytest.mark.parametrize(
    "text",
    [
        each("- **{}** → {}\n"),
        each("## {}\n{}\n- sail\n- oar\n\n"),
        each("## {}\nMeaning-1:\n{}\n\n"),
        each("## {0}\nhttps://example.org/{0}\n{1}\n"),
        each("{0}\nnoun [ C ] UK /ˈ{0}/\n\n{1}:\n\nWe saw the {0} there.\n\n//////\n\n"),
        "Sea words\nLearn all of these words by Friday.\n" + each("- {} - {}\n"),
        f"sea words\n---------\n\n{LINES}",
        f"\n---\ntitle: Sea\n---\n<style>\nli {{\n  color: navy;\n}}\n</style>\n{LINES}",
        "word:meaning:example\n" + each("{}:{}\n"),
        each("To {} - {}\n"),
    ],
)
def test_a_repeated_shape_is_read_without_what_stands_around_it(text):
    assert (pairs(text), read(text).table.doubts) == (SHIP, [])


@pytest.mark.parametrize(
    "text",
    [
        f"galley - a kitchen: {COOK}",
        f"galley = a kitchen *{COOK}* (Cocinamos allí.)",
        f"Word\tMeaning\tMore\ngalley\ta kitchen\tNoun - Example: {COOK}",
        f"## galley\na kitchen\nTwo Lines with galley\n{COOK}\n## mast\na pole",
    ],
)
def test_a_sentence_that_uses_the_word_leaves_the_meaning_for_the_example(text):
    assert read(text).words[0] == ("galley", "a kitchen", COOK)


def test_a_name_in_a_meaning_begins_no_example():
    meaning = "a sailor from Genoa who makes a voyage."
    assert pairs(f"voyager - {meaning}") == [("voyager", meaning)]


def test_a_meaning_told_in_sentences_stays_whole():
    meaning = f"Every ship that stays long at sea needs somewhere to make meals. {COOK}"
    assert pairs(f"galley\t{meaning}") == [("galley", meaning)]


def test_a_column_that_repeats_itself_holds_no_examples():
    reading = read("word,meaning,context\n" + each("{},{},Monday\n"))
    assert not any(entry.example for entry in reading.words)


def test_a_tab_after_a_word_divides_among_rows_of_commas():
    text = each("{},{}\n") + "deck\ta flat, wooden floor"
    assert pairs(text)[-1] == ("deck", "a flat, wooden floor")


def test_a_list_written_for_editing_is_read_as_written_however_odd():
    text = 'Word,Meaning,Example\n"word","3","glad, merry, jolly"\n"Name","3","glad, merry, jolly"'
    assert pairs(text) == [("word", "3"), ("name", "3")]


@pytest.mark.parametrize(
    "text",
    [
        "galley:a kitchen\nanchor  :a weight",
        "|1|2|\n|-|-|\n|[A](#a)|[G](#g)|\n\n"
        "|Word|Meaning|\n|-|-|\n|galley|a kitchen|\n|anchor|a weight|",
        '{"version": "1.0", "idioms": [{"noun": "galley", "meaning": "a kitchen"},'
        ' {"noun": "anchor", "meaning": "a weight"}]}',
    ],
)
def test_what_stands_around_the_entries_is_left_out(text):
    assert pairs(text) == [("galley", "a kitchen"), ("anchor", "a weight")]


def test_dates_head_groups():
    assert [*read(f"2026.5.1\n{LINES}\n\n2026.5.2\n{MORE}").groups] == ["2026.5.1", "2026.5.2"]


def test_a_joint_inside_an_entry_divides_nothing():
    text = "mast;n;palo\nfore–aft line;n;eje\ndry_dock;n;dique\nto;prep;a"
    assert pairs(text)[1:] == [("fore-aft line", "eje"), ("dry dock", "dique"), ("to", "a")]


@pytest.mark.parametrize(
    ("text", "stray"),
    [
        ("galley - a kitchen, see https://example.org", "galley"),
        ("galley\n\nSam wrote at 9:15\nanchor\nmast\n\nSam wrote at 9:20\nkeel", "anchor"),
        ("galley 厨房\nanchor 锚\nv 航行", "v"),
        ("word,meaning,level\ngalley,,厨房\nanchor,a weight,1", "galley"),
    ],
)
def test_what_may_be_misread_is_named_in_a_doubt(text, stray):
    assert f"“{stray}”" in " ".join(read(text).table.doubts)


def test_rows_that_open_with_a_long_group_are_no_prose():
    assert not is_prose(each("Unit 1 The Sea and the Sky,{},adj. {}\n") * 3)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("divider", [" - ", "\n"])
def test_lines_that_were_broken_at_the_page_s_edge_are_joined(divider, gap):
    broken = {
        "galley": "the small, hot kitchen in which a cook makes all the\nmeals for a ship's crew",
        "anchor": "a heavy iron weight that sailors let down on long\nchains to hold fast",
        "mast": "a pole",
    }
    text = "\n".join(map(divider.join, broken.items())).replace("\n", gap)
    assert pairs(text) == [(word, it.replace("\n", " ")) for word, it in broken.items()]


def test_a_line_keeps_its_number_below_lines_that_were_joined():
    text = f"oar - a long wooden pole with a flat blade, used by a\nrower\n{LINES}\nmast - a pole"
    assert read(text).table.skipped == [(6, "“mast” is already on line 5.")]


def test_phrases_may_stand_above_their_meanings():
    rows = [
        ("law of the high seas", "The rules that hold for every ship far from any land"),
        ("port of call", "A harbour at which a ship stops on its way"),
        ("dry dock", "A basin that is drained for work on a hull"),
    ]
    assert pairs("\n".join(map("\n".join, rows))) == rows


def test_lines_without_meanings_head_groups_even_where_all_words_have_capitals():
    text = f"Above\n{LINES.title()}\nBelow\n{MORE.title()}"
    assert [*read(text).groups] == ["Above", "Below"]


def test_lines_that_are_joined_inside_a_quoted_cell_leave_no_trace():
    cell = "a kitchen\nin which the cook of a ship makes meals for all of the\ncrew on board\nit"
    assert pairs(f'galley,"{cell}"\nmast,a pole')[0] == ("galley", " ".join(cell.split()))


def test_the_last_word_of_a_broken_note_is_no_entry():
    note = "Words for parts of a ship, and some from our trip to the old\nharbour"
    assert words_in(f"## Week 1\n\n{note}\n\n1. keel\n2. mast\n3. oar\n4. bow")[0] == "keel"
