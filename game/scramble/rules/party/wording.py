"""What a party says."""

from typing import NamedTuple

from game.scramble.rules.party.moves import steal_worth
from game.scramble.rules.party.party import Party


class Call(NamedTuple):
    """This is what the table is told while the device changes hands."""

    news: str
    heading: str
    go: str  # on the button


def call(party: Party) -> Call:
    if party.phase == "offer":
        heading = f"{party.player.name}, steal it?"
        return Call(f"{party.owner.name} missed.", heading, f"Steal for {steal_worth(party)}")
    if party.has_words_left:
        return Call(_last_word(party), f"{party.player.name}’s turn", "Go")
    if party.riddle:
        return Call(_last_word(party), "One more, for everyone", "The punchline")
    return Call(_last_word(party), "That was the last word", "See who won")


def lap(party: Party) -> str:
    return f"Round {min(party.lap, party.laps)} of {party.laps}"


def verdict(party: Party) -> str:
    scores = zip(party.seats, party.scores, strict=True)
    *others, last = (seat.name for seat, score in scores if score == party.score)
    return f"{', '.join(others)} and {last} tie!" if others else f"{last} wins!"


def _last_word(party: Party) -> str:
    if not party.fates:
        return "Pass the device round. Miss a word, and the next player may steal it."
    turn = len(party.fates) - 1
    word, (points, stolen_for) = party.words[turn].word.upper(), party.fates[turn]
    if points:
        return f"{party.seat_for(turn).name} got {word} for {points}."
    if stolen_for:
        return f"{party.seat_for(turn + 1).name} stole {word} for {stolen_for}."
    return f"Nobody got {word}."
