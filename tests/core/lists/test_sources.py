"""A Kindle's files, Anki's packages and EPUBs: what is read, and what is refused."""

import tracemalloc
from contextlib import suppress
from struct import pack

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.lists.sheets import SheetError
from game.core.lists.sources.kinds import check_file_size, kind_of, open_source
from tests.core.lists import sources
from tests.core.lists.reading import made_up_words
from tests.core.lists.sources import apkg, clippings, database, epub, old_apkg, vocab_db, zipped
from tools.glean import glean
from tools.words.data import load_vocabulary


def opened(data):
    return open_source(kind_of(data), data, load_vocabulary())


def rows(data):
    return [line.split("\t") for line in opened(data).text.split("\n")]


def test_a_kindles_english_words_come_in_base_form_with_their_sentences_and_books():
    assert rows(vocab_db()) == [
        ["word", "example", "group"],
        ["abate", "The storm abated.", "Typhoon"],
        ["cormorant", "Cormorants dived.", "Typhoon"],
        ["languid", "A languid wave.", "Emma"],
    ]
    assert opened(vocab_db()).doubts == ("Words in other languages are left out: 1.",)


def test_a_kindle_with_more_words_than_a_list_holds_gives_the_newest():
    words = [f"q{word}" for word in made_up_words(10_001)]
    result = opened(vocab_db([(word, None, "en", None, "") for word in words]))
    assert result.text.split() == ["word", *words[1:]]
    assert "only the newest 10,000" in result.doubts[0]


def test_short_highlights_are_words_and_longer_ones_give_sentences_and_prose():
    passage = ("Typhoon", "Highlight", "It was late. At last the storm abated.")
    others = [("Emma", "Bookmark", ""), ("Emma", "Note", "ask Jo"), passage]
    data = clippings(("Typhoon", "Highlight", "abated,"), ("Emma", "Highlight", "put off"), *others)
    assert rows(data)[1:] == [
        ["abate", "At last the storm abated.", "Typhoon"],
        ["put off", "", "Emma"],
    ]
    assert opened(data).prose.text == passage[2]
    assert opened(clippings(*others)).text == ""


@pytest.mark.parametrize("package", [apkg, old_apkg])
def test_an_anki_note_loses_its_markup_and_its_deck_is_its_group(package):
    assert rows(package()) == [
        ["word", "meaning", "group"],
        ["quay", "where ships tie up", "Sea"],
        ["keel", "a boat’s spine", "Sea"],
    ]


def test_an_anki_fields_name_says_what_it_holds():
    names = ("Rank", "Picture", "Sentence", "Definition", "Word")
    note = ("12", '<img src="1.png">', "A wan smile.", "pale", "wan")
    assert rows(apkg([note], names))[1] == ["wan", "pale", "A wan smile.", "Sea"]


def test_a_book_is_read_in_the_order_of_its_spine_and_its_markup_stays_text():
    first = "<style>p { color: ochre }</style><h1>One</h1><p>A <i>lan</i>guid &lt;b&gt; wave</p>"
    title, text = opened(epub(first, "<p>The storm\nabated.</p><script>obfuscate()</script>")).prose
    assert title == "At Sea"
    assert [(offer.word, offer.example) for offer in glean(text)] == [
        ("languid", "A languid <b> wave"),
        ("abate", "The storm abated."),
    ]


def with_false_size(data, size):
    return data.replace(pack("<I", size), pack("<I", 100))


ENDLESS = "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT max(id) FROM n"
LOCK = {"META-INF/encryption.xml": '<enc:CipherReference URI="OPS/text/part%200.xhtml"/>'}
HUGE = 51 * 2**20
REFUSED = {
    "a cut database": (lambda: vocab_db()[:5000], "database is damaged"),
    "another database": (lambda: database("CREATE TABLE pets (name)"), "no Kindle’s"),
    "an endless view": (
        lambda: database(f"CREATE TABLE LOOKUPS (id); CREATE VIEW WORDS AS {ENDLESS}"),
        "no Kindle’s",
    ),
    "an unused Kindle": (lambda: vocab_db([]), "no English words"),
    "only bookmarks": (lambda: clippings(("Emma", "Bookmark", "")), "no highlights"),
    "a cut package": (lambda: apkg()[:-40], "package is damaged"),
    "a zstd bomb": (sources.zstd_bomb, "over 50 MB"),
    "a zip bomb": (lambda: zipped({"collection.anki2": bytes(HUGE)}), "over 50 MB"),
    "a zip bomb that lies": (
        lambda: with_false_size(zipped({"collection.anki2": bytes(HUGE)}), HUGE),
        "damaged",
    ),
    "too many notes": (lambda: apkg([("a", "b")] * 10_001), "over 10,000 notes"),
    "a cut book": (lambda: epub("<p>One")[:-40], "EPUB is damaged"),
    "a locked book": (lambda: epub("<p>One", more=LOCK), "DRM"),
    "a book bomb": (lambda: epub(*[" " * 2**20] * 21), "over 20 MB"),
    "too many members": (lambda: epub("") + b"PK\x01\x02" * 30_000, "over 30,000 files"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_damaged_or_oversized_file_is_refused_by_its_cause_in_little_memory(make, cause):
    data = make()
    opened(apkg()), opened(epub(""))  # so that no import is counted
    tracemalloc.start()
    with pytest.raises(SheetError, match=cause):
        opened(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4 * 2**20


def test_only_a_book_a_deck_or_a_database_may_be_over_five_megabytes():
    check_file_size("Emma.EPUB", 50 * 2**20)
    for name, size, cause in ("Emma.epub", HUGE, "50 MB"), ("Emma.txt", 6 * 2**20, "5 MB"):
        with pytest.raises(SheetError, match=f"over {cause}"):
            check_file_size(name, size)


@given(
    st.sampled_from([vocab_db(), apkg(), old_apkg(), epub("<p>One")]),
    st.floats(0, 1),
    st.binary(max_size=8),
)
def test_any_damage_gives_a_result_or_our_own_refusal(sound, share, damage):
    at = 16 + int(share * (len(sound) - 16))
    data = sound[:at] + damage + sound[at + len(damage) :]
    with suppress(SheetError):
        result = open_source(kind_of(sound), data, load_vocabulary())
        assert result.text or result.prose
