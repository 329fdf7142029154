import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.learning.lexicon import Lexicon
from game.core.lists.entries import ListWord, is_barred
from game.core.lists.wordlists import (
    LIST_LINK,
    WordList,
    drop_list,
    find_list,
    keep_list,
    left_out_note,
    link_code,
)
from game.core.saves.keys import fingerprint
from game.core.saves.links import LinkError, LinkFormat, versions_in
from tests.storage import Memory, open_store
from tools.words.lists import SLURS, listed

WORDS = st.builds(
    ListWord, st.from_regex("[qQé][xz’ -]{0,39}", fullmatch=True), *[st.text(max_size=20)] * 2
)
LISTS = st.builds(
    WordList,
    st.text(min_size=1, max_size=60),
    st.lists(WORDS, min_size=1, max_size=8, unique_by=lambda each: each.word).map(tuple),
)


def opened(code, words):
    """The list, or the message. Either way nothing is stored."""
    memory = Memory()
    try:
        return find_list({"list": code}, open_store(memory), words)
    except LinkError as error:
        return str(error)
    finally:
        assert not memory


def from_pack(words, size, meaning=lambda entry: f"{entry.definition} {entry.example}"):
    entries = [entry for entry in words.pack.entries if len(entry.word) <= 12][::7][:size]
    return WordList("Long", tuple(ListWord(entry.word, meaning(entry)) for entry in entries))


@given(LISTS, st.data())
def test_a_link_gives_its_list_whole_or_else_a_message(words, sent, data):
    code = link_code(sent, words)
    assert opened(code, words) == sent
    at = data.draw(st.integers(0, len(code) - 1))
    assert "damaged" in opened(code[:at], words)
    altered = opened(code[:at] + data.draw(st.text(max_size=3)) + code[at + 1 :], words)
    assert altered == sent or "damaged" in altered


@given(LISTS, st.integers(16_001, 2_000_000))
def test_an_oversized_link_is_refused(words, sent, size):
    assert "too long" in opened(link_code(sent, words).ljust(size, "A"), words)


@pytest.mark.parametrize("shift", [0, ord("а") - ord("a")], ids=["Latin", "Cyrillic"])
def test_a_link_holds_100_words_with_a_sentence_or_two_each(words, shift):
    def meaning(entry):
        text = f"{entry.definition} {entry.example}"
        return "".join(chr(ord(each) + shift * each.islower()) for each in text)

    sent = from_pack(words, 100, meaning)
    assert opened(link_code(sent, words), words) == sent


def test_101_words_are_neither_sent_nor_received(words):
    with pytest.raises(LinkError, match="at most 100 words"):
        link_code(from_pack(words, 101), words)
    assert "at most 100 words" in opened(LIST_LINK.write(from_pack(words, 101), 0), words)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "damaged"),
        ([["<b>"]], "damaged"),
        ([["ox" * 21]], "damaged"),
        ([["cat", "x" * 301]], "damaged"),
        ([["cat"], ["cat"]], "damaged"),
        ([["shit"]], "does not deal"),
    ],
)
def test_a_link_cannot_carry_what_the_editor_would_leave_out(words, rows, cause):
    assert cause in opened(LIST_LINK.write(["Made up", rows], 0), words)


def test_a_kept_list_is_found_until_it_is_dropped(words):
    store, kept = open_store(), from_pack(words, 3)
    keep_list(store, "a1", kept)
    assert find_list({"id": "a1"}, store, words) == kept
    drop_list(store, "a1")
    with pytest.raises(LinkError, match="not on this device"):
        find_list({"id": "a1"}, store, words)


def test_a_first_release_list_and_link_open_whole_and_new_ones_have_a_higher_version(words):
    rows, kept = [["cafe", "a bar"]], WordList("Old", (ListWord("cafe", "a bar"),))
    assert opened(LinkFormat("list", WordList, rules=1).write(["Old", rows], 0), words) == kept
    memory = Memory({"inkhoard:lists": json.dumps({"v": 1, "data": {"a1": ["Old", rows]}})})
    store = open_store(memory)
    assert find_list({"id": "a1"}, store, words) == kept
    keep_list(store, "a2", WordList("New", (ListWord("they’re"),)))
    assert json.loads(memory["inkhoard:lists"])["v"] == 3
    assert versions_in(link_code(kept, words))[0] == 2


def test_a_link_may_hold_a_denied_word_that_has_an_innocent_sense(words):
    farm = WordList("Farm", tuple(map(ListWord, ["cock", "ass", "prick", "chink", "Tit"])))
    assert opened(link_code(farm, words), words) == farm
    for slur in listed(SLURS):
        assert is_barred(slur, words), slur


def test_a_lists_meaning_follows_an_edit_and_goes_with_the_list():
    lexicon = Lexicon(store := open_store())
    first, second = (WordList("Music", (ListWord("Coda", it),)) for it in ("tale", "tail"))
    keep_list(store, "a1", first)
    lexicon.learn("coda", "scramble", 0, meaning="tale")
    assert lexicon.own_meaning("coda") == "tale"
    keep_list(store, "a1", second, fingerprint(first))
    assert lexicon.own_meaning("coda") == "tail"
    drop_list(store, "a1")
    assert lexicon.own_meaning("coda") == ""


def test_a_meaning_that_the_lexicon_holds_stays_until_the_list_that_gave_it_changes():
    lexicon = Lexicon(open_store())
    lexicon.learn("coda", "scramble", 0, meaning="tail")
    lexicon.drop_meanings_of(WordList("Other", (ListWord("coda", "an ending"),)))
    assert lexicon.own_meaning("coda") == "tail"
    lexicon.drop_meanings_of(WordList("Music", (ListWord("coda", "tail"),)))
    assert lexicon.own_meaning("coda") == ""


def test_the_words_that_the_games_leave_out_are_named():
    word_list = WordList("Sea", tuple(map(ListWord, ("keel", "ox", "carry out"))))
    assert left_out_note(word_list).endswith(": ox, carry out.")
