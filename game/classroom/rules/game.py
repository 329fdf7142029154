"""A spelling test is a sitting of Study's engine, which is filed as soon as it is finished."""

from collections.abc import Callable

from game.classroom.rules.conditions import TEST_CHOICES
from game.classroom.rules.rosters import ROSTERS
from game.core.lists.hand_ins import HAND_INS, HandIns
from game.core.lists.languages import LIST_LANGUAGES
from game.core.play.saved_games import SavedGames
from game.core.saves.keys import SaveKey, unchanged
from game.core.saves.store import Store
from game.core.words import Words
from game.study.rules.cards import Cards
from game.study.rules.game import SittingRules, trail_of
from game.study.rules.sitting import Sitting

# A tablet's tests wait here to be handed in. No screen shows their answers.
TRAY: SaveKey[HandIns] = SaveKey(
    "spelling:tray", "tests to hand in", HandIns, {}, HAND_INS.merge, owner="device"
)


class Spelling(SittingRules):
    saved = SavedGames("spelling", "spelling test", Sitting, unchanged, trail=trail_of)
    other_keys = (TRAY, ROSTERS, TEST_CHOICES, LIST_LANGUAGES, HAND_INS)

    def __init__(
        self,
        words: Words,
        cards: Cards | None = None,
        file_test: Callable[[Sitting], None] = lambda _: None,
    ) -> None:
        super().__init__(words, cards)
        self._file_test = file_test

    def remember(self, store: Store, state: Sitting) -> None:
        if state.is_finished and state.mode.marks_at_the_end:
            self._file_test(state)
