"""Random numbers that every device agrees on."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, TypeVar

T = TypeVar("T")

SEED_LIMIT = 2**48
Seed = Annotated[int, range(SEED_LIMIT)]

_MASK = 2**64 - 1


def stable_hash(text: str) -> int:
    """64-bit FNV-1a. Unlike `hash()`, it is the same in every process."""
    value = 0xCBF29CE484222325
    for byte in text.encode():
        value = ((value ^ byte) * 0x100000001B3) & _MASK
    return value


class Rng:
    """SplitMix64."""

    def __init__(self, state: int) -> None:
        self._state = state & _MASK

    @classmethod
    def of(cls, *purpose: int | str) -> "Rng":
        """The stream for one purpose, such as `Rng.of(seed, "hint", 3)`.

        Streams do not disturb each other, so a saved game needs only its seed.
        """
        return cls(stable_hash("/".join(map(str, purpose))))

    def next64(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self.next64() * limit) >> 64

    def fraction(self) -> float:
        """Gives a number from 0 up to, but not including, 1."""
        return (self.next64() >> 11) / 2**53

    def seed(self) -> int:
        return self.below(SEED_LIMIT)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def drawn(self, items: Iterable[T]) -> Iterator[T]:
        """Yields the items in a random order, at the cost of only those that are taken."""
        left = list(items)
        while left:
            yield left.pop(self.below(len(left)))
