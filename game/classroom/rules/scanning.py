"""The scanner is given the codes in each frame, keeps the tests in them, and says what it saw."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.classroom.rules.qr_codes import Joiner
from game.classroom.rules.rosters import Register
from game.core.lists import hand_ins
from game.core.lists.hand_ins import HAND_INS, HandIn
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.core.saves.store import Store

BLURRED_FRAMES = 6  # in a row, before it is more than a hand that moved
FOREIGN = "That code is not a test from Inkhoard. On the tablet, choose Hand in, then QR code."
UNREADABLE = "A code is in sight, but it is damaged or blurred. Wipe the screen, and hold it still."
NOT_STORED = "They could not be stored, and last only until you leave."


class News(NamedTuple):
    kind: Literal["arrived", "part", "test", "fault"]
    text: str
    tests: Sequence[HandIn] = ()
    route: Route | None = None  # of a test that is to be taken


class Scanning:
    def __init__(self, store: Store) -> None:
        self._store, self._joiner = store, Joiner()
        self._in_sight: set[str] = set()
        self._last_whole = ""
        self._blurred = 0

    def see(self, codes: Sequence[str | None]) -> list[News]:
        """A code is news once while it stays in sight. An unreadable one is given as None."""
        texts = [code for code in codes if code is not None]
        self._blurred = self._blurred + 1 if codes and not texts else 0
        if self._blurred == BLURRED_FRAMES:
            self._in_sight, self._last_whole = set(), ""
            return [News("fault", UNREADABLE)]
        fresh = [text for text in texts if text not in self._in_sight]
        self._in_sight = set(texts) or self._in_sight
        return [news for text in fresh if (news := self.read(text))]

    def read(self, text: str) -> News | None:
        try:
            return self._read(Route.parse(text.partition("#")[2]))
        except LinkError as error:
            self._last_whole = ""
            return News("fault", str(error).replace("This link", "This code").partition(" It ")[0])

    def _read(self, route: Route) -> News | None:
        if route.path == "/class/scan" and "part" in route.query:
            if not (whole := self._joiner.add(route.query["part"])):
                held, count = self._joiner.progress
                return News("part", f"{held} of {count} parts read. Keep it in sight.")
            route = Route.parse(whole)
        if route.fragment == self._last_whole:
            return None
        self._last_whole = route.fragment
        if route.path == "/lists/results" and "in" in route.query:
            return self._keep(hand_ins.read_all(route.query["in"]))
        if route.path == "/lists/test" and "list" in route.query:
            return News("test", "That code is a test to take, and not one handed in.", route=route)
        return News("fault", FOREIGN)

    def _keep(self, tests: Sequence[HandIn]) -> News:
        new, renamed, _ = hand_ins.keep(self._store, tests)
        names = ", ".join(dict.fromkeys(map(Register(self._store).name_on, new + renamed or tests)))
        text = f"Arrived: {names}." if new or renamed else f"Already here: {names}."
        if not self._store.is_saved(HAND_INS):
            return News("fault", f"{text} {NOT_STORED}", tests)
        return News("arrived", text, tests)
