"""Lists as schools and sites publish them, and as they come out when they are copied."""

import pytest

from tests.core.lists.reading import pairs, read, words_in
from tests.core.lists.test_notes import LINES, MORE, SHIP, each

WORDS = ["galley", "anchor", "mast", "keel", "hull", "deck", "oar", "sail", "bow", "stern"]
RUN = ", ".join(WORDS)


@pytest.mark.parametrize(
    "text",
    [
        each("{}: | {} |\n"),
        each("## {0}\n{0} /ˈ{0}/ — {1}\n"),
        "## A\n\n" + each("{}\n{}\n"),
        "base;past;meaning\n" + each("{0};{0}ed;{1}\n"),
    ],
)
def test_an_entry_holds_only_its_word_and_its_meaning(text):
    assert [*read(text).words] == [(*row, "") for row in SHIP]


@pytest.mark.parametrize(
    "rows",
    [
        [("Dry Dock", "Basin with no water"), ("Mast", "A tall pole"), ("Oar", "One long paddle")],
        [("dry dock", "a drained basin"), ("mast", "a tall pole"), ("oar", "a long paddle")],
    ],
)
def test_where_only_a_space_divides_the_way_that_meanings_open_shows_where(rows):
    assert [it[:2] for it in read("\n".join(map(" ".join, rows))).words] == rows


def test_a_meaning_that_opens_unlike_the_others_is_a_doubt():
    text = "mast a tall pole\noar a long paddle\nhull a wooden body\nsea legs good balance on board"
    assert "“sea legs good" in read(text).table.doubts[0]


@pytest.mark.parametrize("label", ["a.", "ad. ", "v．", "prep."])
def test_any_part_of_speech_may_open_a_meaning_in_another_script(label):
    assert words_in(f"galley n.厨房\naboard {label}船上") == ["galley", "aboard"]


def test_an_example_may_have_a_semicolon():
    example = "We all cook in the galley; it is hot."
    text = f"galley\na small kitchen\n{example}\nmast\na tall pole\nWe climb the mast."
    assert read(text).words[0] == ("galley", "a small kitchen", example)


def test_the_sounds_of_the_week_and_the_heading_above_them_are_no_entries():
    text = "Week 1 and Week 2: ee\nkeel\nreef\n\nBlends\nWeek 3: st, -sh\nmast\nstern\nlash"
    assert words_in(text) == ["keel", "reef", "mast", "stern", "lash"]


def test_a_run_may_hold_phrases_but_a_sentence_opens_none():
    text = f"Week 1: {RUN}\nWords with the sounds sh, ch, th, wh, ck\n"
    text += "dry dock, rope and pulley, tide, net"
    assert words_in(text) == [*WORDS, "dry dock", "rope and pulley", "tide", "net"]


def test_two_words_on_every_line_may_be_two_columns():
    text = "\n".join(map(" ".join, zip(WORDS[::2], WORDS[1::2], strict=True)))
    assert "two columns" in read(text).table.doubts[0]
    assert not read("set off\nput in\ngo about\ncast off\nheave to").table.doubts


def test_a_sentence_that_ends_one_meaning_among_many_belongs_to_it():
    meaning = "A sheet of cloth. Some sails are square."
    assert pairs(f"{LINES}\n{MORE}\nsail - {meaning}")[-1] == ("sail", meaning)


@pytest.mark.parametrize("mark", "#*~")
def test_the_marks_around_the_word_leave_its_example(mark):
    text = f"word,meaning,example\nmast,a pole,Climb the {mark}mast{mark}."
    assert read(text).words[0].example == "Climb the mast."


def test_among_phrases_several_long_ones_together_are_no_remarks():
    short = ["drop anchor", "set sail", "scrub decks", "weigh anchor", "go ashore"]
    long = ["keep a sharp lookout", "take in the sails", "run before the wind"]
    assert words_in("\n".join([*short, "", *long])) == short + long


def test_a_title_is_not_divided_at_its_first_space():
    assert read("6th Grade Sea Words\n" + each("{} {} on board\n")).table.title


def test_pairs_that_ran_together_are_a_doubt():
    text = "galley – kitchen anchor – weight\nmast – pole\nkeel – spine hull – body"
    assert "“anchor – weight”" in read(text).table.doubts[0]


@pytest.mark.parametrize(
    "text",
    [
        f"1. {RUN} (Sounds a, e, i)",
        f"Learn all of these by Friday.\n{', '.join(WORDS[:8])}\nbow, stern",
        f"Week 1\nLearn all by Friday\n{'   '.join(WORDS[:8])}\nReview   bow   stern",
        "\n".join(WORDS).replace("hull", "hull (plural noun)"),
    ],
)
def test_the_labels_and_notes_of_bare_words_are_neither_entries_nor_meanings(text):
    assert pairs(text) == [(word, "") for word in WORDS]


def test_a_link_under_every_entry_is_left_out():
    text = f"{LINES}\n{MORE}\n".replace("\n", "\nRead more →\n")
    assert pairs(text) == pairs(f"{LINES}\n{MORE}")


def test_a_heading_is_no_word_above_its_meaning():
    text = "Ship Words\nthe galley of a big ship\n\nSea Words\nthe tide in a small port"
    assert read(text).table.doubts


def test_a_capital_above_a_block_of_pairs_heads_it():
    assert "Under the water" in read(f"{LINES}\n\nUnder the water\n\n{MORE}").groups


@pytest.mark.parametrize(
    "text",
    [
        each("Term\n {}\nDefinition\n {}\n"),
        "Word|Meaning|Usage\n" + each("{}|{}|at sea\n"),
        f"Week beginning: 4th May\n{LINES}\nWeek beginning: 11th May\n",
    ],
)
def test_what_comes_again_and_again_is_a_label(text):
    assert [*read(text).words] == [(*row, "") for row in SHIP]


def test_a_word_alone_below_a_full_line_may_be_the_end_of_its_meaning():
    text = "keel - the spine of a ship, which lies deep under\nwater\n"
    text += "mast - a tall pole\nhull - the body of a ship"
    assert "end of the meaning above" in read(text).table.doubts[0]


def test_a_word_that_is_broken_at_a_hyphen_is_joined_with_no_space():
    text = "keel - the long spine of a ship, which runs under-\nwater from bow to stern.\n"
    assert "under-water from" in read(f"{text}mast - a tall pole.").words[0].meaning


@pytest.mark.parametrize(
    "meanings", ["đèn lồng,đồng cỏ,viên sỏi", "a lamp with oil,a field of grass,a small stone"]
)
def test_a_group_whose_columns_are_the_other_way_round_is_doubted(meanings):
    first = "Week 1\nMeaning,Word\n{},lantern\n{},meadow\n{},pebble".format(*meanings.split(","))
    second = "Week 2\nsaddle,{}\nthimble,{}\nwhistle,{}".format(*meanings.split(","))
    assert "changed places" in read(f"{first}\n\n{second}").table.doubts[0]


def test_a_second_table_of_another_kind_is_never_left_out_in_silence():
    first = "Week 1\n| Term | Definition |\n|---|---|\n| lantern | 灯笼 |\n| meadow | 草地 |"
    reading = read(f"{first}\n| pebble | 卵石 |\n\nWeek 2\n马鞍,saddle\n顶针,thimble\n哨子,whistle")
    assert len(reading.words) == 6 or reading.table.doubts


def test_among_commas_a_line_with_a_tab_is_divided_at_the_tab():
    first = 'lantern,"a small, bright lamp"\nmeadow,a field of grass\npebble,a small stone'
    assert pairs(f"{first}\nice cream\ta cold, sweet food")[-1] == (
        "ice cream",
        "a cold, sweet food",
    )
