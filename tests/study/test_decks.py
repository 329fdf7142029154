"""Every question that can be asked about every word of every deck."""

import re
from collections import defaultdict
from functools import cache

import pytest

from game.core.rng import Rng
from game.core.words.decks import DECKS
from game.core.words.stems import BLANK, forms_in
from game.study.rules.cards import Card
from game.study.rules.decks import HOMOPHONES_FILE, as_in_a_sentence
from game.study.rules.questions import Kind, askable, pose
from tools.study.data import load_cards, study_files
from tools.words.data import load_deck
from tools.words.wordnet import DATABASE, FILES


@cache
def cards_of(deck_id):
    deck = load_cards(deck_id)
    return [deck.card(word) for word in load_deck(deck_id)]


@pytest.fixture(scope="module")
def synsets():
    """Read from WordNet's index files, which the build does not use for this."""
    found = defaultdict(set)
    for name in FILES.values():
        for line in (DATABASE / f"index.{name}").read_text("utf-8").splitlines():
            found[line.partition(" ")[0]] |= {(name, at) for at in re.findall(r"\b\d{8}\b", line)}
    return found


@pytest.mark.parametrize("deck_id", DECKS)
def test_no_question_shows_its_own_answer(deck_id):
    for card in cards_of(deck_id):
        card = card._replace(sounds_like_another=True)
        for kind in {askable(kind, card) for kind in Kind} - {Kind.MEET}:
            question = pose(kind, card, Rng(1))
            is_choose = kind is Kind.CHOOSE
            shown = [card.meaning, *card.wrong_meanings] if is_choose else question[1:3]
            assert not forms_in(card.word, " ".join(shown)), (card.word, kind)
            if kind.row.reply == "options":
                assert len(set(question.options)) == len(question.options) == 4
                assert question.answer in question.options
            else:
                assert question.options == ()
            assert kind.shown_as != "gap" or question.prompt.count(BLANK) == 1


@pytest.mark.parametrize("deck_id", DECKS)
def test_no_wrong_choice_is_a_synonym_another_sense_or_another_part_of_speech(deck_id, synsets):
    sources = defaultdict(list)
    for card in cards_of(deck_id):
        sources[card.pos, card.meaning].append(card.word)
        sources[card.pos, card.gap and card.gap.form.lower()].append(card.word)
    for card in cards_of(deck_id):
        for wrong in (*card.wrong_meanings, *card.wrong_forms):
            others = sources[card.pos, wrong]
            assert others, (card.word, wrong)
            assert card.word not in others
            assert all(synsets[card.word].isdisjoint(synsets[other]) for other in others)
        for wrong in card.wrong_meanings:
            assert abs(len(wrong) - len(card.meaning)) <= 2 + len(card.meaning) / 3


@pytest.mark.parametrize("deck_id", DECKS)
@pytest.mark.parametrize(("kind", "least"), [(Kind.CHOOSE, 0.85), (Kind.PICK, 0.8), (Kind.TYPE, 1)])
def test_nearly_every_word_has_the_material_for_each_question(deck_id, kind, least):
    cards = cards_of(deck_id)
    assert len([card for card in cards if askable(kind, card) is kind]) / len(cards) >= least


def test_the_article_before_a_gap_is_no_clue():
    card = Card("abstruse", "Hard.", "It was an abstruse lecture.")
    assert card.gap == (f"It was a(n) {BLANK} lecture.", "abstruse")


def test_a_month_keeps_its_capital():
    assert as_in_a_sentence("february", "It snowed in February.") == "February"
    assert as_in_a_sentence("snow", "Snow fell.") == "snow"


def test_words_that_sound_like_another_are_known_in_either_accent():
    homophones = set(study_files()[HOMOPHONES_FILE].decode().split())
    assert {"their", "there", "they're", "its", "it's", "knight", "sore", "saw"} <= homophones
    assert not {"february", "separate", "cart", "dogs"} & homophones
