import pytest

from game.core.words.trie import Level
from tools.words.dictionary import SOURCES, source_levels, word_levels
from tools.words.frequency import lower_case_words
from tools.words.lists import ALLOW, JUNK, ODDITIES, SLURS, denied_words, listed


@pytest.fixture(scope="module")
def levels():
    return word_levels()


def refused(words, text):
    return [word for word in text.split() if word not in words.dictionary]


def test_modern_words_and_both_spellings_are_valid(words):
    assert not refused(words, "internet email colour color grey gray cafe naive")


@pytest.mark.parametrize(
    "text",
    [
        "hewn shorn mown leant snuck pled foci octopi zeroes queueing smelt dreamt cacti strewn",
        "raccoons hobbits calzones meatloaves backdoors rescanned screenshotted upcycling",
        "aunty nosey wooly largesse annexe duffle teepee loveable yoghurt",
        "pinky caddy cabbie morph rebar oolong workaround smidge crosshairs",
        "roadmap callout collab burrata horchata shakshuka doomscroll walkthrough janky",
    ],
    ids=["irregular", "inflected", "variant", "plain", "recent"],
)
def test_each_kind_of_real_word_is_valid(words, text):
    assert not refused(words, text)


def test_only_a_few_slurs_are_refused_among_the_most_used_words_of_word_games(words):
    allowed = source_levels(["word-list"])
    most_used = [word for word in lower_case_words() if word in allowed][:20_000]
    missing = refused(words, " ".join(most_used))
    assert len(missing) <= 20
    assert set(missing) <= listed(SLURS)


def test_a_word_that_only_the_word_game_list_has_is_obscure(words):
    assert {words.dictionary.level(word) for word in ("koi", "thermite", "howf")} == {Level.OBSCURE}


def test_names_and_abbreviations_are_not_valid(words):
    text = "london nasa paris monday mary michael texas colorado csc kcal hhd dkl psia"
    assert refused(words, text) == text.split()


def test_the_trie_holds_the_final_list_and_nothing_else(words, levels):
    assert list(words.dictionary) == sorted(levels)
    assert all(words.dictionary.level(word) is level for word, level in levels.items())
    assert 270_000 < len(levels) < 280_000


def test_ordinary_modern_words_are_everyday_with_their_inflections(words):
    text = "app apps admin maths donuts rainforest lockdowns ebook chatbot vlogging emojis laptop"
    assert all(map(words.dictionary.is_everyday, [*text.split(), *listed(ALLOW)]))


@pytest.mark.parametrize("word", ["avo", "zac", "mes", "pis", "smoko", "dinnered", "qat"])
def test_oddities_and_extras_are_valid_but_not_everyday(words, word):
    assert words.dictionary.level(word) in (Level.FAMILIAR, Level.OBSCURE)


def test_junk_and_oddities_list_only_what_a_packaged_list_has():
    assert listed(JUNK, ODDITIES) <= source_levels(SOURCES).keys()


def test_slurs_are_never_valid_and_no_denied_word_is_everyday(words):
    assert not [word for word in listed(SLURS) if word in words.dictionary]
    assert not [word for word in denied_words() if words.dictionary.is_everyday(word)]
    assert all(word in words.denied for word in denied_words())
    assert not refused(words, "shit sex")


def test_inflections_of_denied_words_are_denied_unless_innocent(levels):
    denied = denied_words()
    forms = {
        stem + ending
        for word in denied
        for stem in (word, word + word[-1], word.removesuffix("e"))
        for ending in ("s", "es", "ed", "ing")
        if stem == word or ending in ("ed", "ing")
    }
    innocent = (
        "assess assessed assessing boobed boobing bustiers chinked chinking cocked cocking crapes "
        "donged donging japed japes japing pricked pricking spiced spices spicing spiked spikes "
        "spiking craped craping effed effing effs muntings skankings"
    )
    assert forms & levels.keys() - denied <= set(innocent.split())


@pytest.mark.parametrize("word", ["grape", "class", "assess", "cocktail", "ginger", "spices"])
def test_innocent_words_stay(words, word):
    assert words.dictionary.is_everyday(word)
    assert word not in words.denied


def test_a_scramble_is_caught_wherever_it_spells_a_denied_word(words):
    assert all(map(words.denied.spelled_in, ["shit", "shitr", "rshit", "xshitx"]))
    assert not any(map(words.denied.spelled_in, ["this", "hist", ""]))
