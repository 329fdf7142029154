import gzip
import re

import pytest

from game.core.words.definitions import SHARDS, Meaning, Shard, shard_of
from tools.words.data import data_files, dictionary_meaning
from tools.words.lists import ALLOW, SLURS, listed
from tools.words.wordnet import read_senses


@pytest.fixture(scope="module")
def meanings(words):
    return {word: dictionary_meaning(word) for word in words.dictionary}


def test_nearly_every_everyday_word_has_a_definition(words, meanings):
    everyday = [m for word, m in meanings.items() if words.dictionary.is_everyday(word)]
    assert sum(meaning is not None for meaning in everyday) / len(everyday) >= 0.95


def test_every_allowed_and_every_short_everyday_word_has_one(words, meanings):
    short = [word for word in meanings if len(word) < 5 and words.dictionary.is_everyday(word)]
    assert [word for word in [*listed(ALLOW), *short] if not meanings[word]] == []


def test_no_definition_is_a_slur_or_about_a_name(meanings):
    unfit = re.compile(
        r"ethnic slur|(offensive|derogatory|disparaging|obscene) (term|name)s? for|street names"
        r"|\(\d{4}-\d{4}\)\.$|\(born in|United States (writer|actor)|capital (city )?of [A-Z]"
    )
    slurs = listed(SLURS)
    texts = {word: meaning.text for word, meaning in meanings.items() if meaning}
    assert [word for word, text in texts.items() if unfit.search(text)] == []
    assert slurs.isdisjoint(re.findall(r"[a-z]+", " ".join(texts.values()).lower()))


def test_wordnet_is_read_without_its_slurs_names_and_nicknames():
    senses = read_senses({"taco", "london", "bush", "emu", "guinea"})
    assert ["tortilla" in sense.gloss for sense in senses["taco"]] == [True]
    assert "london" not in senses
    assert not [sense for sense in senses["bush"] if "President" in sense.gloss]
    assert not [sense for sense in senses["guinea"] if "Italian" in sense.gloss]
    assert "bird" in senses["emu"][0].gloss


@pytest.mark.parametrize(
    ("word", "pos", "start"),
    [
        ("mice", "noun", "Plural of mouse: "),
        ("cats", "noun", "Plural of cat: "),
        ("eats", "verb", "Present tense of eat: "),
        ("hoped", "verb", "Past tense of hope: "),
        ("hopped", "verb", "Past tense of hop: "),
        ("swum", "verb", "Past participle of swim: "),
        ("went", "verb", "Past tense of go: "),
        ("was", "verb", "Past tense of be: "),
        ("are", "verb", "Present tense of be: "),
        ("has", "verb", "Present tense of have: "),
        ("hugging", "verb", "Present participle of hug: "),
        ("happiest", "adjective", "Superlative of happy: "),
        ("news", "noun", "Information"),
        ("building", "noun", "A structure"),
        ("who", "pronoun", "What person"),
        ("the", "determiner", "Points to"),
    ],
)
def test_a_word_is_explained_as_itself_or_as_a_form(meanings, word, pos, start):
    assert (meanings[word].pos, meanings[word].text[: len(start)]) == (pos, start)


def test_a_pack_word_and_its_plural_use_the_entry(words, meanings):
    entry = words.pack.get("otter")
    assert meanings["otter"] == Meaning(entry.pos, entry.definition)
    assert meanings["otters"].text.lower() == f"plural of otter: {entry.definition.lower()}"


def test_the_shards_are_small_and_every_name_exists():
    shards = [data_files()[name] for name in SHARDS]
    assert sum(len(gzip.compress(shard, 6)) for shard in shards) <= 1_500_000
    assert max(map(len, shards)) < 150_000
    assert {shard_of(text) for text in ("", "1", "aardvark", "zzz", "élan")} <= set(SHARDS)


def test_a_shard_explains_an_inflection_by_its_own_sense():
    shard = Shard(
        b'[{"cat": "na furry pet", "cart": "na wagon", "cart v": "vhaul a Wagon load"},'
        b' {"cats": "s1", "carted": "d2"}]'
    )
    assert shard.meaning("carted") == Meaning("verb", "Past tense of cart: haul a Wagon load.")
    assert shard.meaning("cart v") is None
