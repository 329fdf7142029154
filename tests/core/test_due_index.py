"""The quick ways to read years of history must agree with reading all of it."""

import pytest

from game.core.dailies.log import DailyLog
from game.core.learning.due_index import CACHE, WEEK, DueIndex
from game.core.learning.lexicon import Lexicon, Spellings
from game.core.learning.local_time import LocalTime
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


def caught_up(memory, words, now=NOW, offset=0):
    """An index as a new visit has it, once it has counted everything and saved that."""
    index = DueIndex(open_store(memory), words, memory, lambda: offset)
    while not index.catch_up(now):
        pass
    index.save(now)
    return index


@pytest.mark.parametrize("later", [0, 3600, WEEK - 1, -86_400, 3 * WEEK])
def test_the_counts_are_those_of_the_whole_lexicon_whenever_they_were_saved(texts, words, later):
    memory = Memory(texts)
    caught_up(memory, words)
    index = caught_up(memory, words, NOW + later)
    due = due_words(Lexicon(open_store(memory)), words, LocalTime(NOW + later))
    assert (index.size, index.count(NOW + later)) == (3000, len(due))
    assert index.longest_overdue(NOW + later)[:20] == due[:20] != []


def test_the_counts_follow_a_change_of_time_zone(texts, words):
    memory, tomorrow_there = Memory(texts), LocalTime(NOW + 36_000, 13 * 3600)
    here = caught_up(memory, words, tomorrow_there.moment).count(tomorrow_there.moment)
    there = caught_up(memory, words, *tomorrow_there).count(tomorrow_there.moment)
    assert here != there == len(due_words(Lexicon(open_store(memory)), words, tomorrow_there))


def test_a_later_visit_decodes_only_what_has_changed(texts, store, words, decoded):
    memory = Memory(texts)
    caught_up(memory, words)
    Lexicon(open_store(memory)).keep("zorblat", "scramble", NOW)
    decoded.clear()
    index = DueIndex(open_store(memory), words, memory, lambda: 0)
    assert index.catch_up(NOW + 86_400)
    assert len(decoded) == 1
    assert index.size == 3001
    assert (
        index.count(NOW + 86_400)
        == len(due_words(Lexicon(store), words, LocalTime(NOW + 86_400))) + 1
    )


@pytest.mark.parametrize("kept", ["{", "[]", '{"lexicon:1": [1]}', '{"lexicon:1": 5}'])
def test_a_damaged_index_is_made_again(texts, words, kept):
    assert caught_up(Memory(texts | {CACHE: kept}), words).size == 3000


def test_the_index_does_without_a_cache_when_storage_is_full(texts, words):
    memory = Memory(texts).with_room(0)
    assert caught_up(memory, words).size == 3000
    assert CACHE not in memory


def test_erased_words_stay_out_of_the_cache_when_another_tab_saves_its_index(texts, words):
    memory = Memory(texts)
    here, other_tab = caught_up(memory, words), caught_up(memory, words)
    open_store(memory).erase()
    here.erase()
    other_tab.save(NOW)
    assert memory == {}


def test_the_spellings_are_read_without_decoding(texts, store, decoded):
    held = [word for word, _ in Lexicon(store).items()]
    decoded.clear()
    spellings = Spellings(open_store(Memory(texts)))
    assert [word for word in (*held, "zorblat") if word in spellings] == held
    assert decoded == []


def test_five_years_of_dailies_give_their_streaks_from_one_decoded_day(store, decoded):
    log = DailyLog(store, "scramble")
    assert log.is_finished(TODAY - 1)
    assert log.get(TODAY) is None
    skimmed = log.streaks(TODAY)
    assert sum(decoded) == 1
    log.begin(TODAY, TODAY, NOW)
    assert log.streaks(TODAY) == skimmed == (1825, 1825)
