from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.lists.wordlists import ListWord, WordList
from game.core.saves.links import LinkError
from game.vocabula.rules import dealing, wording
from game.vocabula.rules.choices import Choices
from game.vocabula.rules.matching import match
from game.vocabula.rules.new_rounds import LINKS
from game.vocabula.rules.round import Dealt
from tests.vocabula.player import Player


def dealt(words, known=(), fetched=(), **choices):
    deal = dealing.free_deal(Choices(**choices), 1, words, known, fetched)
    return [each.word for each in deal.words]


def said(words, online=False, **choices):
    chosen = Choices(**choices)
    return wording.what_matches(chosen, match(chosen, words.pack), online=online)


def test_by_default_a_round_has_ten_words_and_its_seed_decides_which(words):
    assert len(dealt(words)) == 10
    assert dealing.free_deal(Choices(), 1, words) == dealing.free_deal(Choices(), 1, words)
    assert (
        dealing.free_deal(Choices(), 1, words).words != dealing.free_deal(Choices(), 2, words).words
    )


@settings(max_examples=40)
@given(data=st.data())
def test_any_choices_give_a_full_round_that_keeps_every_filter_not_loosened(words, data):
    choices = Choices(
        length=data.draw(st.sampled_from(["any", *"456789"])),
        rarity=data.draw(st.sampled_from(["any", "common", "uncommon", "rare"])),
        listed=data.draw(st.sampled_from(["", *words.pack.aliases])),
        count=data.draw(st.integers(5, 20)),
    )
    matches = match(choices, words.pack)
    entries = [words.pack.get(word) for word in dealt(words, **vars(choices))]
    assert len({entry.word for entry in entries}) == choices.count
    assert bool(matches.loosened) == (len(matches.exact) < choices.count)
    assert not matches.loosened or all(entry in entries for entry in matches.exact)
    for entry in entries:
        assert "length" in matches.loosened or choices.length in ("any", str(len(entry.word)))
        assert "rarity" in matches.loosened or choices.rarity in ("any", entry.rarity)
        assert "topic" in matches.loosened or choices.listed in ("", *entry.topics)


def test_the_count_of_matches_names_the_filter_that_will_be_loosened(words):
    birds = [entry for entry in words.pack.entries if "birds" in entry.topics]
    short = [entry for entry in birds if len(entry.word) == 4]
    assert said(words, listed="birds") == f"{len(birds)} words match."
    assert said(words, typed="bird") == f"{len(birds)} words match in Birds."
    assert (
        said(words, listed="birds", length="4", count=20)
        == f"{len(short)} words match, so we will loosen the length."
    )
    assert said(words, typed="zzz") == "No words match, so we will loosen the topic."
    assert said(words, typed="zzz", online=True) == "No words match, so we will look online."


def test_words_not_yet_in_the_lexicon_come_first(words):
    birds = [entry.word for entry in words.pack.entries if "birds" in entry.topics]
    assert set(dealt(words, known=birds[3:], listed="birds")[:3]) == set(birds[:3])


def test_fetched_words_come_before_the_packs_fill(words):
    round_ = dealt(words, fetched=[Dealt("wand", "A rod."), Dealt("broom")], typed="zzz")
    assert (round_[:2], len(set(round_))) == (["wand", "broom"], 10)


def test_a_daily_is_five_words_from_common_to_rare_and_comes_from_the_date_alone(words):
    for day in range(1, 60):
        rarities = [
            words.pack.get(each.word).rarity for each in dealing.daily_deal(day, words).words
        ]
        assert rarities == ["common", "common", "uncommon", "uncommon", "rare"]
    deal = dealing.daily_deal(25, words)
    scrambles = [dealing.tiles_for(deal, each.word, words).letters for each in deal.words]
    assert scrambles == ["tiswhc", "lfotlbao", "hmwi", "agtn", "lmaeosrtm"]


def test_a_list_gives_all_its_words_new_ones_first_with_their_meanings(words):
    listed = [entry.word for entry in words.pack.entries[:30]]
    word_list = WordList("Week 1", (ListWord("zorp", "A sound."), *map(ListWord, listed)))
    deal = dealing.list_deal(word_list, 1, known=listed)
    assert (len(deal.words), deal.name) == (31, "Week 1")
    assert deal.words[0].own_meaning == "A sound."


def test_a_challenge_holds_the_deal_and_the_score_and_no_offensive_word(words):
    player = Player(words, "frog", Dealt("zorp", "A sound.", is_own=True), warm_ups=["otter"])
    player.win(3)
    code = LINKS.write(player.state.deal, player.state.score, words)
    assert LINKS.read(code, words) == (player.state.deal, 704)
    with pytest.raises(LinkError, match="damaged"):
        LINKS.read(code[:-9], words)
    rude = replace(player.state.deal, words=(Dealt("shit"),))
    with pytest.raises(LinkError, match="does not deal"):
        LINKS.read(LINKS.write(rude, 0, words), words)
