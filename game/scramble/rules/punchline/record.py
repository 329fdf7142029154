"""What a player has seen of the riddles, and the crowns that they have won."""

from typing import Annotated, NamedTuple, TypeVar

from game.core.dailies.days import Day
from game.core.dailies.ranks import Crowns
from game.core.rng import Seed
from game.core.saves.keys import SaveKey, union
from game.scramble.rules.punchline.riddles import is_answer

T = TypeVar("T", str, int)


class RiddleRecord(NamedTuple):
    """Each field is a sorted set, so two devices' records join alike in any order."""

    seen: tuple[Annotated[str, is_answer], ...] = ()
    crowned_days: tuple[Day, ...] = ()
    crowned_rounds: tuple[Seed, ...] = ()  # that were no daily

    @property
    def crowns(self) -> Crowns:
        return Crowns(len(self.crowned_days) + len(self.crowned_rounds), self.crowned_days)

    def joined_with(self, other: "RiddleRecord") -> "RiddleRecord":
        """Gives this very object, if the other adds nothing."""
        joined = RiddleRecord(
            _both(self.seen, other.seen),
            _both(self.crowned_days, other.crowned_days),
            _both(self.crowned_rounds, other.crowned_rounds),
        )
        return self if joined == self else joined


def _both(one: tuple[T, ...], other: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(sorted(union(one, other)))


RECORD = SaveKey(
    "scramble:riddles", "riddles and crowns", RiddleRecord, RiddleRecord(), RiddleRecord.joined_with
)
