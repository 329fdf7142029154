import gzip
import json
import re

import pytest

from game.core.words.deck_text import unmarked
from game.core.words.decks import DECKS
from game.core.words.definitions import SHARDS, Meaning, Sense, Shard, shard_of
from game.core.words.rarities import RARITIES_FILE, Rarities
from tools.words.data import (
    data_files,
    dictionary_meaning,
    dictionary_senses,
    load_deck_text,
    load_translations,
    shard_with,
)
from tools.words.lists import SLURS, listed
from tools.words.wordnet import read_senses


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


@pytest.mark.parametrize(
    ("word", "pos", "part"),
    [
        ("laziness", "noun", "Not wanting to work"),
        ("undercut", "verb", "cheaply"),
        ("storey", "noun", "level of a building"),
        ("decrease", "verb", "smaller"),
        ("liminal", "adjective", "between"),
        ("performative", "adjective", "for show"),
        ("give up", "verb", "To stop trying"),
        ("look forward to", "verb", "going to happen"),
    ],
)
def test_a_word_that_wordnet_fails_leads_with_a_plain_sense_of_ours(word, pos, part):
    sense, examples, source = shard_with(word).full_senses(word)[0]
    assert (sense.pos, source, bool(examples)) == (pos, "own", True)
    assert part in sense.definition


@pytest.mark.parametrize(
    ("word", "other"),
    [
        ("colour", ("color", "american")),
        ("color", ("colour", "british")),
        ("realize", ("realise", "british")),
        ("maneuvered", ("manoeuvred", "british")),
        ("gray", ("grey", "british")),
        ("tyre", ("tire", "american")),
        ("adviser", ("advisor", "variant")),
        *((word, None) for word in ("tire", "four", "advise", "tour", "filled")),
    ],
)
def test_another_spelling_is_known_as_such(word, other):
    assert shard_with(word).other_spelling(word) == other


def test_a_spelling_takes_the_senses_of_the_other_with_examples_in_its_own():
    british, american = dictionary_senses("sombre")[0], dictionary_senses("somber")[0]
    assert american.definition == british.definition
    assert american.example == british.example.replace("sombre", "somber") != british.example


@pytest.mark.parametrize(
    ("rarity", "listed_words"),
    [
        ("common", "of,the,february,they're,refund,give up,color,colour,otters,went,download"),
        ("uncommon", "laziness,undercut,corduroy,selfie"),
        ("rare", "inscrutable,obfuscated,liminal,zymurgy,zorblat"),
    ],
)
def test_a_words_rarity_follows_its_use(words, rarity, listed_words):
    rarities = Rarities(data_files()[RARITIES_FILE])
    in_pack = [entry.word for entry in words.pack.entries if entry.rarity == rarity]
    assert [it for it in listed_words.split(",") + in_pack if rarities.of(it) != rarity] == []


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
def test_every_word_of_a_deck_comes_with_a_sense_of_its_card_and_three_sentences(deck_id):
    deck = load_deck_text(deck_id).taught
    assert len(deck) == DECKS[deck_id].size
    for word, taught in deck.items():
        senses = shard_with(word).full_senses(word)
        (examples,) = (each.examples for each in senses if each.sense == taught.sense)
        assert (len(set(examples)), examples[-1]) == (3, unmarked(taught.gap)), word


def test_the_exam_deck_teaches_the_sense_that_is_tested_and_names_near_synonyms():
    exam = load_deck_text("exam").taught
    assert "statement less strong" in exam["qualify"].definition
    assert "standard" in dictionary_senses("qualify")[0].definition
    assert {"subside", "wane"} <= set(exam["abate"].synonyms)
    assert all(word in exam[other].synonyms for word in exam for other in exam[word].synonyms)


def test_everyday_is_in_units_by_level_so_that_useful_words_come_in_the_first_fortnight(words):
    units, order = load_deck_text("everyday").units, list(words.decks["everyday"])
    assert [word for unit in units for word in unit.words] == order
    assert [unit.level for unit in units] == sorted(unit.level for unit in units)
    assert {"refund", "pharmacy"} <= set(order[:140])


def test_a_translation_goes_with_the_sense_that_it_translates():
    spanish = load_translations("es")
    assert [bool(text) for text in spanish["qualify"]] == [False, True]
    assert len(set(filter(None, spanish["principal"]))) == 2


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


def test_a_pack_word_and_its_plural_use_the_entry(words):
    entry = words.pack.get("otter")
    assert dictionary_meaning("otter") == Meaning(entry.pos, entry.definition)
    assert (
        dictionary_meaning("otters").text.lower() == f"plural of otter: {entry.definition.lower()}"
    )


def test_the_shards_are_small_and_every_name_exists():
    shards = [data_files()[name] for name in SHARDS]
    assert sum(len(gzip.compress(shard, 6)) for shard in shards) <= 3_400_000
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
