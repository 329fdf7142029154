import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.lists.wordlists import (
    LIST_LINK,
    ListWord,
    WordList,
    drop_list,
    find_list,
    keep_list,
    link_code,
)
from game.core.saves.links import LinkError
from tests.storage import Memory, open_store

WORDS = st.builds(ListWord, st.text("qxz", min_size=3, max_size=12), st.text(max_size=20))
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
    ("listed", "cause"),
    [
        ([], "damaged"),
        ([["<b>"]], "damaged"),
        ([["ox"]], "damaged"),
        ([["cat", "x" * 301]], "damaged"),
        ([["cat"], ["cat"]], "damaged"),
        ([["shit"]], "does not deal"),
    ],
)
def test_a_link_cannot_carry_what_the_editor_would_leave_out(words, listed, cause):
    assert cause in opened(LIST_LINK.write(["Made up", listed], 0), words)


def test_a_kept_list_is_found_until_it_is_dropped(words):
    store, kept = open_store(), from_pack(words, 3)
    keep_list(store, "a1", kept)
    assert find_list({"id": "a1"}, store, words) == kept
    drop_list(store, "a1")
    with pytest.raises(LinkError, match="not on this device"):
        find_list({"id": "a1"}, store, words)
