"""The library decides which of a word's meanings a sitting asks."""

import pytest

from game.core.learning.courses import LEXICON, set_pace
from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, keep_list
from game.core.words.definitions import Sense
from game.study.rules.cards import Card
from game.study.rules.library import Library
from tests.study.files import BuiltFiles, NoFiles, result_of
from tests.study.player import EXAM
from tools.words.data import dictionary_senses


def card_of(word, profile, course="", files=None):
    library = Library(profile, files or BuiltFiles(), course)
    result_of(library.gather([word]))
    return library.cards[word]


def keep(profile, list_id, *entries):
    keep_list(profile.store, list_id, WordList(list_id, entries))


def test_a_deck_teaches_its_own_meaning_whatever_the_player_has_written(profile, exam):
    keep(profile, "a", ListWord("abate", "amainar"))
    assert card_of("abate", profile, EXAM) == exam.card("abate")


@pytest.mark.parametrize(
    ("course", "meaning"), [("id=b", "ceder"), (LEXICON, "amainar"), ("", "amainar")]
)
def test_the_list_being_studied_wins_and_then_any_list_over_the_lexicon(profile, course, meaning):
    profile.lexicon.keep("abate", "scramble", profile.clock.now(), meaning="menguar")
    keep(profile, "a", ListWord("abate", "amainar"))
    keep(profile, "b", ListWord("abate", "ceder"))
    assert card_of("abate", profile, course).meaning == meaning


def test_a_meaning_kept_in_the_lexicon_wins_over_ours(profile):
    profile.lexicon.keep("abate", "scramble", profile.clock.now(), meaning="menguar")
    assert card_of("abate", profile, LEXICON).meaning == "menguar"


def test_a_listed_word_with_no_meaning_takes_a_decks_card_or_else_the_dictionarys(profile, exam):
    keep(profile, "a", ListWord("abate"), ListWord("otter"))
    assert card_of("abate", profile, "id=a")._replace(groups=()) == exam.card("abate")
    assert card_of("otter", profile, "id=a").meaning == dictionary_senses("otter")[0].definition


def test_review_asks_the_sense_under_which_a_game_dealt_the_word(profile):
    class WithThePack(BuiltFiles):
        async def pack_sense(self, word):
            return Sense("noun", "A playful swimmer.")

    assert card_of("otter", profile, files=WithThePack()).meaning == "A playful swimmer."


def test_review_asks_the_sense_that_a_begun_deck_taught(profile, exam):
    assert card_of("qualify", profile).meaning == dictionary_senses("qualify")[0].definition
    set_pace(profile.store, EXAM, 5)
    assert card_of("qualify", profile).meaning == exam.card("qualify").meaning


def test_a_saved_list_finds_a_phrase_whose_object_it_marks(profile):
    keep(profile, "a", ListWord("look after sb"))
    card = card_of("look after sb", profile, "id=a")
    assert card.meaning == dictionary_senses("look after")[0].definition
    assert card.gap.form == "look after"
    keep(profile, "b", ListWord("look after sb", "cuidar"))
    assert card_of("look after sb", profile, LEXICON).meaning == "cuidar"


def test_a_lists_own_sentence_makes_the_gap_where_no_deck_has_written_one(profile):
    keep(profile, "a", ListWord("otter", example="An otter swam past."))
    assert card_of("otter", profile, "id=a").gap.sentence == "A(n) ____ swam past."


def test_offline_a_list_is_studied_from_its_own_meanings_and_a_deck_is_not(profile):
    keep(profile, "a", ListWord("abate", "amainar"), ListWord("otter"))
    assert card_of("abate", profile, "id=a", NoFiles()).clue == "amainar"
    assert card_of("otter", profile, "id=a", NoFiles()) == Card("otter")
    assert result_of(Library(profile, NoFiles(), "id=a").load_own_deck())
    assert not result_of(Library(profile, NoFiles(), EXAM).load_own_deck())
