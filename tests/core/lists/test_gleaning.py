"""What is prose, and which of its words are offered."""

import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.lists.entries import LONGEST_MEANING, is_written_form
from game.core.lists.gleaning.gleaner import Gleaner
from game.core.lists.gleaning.prose import is_prose, may_be_prose
from tests.core.lists.sources import STORY, STORY_WORDS
from tools.glean import glean
from tools.words.data import load_vocabulary

MEANINGS = {
    "Abate": "To become less strong, as a storm does in the end.",
    "Candid": "Saying what you think, even if it is not welcome.",
    "Quay": "A place where ships are tied up to be loaded.",
}
MENU = "".join(f"<li>{name}</li>" for name in ("Home", "World news", "Sport", "Weather"))


def words_in(text, known=5000):
    return [offer.word for offer in glean(text, known)]


@pytest.mark.parametrize(
    "text",
    [
        STORY,
        f"At Sea\n\n{STORY}",
        textwrap.fill(STORY, 60),
        textwrap.fill(STORY, 60).replace("\n", "\r\n"),
        STORY.replace(". He", ".\nHe").replace(". It", ".\nIt"),
        "“Well, is it far?” she asked.\n\n“No,” he said. “It is just over the hill.”",
        f"<!doctype html><ul>{MENU}</ul>" + f"<h2>A part</h2><p>{STORY} {STORY}</p>" * 3,
        "".join(f"Chapter {at}\n" for at in range(99)) + f"{STORY}\n\n" * 300,
    ],
    ids=range(8),
)
def test_prose_is_recognised(text):
    assert is_prose(text)


@pytest.mark.parametrize(
    "form",
    [
        *(f"{{}}{divider}{{}}\n" for divider in (" - ", ": ", "\t", ",", " = ", " ~ ", " ", "\n")),
        "{} (v.) {}\n",
        "1. {}. {}\n",
        "## {}\n{}\n\n",
        "**{}** {}\n",
        "| {} | {} |\n",
        '"{}","{}"\n',
        "{} - {} ",
        "It was {{{{c1::{}}}}} in the end. {}\n",
        "<html><table><tr><td>{}<td>{}</table>",
    ],
)
def test_a_list_whose_meanings_are_sentences_is_not_prose(form):
    assert not is_prose("".join(form.format(*entry) for entry in MEANINGS.items()))


def test_a_table_is_not_prose_however_long_its_cells():
    assert not is_prose("".join(f"{word}\t{STORY * 4}\n" for word in MEANINGS))


def test_bare_words_and_json_are_not_prose_and_a_play_may_be():
    for text in ("the, of, and, a, to, in, is, you, that, it, he, was.", json.dumps(MEANINGS)):
        assert not is_prose(text)
    play = f"ANN: {STORY}\nBEN: {STORY}\n"
    assert (is_prose(play), may_be_prose(play)) == (False, True)


def test_hard_words_come_in_base_form_with_their_sentences_and_without_names():
    assert words_in(STORY) == STORY_WORDS
    assert glean(STORY)[0].example == "The storm abated by morning, and Mr. Wren took the boat out."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They slunk off, chiding the fungi.", ["slink", "chide", "fungus"]),
        ("Her dogged work perplexed him.", ["dogged", "perplex"]),
        ("The cormorant’s wing, and the _heron's_.", ["cormorant", "heron"]),
        ("Indolence was his way.", ["indolence"]),
        ("Heron came in. We all liked Heron.", []),
        ("Martin came in.", []),
        ("We met Heron, who drew a heron.", ["heron"]),
        ("Come to-morrow, my noble-hearted friend.", []),
        ("It was a lan-\nguid day, and a lan\xadguid night.", ["languid"]),
        ("See https://example.org/heron or write to wren@example.org.", []),
        ("A <img src=x onerror=alert(1)> <b>languid</b> day.", ["languid"]),
        ("It was a \x1b[32mlanguid\x1b[0m day.", ["languid"]),
        ("Je ne sais pas ce que vous avez dit du bosquet, ma chère.", []),
        ("He spoke of the shit, in part xiv.", []),
    ],
)
def test_what_is_offered(text, expected):
    assert words_in(text) == expected


def test_a_reader_knows_the_most_used_words_their_families_and_their_own_lexicon():
    assert words_in("He ran quickly to the harbour.", known=0)[:2] == ["run", "quickly"]
    assert words_in("Honourably, they analysed the economic policy.") == []
    gleaner = Gleaner(load_vocabulary())
    list(gleaner.read(STORY))
    assert [offer.word for offer in gleaner.offers(5000, {"abated", "languid"})] == ["cormorant"]


@pytest.mark.parametrize("text", [STORY * 200, f"<p>{STORY}</p>" * 200], ids=["plain", "HTML"])
def test_progress_rises_in_steps(text):
    shares = list(Gleaner(load_vocabulary()).read(text))
    assert len(shares) > 3
    assert [0, *shares, 1] == sorted([0, *shares, 1])


PIECES = st.sampled_from([*STORY.split(), "<p>", "\n", "-", "’", "“", "\ud800", "so " * 99])


@given(st.lists(PIECES | st.text(max_size=3)).map(" ".join), st.integers(0, 20_000))
def test_any_text_gives_entries_that_a_list_can_hold_and_fewer_to_a_better_reader(text, known):
    offers = glean(text, known)
    assert set(offers) <= set(glean(text, known // 2))
    for offer in offers:
        assert is_written_form(offer.word)
        assert offer.written in offer.example
        assert len(offer.example.encode().decode()) <= LONGEST_MEANING
