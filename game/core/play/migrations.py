"""These repair what the first release left behind, where one save key cannot do it alone."""

from game.core.dailies.log import DailyLog
from game.core.lists.wordlists import WordList
from game.core.play.new_games import NewGames
from game.core.play.saved_games import GameState, State


def count_finished_daily(log: DailyLog, state: GameState) -> None:
    """It counted a daily only once the last word's card was closed, which a player could skip."""
    if state.is_finished and state.day is not None:
        log.finish(state.day, state.score)


def is_round_of(state: State | None, word_list: WordList, new: NewGames[State]) -> bool:
    """It saved a list's round by the address, so the round may be of words since corrected."""
    dealt = new.list_in(state) if state and not state.is_finished else None
    listed = {each.word for each in word_list.words}
    return dealt is not None and all(each.word in listed for each in dealt.words)
