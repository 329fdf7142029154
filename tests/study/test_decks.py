"""The questions that are asked about the words of every deck."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from game.core.learning.goals import GOALS, Goal
from game.core.words.decks import DECKS
from game.core.words.stems import BLANK, forms_in
from game.study.rules.cards import Card
from game.study.rules.decks import HOMOPHONES_FILE
from game.study.rules.likeness import are_near
from game.study.rules.material import Material, dealt
from game.study.rules.questions import Kind
from tests.study.player import asking
from tools.study.data import load_cards, study_files
from tools.study.learner import Learner
from tools.words.data import load_deck, load_translations, load_words
from tools.words.wordnet import DATABASE, FILES

WITH_OPTIONS = [kind for kind in Kind if kind.row.reply == "options"]


@cache
def cards_of(deck_id):
    deck, translations = load_cards(deck_id), load_translations("es")
    return {word: deck.card(word, None, translations) for word in load_deck(deck_id)}


@cache
def laid_out(deck_id):
    """Each word has one question with options, as for a learner who has met its neighbours."""
    cards, words, asked = cards_of(deck_id), load_words(), []
    for place, word in enumerate(listed := list(cards)):
        familiar = [*listed[max(0, place - 20) : place + 20], *cards[word].similar[:1]]
        material = Material(cards, words, SimpleNamespace(familiar=familiar))
        kind = WITH_OPTIONS[place % len(WITH_OPTIONS)]
        sitting = dealt(replace(asking((word, kind)), seed=place, aim="both"), material)
        asked.append((cards[word], sitting, material.question(sitting)))
    return asked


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
    for card in cards_of(deck_id).values():
        card = card._replace(sounds_like_another=True)
        for kind in (it for it in Kind if it is not Kind.MEET and it.row.needs(card)):
            question = kind.row.ask(card)
            shown = [question.prompt, question.clue, question.translation]
            if kind.row.face in ("word", "sentence"):
                shown = [question.answer]
            assert not forms_in(card.word, " ".join(shown)), (card.word, kind)
            assert kind.shown_as != "gap" or question.prompt.count(BLANK) == 1
            assert kind.shown_as != "gap" or question.filled != card.example


@pytest.mark.parametrize("deck_id", DECKS)
def test_wrong_options_are_distinct_words_that_are_no_synonyms_and_in_a_gap_no_harder(
    deck_id, synsets
):
    cards = cards_of(deck_id)
    for card, sitting, question in laid_out(deck_id):
        assert len(set(question.options)) == (4 if sitting.kind in WITH_OPTIONS else 0)
        for other in map(cards.get, sitting.others[sitting.kind is Kind.SYNONYM :]):
            assert other.pos != card.pos or synsets[card.word].isdisjoint(synsets[other.word])
            assert other.word not in card.similar
            if sitting.kind.shown_as == "gap":
                assert (other.pos, other.level <= card.level) == (card.pos, True)


@pytest.mark.parametrize("deck_id", DECKS)
def test_nearly_every_word_can_be_asked_with_options(deck_id):
    kinds = Counter(sitting.kind for _, sitting, _ in laid_out(deck_id))
    assert sum(kinds[kind] for kind in WITH_OPTIONS) > 0.98 * kinds.total()
    assert min(kinds[Kind.PICK], kinds[Kind.CLOZE], kinds[Kind.INTO_ENGLISH]) > 10


def test_the_exam_deck_has_synonyms_and_two_meanings_to_ask():
    kinds = Counter(sitting.kind for _, sitting, _ in laid_out("exam"))
    assert min(kinds[Kind.SYNONYM] / 20, kinds[Kind.SENSE], kinds[Kind.OTHER_SENSE]) > 2


@pytest.mark.parametrize(
    ("deck_id", "one", "other"),
    [("everyday", "shame", "pity"), ("phrases", "come round", "come over")],
)
def test_near_synonyms_are_never_each_others_wrong_answers(deck_id, one, other):
    cards = cards_of(deck_id)
    assert are_near(cards[one], cards[other])
    assert are_near(cards[other], cards[one])


@pytest.mark.parametrize("deck_id", DECKS)
def test_picking_only_the_familiar_option_scores_no_better_than_chance(deck_id):
    """The learner knows which texts have been on a card that they met, but not whose they are."""
    learner, seen, edges = Learner(f"deck={deck_id}"), set(), []
    learner.profile.store.write(GOALS, {learner.course: Goal("meanings")})
    for sitting, question, material in (it for day in learner.study(3) for it in day.answers):
        card = material.card(sitting.word)
        if sitting.kind is Kind.MEET:
            seen |= {card.written, card.meaning, card.other_sense.definition, card.gap.form.lower()}
        elif question.options:
            familiar = seen.intersection(question.options) or question.options
            score = 1 / len(familiar) if question.answer in familiar else 0
            edges.append(score - 1 / len(question.options))
    assert len(edges) > 60
    assert sum(edges) <= 0


def test_a_sense_is_not_asked_by_a_sentence_that_repeats_its_meaning():
    cards = cards_of("exam")
    for word in ("chimera", "caustic"):  # "fire-breathing", and "can burn your skin"
        assert cards[word].other_sense.definition
        assert not Kind.SENSE.row.needs(cards[word])
        assert not Kind.OTHER_SENSE.row.needs(cards[word])


def test_the_article_before_a_gap_is_no_clue():
    card = Card("abstruse", "Hard.", "It was an abstruse lecture.")
    assert card.gap == (f"It was a(n) {BLANK} lecture.", "abstruse")


def test_words_that_sound_like_another_are_known_in_either_accent():
    homophones = set(study_files()[HOMOPHONES_FILE].decode().split())
    assert {"their", "there", "they're", "its", "it's", "knight", "sore", "saw"} <= homophones
    assert not {"february", "separate", "cart", "dogs"} & homophones
