import pytest

from game.vocabula.rules import dealing, wording
from game.vocabula.rules.choices import Choices
from game.vocabula.rules.round import Deal


@pytest.mark.parametrize("choices", [Choices(listed="ocean"), Choices(typed="Oceans")])
def test_every_prompt_names_the_chosen_topic(words, choices):
    deal = dealing.free_deal(choices, 1, words)
    assert any(words.pack.get(each.word).topics[0] != "ocean" for each in deal.words)
    for each in deal.words:
        state = dealing.begin(Deal(1, (each,), deal.name), words)
        assert " · ocean · " in wording.prompt(state, words.pack)
