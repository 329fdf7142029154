import json
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.vocabula.rules import dealing, services, topics
from game.vocabula.rules.choices import Choices, tidy_topic
from game.vocabula.rules.matching import match
from game.vocabula.rules.round import Dealt
from tests.vocabula.replies import article, candidates

# Model-written, before a look at the aliases. Add none of them as an alias to make this pass.
LIKELY_TOPICS = (
    "animals, Outer Space, cooking, football, music, the ocean, dinosaurs, Harry Potter, weather, "
    "birds, travel, medicine, computers, Christmas, gardening, cars, history, movies, emotions, "
    "fruit, chemistry, money, school, cats, mythology, fashion, video games, law, coffee, pirates"
)


def taken(words, reply, known=(), **choices):
    return services.read_candidates(reply, Choices(typed="wizards", **choices), words, known)


def test_at_least_27_of_30_likely_topics_give_a_full_round_offline(words):
    typed = LIKELY_TOPICS.split(", ")
    short = [topic for topic in typed if match(Choices(typed=topic), words.pack).loosened]
    assert len(typed) == 30
    assert len(short) <= 3, short


@pytest.mark.parametrize(
    ("typed", "topic"),
    [("Outer Space", "space"), ("  outer   SPACE ", "space"), ("outer-space", "space"),
     ("outerspace", "space"), ("birds", "birds"), ("Bird", "birds"), ("the country", "countries")],
)  # fmt: skip
def test_case_spacing_and_plural_make_no_difference(words, typed, topic):
    assert topic in topics.named_by(typed, words.pack)


def test_every_name_and_alias_finds_its_topic(words):
    for name, aliases in words.pack.aliases.items():
        assert all(name in topics.named_by(each.upper(), words.pack) for each in (name, *aliases))


def test_the_words_nearest_to_a_topic_are_dealt_first(words):
    def entries(topic):
        deal = dealing.free_deal(Choices(typed=topic, count=5), 1, words)
        return [words.pack.get(each.word) for each in deal.words]

    assert all("cat" in entry.definition for entry in entries("cats"))
    assert all("food" in entry.topics for entry in entries("Thai food"))


@given(st.text(st.characters(), max_size=60))
def test_whatever_is_typed_is_matched_safely_and_stays_one_value_in_the_url(words, typed):
    topic = tidy_topic(typed)
    topics.distance_from(topic, words.pack)(words.pack.entries[0])
    url = urlsplit(services.candidates_url(topic))
    assert (url.netloc, url.path, url.fragment) == ("api.datamuse.com", "/words", "")
    assert parse_qs(url.query, keep_blank_values=True)["ml"] == [topic]


def test_a_candidate_must_be_a_plain_dictionary_word_that_is_not_denied_or_a_name(words):
    unfit = ["magic wand", "Merlin", "gandalf", "<b>rod</b>", "shit", "elf", "enchantress"]
    repeats = ["wizard", "wizardry", "wand", "wands"]
    name = {"word": "potter", "tags": ["n", "prop"]}
    reply = candidates("wand", *unfit, *repeats, name, {"word": 7}, None, "cauldron")
    assert taken(words, reply) == ["wand", "cauldron"]
    assert taken(words, reply, known={"wand"}) == ["cauldron", "wand"]


def test_a_candidate_must_fit_the_filters(words):
    reply = candidates("frog", "gnat", "rabbit")
    assert taken(words, reply, length="4") == ["frog", "gnat"]
    assert taken(words, reply, rarity="common") == ["frog", "rabbit"]


@pytest.mark.parametrize("reply", [None, "", "<html>", '[{"word":', "{}", "[" * 100_000, "7"])
def test_a_reply_that_is_no_list_is_a_failure(words, reply):
    assert taken(words, reply) is None
    assert services.read_meaning(reply, "wand", words) == Dealt("wand")


def test_a_meaning_is_the_first_sense_that_is_fit_to_show(words):
    reply = article("Some shit.", "Long. " * 60, "", "A  magic\nrod.")
    assert services.read_meaning(reply, "wand", words)[:3] == ("wand", "A magic rod.", "noun")
    assert services.read_meaning(json.dumps([{"meanings": 3}]), "wand", words) == Dealt("wand")
