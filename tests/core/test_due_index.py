"""The quick ways to read years of history must agree with reading all of it."""

import pytest

from game.core.dailies.log import DailyLog
from game.core.learning.due_index import WEEK, DueIndex
from game.core.learning.lexicon import Lexicon
from game.core.learning.repetition import due_words
from game.core.saves import codec
from tests.storage import Memory, open_store
from tools.bench.hoard import as_storage, daily_history, hoard

NOW = 1_800_000_000
TODAY = 2000


@pytest.fixture(scope="module")
def texts(words):
    return as_storage(hoard(3000, words, NOW)) | daily_history(["scramble"], TODAY, NOW)


@pytest.fixture
def store(texts):
    return open_store(Memory(texts))


@pytest.fixture
def decoded(monkeypatch):
    """The number of entries in each mapping that has been decoded."""
    sizes, decode = [], codec.decode

    def counting(kind, data, **options):
        sizes.append(len(data))
        return decode(kind, data, **options)

    monkeypatch.setattr(codec, "decode", counting)
    return sizes


def caught_up(store, words, now=NOW, kept=""):
    index = DueIndex(store, words, kept)
    while not index.catch_up(now):
        pass
    return index


def test_the_counts_are_those_of_the_whole_lexicon_for_a_week(store, words):
    index, lexicon = caught_up(store, words), Lexicon(store)
    assert index.size == 3000
    for moment in (NOW, NOW + 3600, NOW + WEEK):
        assert index.count(moment) == len(due_words(lexicon, words, moment)) > 0
    assert index.longest_overdue(NOW)[:20] == due_words(lexicon, words, NOW)[:20]
    assert len(list(index.upcoming(NOW))) == index.count(NOW + WEEK) - index.count(NOW)


def test_a_later_visit_decodes_only_what_has_changed(texts, store, words, decoded):
    kept, memory = caught_up(store, words).to_text(), Memory(texts)
    Lexicon(open_store(memory)).keep("zorblat", "scramble", NOW)
    decoded.clear()
    index = DueIndex(open_store(memory), words, kept)
    assert index.catch_up(NOW + 86_400)
    assert len(decoded) == 1
    assert index.size == 3001
    assert index.count(NOW + 86_400) == len(due_words(Lexicon(store), words, NOW + 86_400)) + 1


@pytest.mark.parametrize("later", [-86_400, 3 * WEEK])
def test_what_was_kept_is_not_trusted_at_a_time_that_it_does_not_cover(store, words, later):
    index = caught_up(store, words, NOW + later, caught_up(store, words).to_text())
    assert index.count(NOW + later) == len(due_words(Lexicon(store), words, NOW + later))


@pytest.mark.parametrize("kept", ["{", "[]", '{"lexicon:1": [1]}', '{"lexicon:1": 5}'])
def test_a_damaged_index_is_made_again(store, words, kept):
    assert caught_up(store, words, kept=kept).size == 3000


def test_the_spellings_are_read_without_decoding_and_are_not_fooled_by_a_meaning(store, decoded):
    Lexicon(store).keep("zorblat", "scramble", NOW, meaning='"decoy": [ and "decoy":[')
    decoded.clear()
    spellings = Lexicon(store).spellings()
    assert decoded == []
    assert spellings == {word for word, _ in Lexicon(store).items()}


def test_five_years_of_dailies_give_their_streaks_from_one_decoded_day(store, decoded):
    log = DailyLog(store, "scramble")
    assert log.is_finished(TODAY - 1)
    assert log.get(TODAY) is None
    skimmed = log.streaks(TODAY)
    assert sum(decoded) == 1
    log.begin(TODAY, TODAY, NOW)
    assert log.streaks(TODAY) == skimmed == (1825, 1825)
