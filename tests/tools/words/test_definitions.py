import gzip
import json
import re
from itertools import islice

import pytest

from game.core.words.decks import DECKS
from game.core.words.definitions import SHARDS, Meaning, Sense, Shard, shard_of
from game.core.words.trie import Level
from tools.paths import WORDS
from tools.words.data import data_files, dictionary_meaning, dictionary_senses, load_deck
from tools.words.dictionary import word_levels
from tools.words.frequency import lower_case_words
from tools.words.inflections import possible_inflections
from tools.words.lists import ALLOW, SLURS, listed
from tools.words.meaning_files import read_meanings
from tools.words.tables import read_table
from tools.words.wordnet import read_senses


@pytest.fixture(scope="module")
def meanings():
    """The first meaning of each everyday word."""
    levels = word_levels().items()
    return {word: dictionary_meaning(word) for word, level in levels if level is Level.EVERYDAY}


@pytest.fixture(scope="module")
def texts():
    """Every gloss and example that the site ships."""
    lines = (line for name in SHARDS for line in json.loads(data_files()[name]).values())
    senses = (item for line in lines for item in line if isinstance(item, list))
    return [text for sense in senses for text in sense[1:3]]


@pytest.fixture(scope="module")
def wordnet():
    return read_senses(
        {"taco", "london", "bush", "emu", "guinea", "legion", "mink", "abate", "lord"}
    )


def test_nearly_every_everyday_word_has_a_definition(meanings):
    assert sum(meaning is not None for meaning in meanings.values()) / len(meanings) >= 0.99


def test_every_allowed_and_every_short_everyday_word_has_one(meanings):
    short = [word for word in meanings if len(word) < 5]
    assert [word for word in [*listed(ALLOW), *short] if not meanings[word]] == []


def test_the_most_used_base_words_have_meanings_of_our_own(words):
    own = read_meanings(WORDS).keys() | {entry.word for entry in words.pack.entries}
    own |= {record.cells["word"] for record in read_table(WORDS / "forms.csv", ("word", "form"))}
    most_used = filter(words.dictionary.is_everyday, lower_case_words())
    bases = (word for word in most_used if word in own or not any(possible_inflections(word)))
    assert [word for word in islice(bases, 6000) if word not in own] == []


def test_no_definition_is_a_slur_or_about_a_name(texts):
    unfit = re.compile(
        r"ethnic slur|(offensive|derogatory|disparaging|obscene) (term|name)s? for|street names for"
        r"|\(\d{4}-\d{4}\)$|\(born in|United States (writer|actor)"
    )
    assert [text for text in texts if unfit.search(text)] == []
    assert listed(SLURS).isdisjoint(re.findall(r"[a-z]+", " ".join(texts).lower()))


def test_no_definition_keeps_a_label_or_an_aside_from_wordnet(texts):
    label = re.compile(r"^\(|^(to )?(archaic|informal|slang) terms? for|followed by `")
    assert [text for text in texts if label.search(text)] == []


def test_wordnet_is_read_without_its_slurs_names_and_nicknames(wordnet):
    assert ["tortilla" in sense.text for sense in wordnet["taco"]] == [True]
    assert "london" not in wordnet
    assert not [sense for sense in wordnet["bush"] if "President" in sense.text]
    assert not [sense for sense in wordnet["guinea"] if "Italian" in sense.text]
    assert "bird" in wordnet["emu"][0].text
    assert "mammal" in wordnet["mink"][0].text


def test_wordnet_gives_plain_glosses_and_only_examples_that_use_the_word(wordnet):
    assert wordnet["legion"][0].text == "army"
    assert [(sense.text, sense.example) for sense in wordnet["abate"]] == [
        ("to become less in amount or intensity", "The storm abated."),
        ("to make less active or intense", ""),
    ]


def test_a_word_has_its_common_senses_with_the_usual_one_first():
    senses = dictionary_senses("break")
    assert [sense.pos for sense in senses] == ["verb", "noun", "verb"]
    assert "pieces" in senses[0].definition
    assert all("break" in sense.example or "broke" in sense.example for sense in senses[:2])


def test_the_packs_sense_takes_its_place_among_the_others(words):
    definitions = [sense.definition for sense in dictionary_senses("element")]
    assert definitions == ["A basic part of something.", words.pack.get("element").definition]


@pytest.mark.parametrize("deck_id", DECKS)
def test_every_word_of_a_deck_comes_with_its_first_sense_and_an_example(deck_id):
    deck = load_deck(deck_id)
    assert len(deck) == DECKS[deck_id].size
    assert all(sense.example and sense == dictionary_senses(w)[0] for w, sense in deck.items())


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
        ("trying", "verb", "Present participle of try: "),
        ("waiting", "verb", "Present participle of wait: "),
        ("was", "verb", "Past tense of be: "),
        ("are", "verb", "Present tense of be: "),
        ("has", "verb", "Present tense of have: "),
        ("hugging", "verb", "Present participle of hug: "),
        ("happiest", "adjective", "Superlative of happy: "),
        ("news", "noun", "Information"),
        ("raccoon", "noun", "A North American animal"),
        ("building", "noun", "A structure"),
        ("who", "pronoun", ""),
        ("the", "determiner", ""),
    ],
)
def test_a_word_is_explained_as_itself_or_as_a_form(word, pos, start):
    meaning = dictionary_meaning(word)
    assert (meaning.pos, meaning.text[: len(start)]) == (pos, start)


def test_a_pack_word_and_its_plural_use_the_entry(words, meanings):
    entry = words.pack.get("otter")
    assert meanings["otter"] == Meaning(entry.pos, entry.definition)
    assert meanings["otters"].text.lower() == f"plural of otter: {entry.definition.lower()}"


def test_the_shards_are_small_and_every_name_exists():
    shards = [data_files()[name] for name in SHARDS]
    assert sum(len(gzip.compress(shard, 6)) for shard in shards) <= 3_000_000
    assert max(map(len, shards)) < 200_000
    assert {shard_of(text) for text in ("", "1", "aardvark", "zzz", "élan")} <= set(SHARDS)


def test_a_shard_explains_an_inflection_by_its_own_sense():
    shard = Shard(
        '{\n"cart":["kɑrt",["n","a wagon","A horse pulled the cart."]],'
        '\n"cart:v":["",["v","to haul a Wagon load"]],\n"carted":["","d2"]\n}'.encode()
    )
    assert shard.senses("cart") == (Sense("noun", "A wagon.", "A horse pulled the cart.", "kɑrt"),)
    assert shard.meaning("carted") == Meaning("verb", "Past tense of cart: to haul a Wagon load.")
    assert [shard.meaning(text) for text in ("cart:v", "car", '"', "")] == [None] * 4
