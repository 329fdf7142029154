"""A finished round as a link: the same words and scrambles, and a score to beat."""

from typing import NamedTuple

from game.core.lists.wordlists import refuse_denied
from game.core.saves.codec import Count
from game.core.saves.links import LinkFormat
from game.core.words import Words
from game.vocabula.rules.round import Deal, Round


class Challenge(NamedTuple):
    deal: Deal
    score: Count


LINK = LinkFormat("vocabula", Challenge, rules=1)


def write(state: Round, words: Words) -> str:
    return LINK.write(Challenge(state.deal, state.score), words.version)


def read(code: str, words: Words) -> Challenge:
    challenge = LINK.read(code, words.version)
    refuse_denied(
        (each.word for each in challenge.deal.words), words, is_list=challenge.deal.is_list
    )
    return challenge
