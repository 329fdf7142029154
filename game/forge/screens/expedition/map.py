"""The map of an act, seen whole. The doors that are open are drawn large, with what they hold."""

from itertools import accumulate

from game.browser import dom
from game.browser.dom import Element
from game.browser.events import Key
from game.forge.rules.battle.rulebook import place_of
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.route import Map, map_of, trail_of
from game.forge.rules.expedition.wording import room_name, room_text
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Room
from game.forge.screens.parts import art
from game.forge.screens.parts.fortunes import purse, show_fortunes, show_place_and_relics
from game.forge.screens.parts.running import RunScreen, plays_picked
from game.ui.parts.announcer import announce

# The share of the map's length that a row takes.
PASSED, OPEN, AHEAD = 0.55, 2.1, 1.0
LABELS = {"elite": "Elite", "event": "Event"}
SIGNS = {"rest": "rest", "vault": "chest", "event": "event", "shop": "gold"}


class MapScreen(RunScreen):
    template = "forge-map"
    phases = ("map",)

    do_door = plays_picked(Verb.ENTER)

    def enter(self) -> None:
        super().enter()
        root, run = self.root, self.run
        self._chart = chart = map_of(run.setup, run.battle.act)
        self._lanes = trail_of(run).lanes
        self._doors = chart.doors_after(self._lanes)
        self._reachable = _reachable(chart, self._lanes)
        here = len(self._lanes)
        shares = [PASSED] * here + [OPEN] + [AHEAD] * (len(chart.rows) - here - 1)
        ends = accumulate(shares)
        self._along = [
            (end - share / 2) / sum(shares) for end, share in zip(ends, shares, strict=True)
        ]
        art.hang_hall(self, chart.keeper)
        show_fortunes(root, run)
        show_place_and_relics(root, run)
        # The open doors come first, for the Tab key and a screen reader.
        rows = [*range(here, len(chart.rows)), *range(here)]
        rooms = (self._room(row, lane) for row in rows for lane in range(len(chart.rows[row])))
        root.part("rooms").set_children(*rooms)
        self._draw_passages()
        self._describe(chart.rows[-1][0])
        doors = ", or ".join(room_name(chart.rows[here][lane]) for lane in self._doors)
        announce(f"{place_of(run).hall}. Choose a door: {doors}. {purse(run)}")

    def on_key(self, key: Key) -> bool:
        doors = {str(number): lane for number, lane in enumerate(self._doors, 1)}
        if key.name in doors and not key.repeat:
            self.runner.play(Move(Verb.ENTER, (doors[key.name],)))
        elif key.name.startswith("Arrow") or (key.name == "Enter" and not key.repeat):
            self._focus_next_door(backwards=key.name in ("ArrowLeft", "ArrowUp"))
        else:
            return False
        return True

    def do_peek(self, control: Element) -> None:
        row, lane = map(int, control.value.split())
        self._describe(self._chart.rows[row][lane])

    def _focus_next_door(self, backwards: bool) -> None:
        doors, focused = self.root.find_all('[data-action="door"]'), dom.focused()
        at = doors.index(focused) + (-1 if backwards else 1) if focused in doors else 0
        doors[at % len(doors)].focus()

    def _describe(self, room: Room) -> None:
        title = f"Keeper: {room_name(room)}" if room.kind == "keeper" else room_name(room)
        self.root.part("legend").fill(name=title, text=room_text(room, self.run))

    def _place(self, row: int, lane: int) -> tuple[float, float]:
        """Returns how far a room is across the map and along it, each from 0 to 1."""
        across = 0.5 + (lane - (len(self._chart.rows[row]) - 1) / 2) / 3
        return round(across, 3), round(self._along[row], 3)

    def _room(self, row: int, lane: int) -> Element:
        room, here = self._chart.rows[row][lane], len(self._lanes)
        is_door = row == here and lane in self._doors
        closed = "forge-passed" if row < here else "forge-ahead"
        node = dom.clone("forge-door" if is_door else closed)
        for name, fraction in zip(("--across", "--along"), self._place(row, lane), strict=True):
            node.set_style(name, fraction)
        node.set_attribute("data-room", room.kind)
        node.set_class("barred", (row, lane) not in self._reachable)
        if room.kind in SIGNS:
            node.find("img").remove()
            node.find(".wf-sign").set_attribute("data-sign", SIGNS[room.kind])
        else:
            node.find(".wf-sign").remove()
            art.hang_portrait(self, node.find("img"), room.holds)
        if is_door and room.kind == "event":
            art.draw_icon(node.find(".wf-sign"), ENCOUNTERS[room.holds].icon)
        if is_door:
            node.value = str(lane)
            node.fill(name=room_name(room), text=room_text(room, self.run))
        elif row >= here:
            node.value = f"{row} {lane}"
            node.fill(name=LABELS.get(room.kind) or room_name(room).removeprefix("The "))
        return node

    def _draw_passages(self) -> None:
        lines = {"taken": "", "open": "", "barred": ""}
        for row, passages in enumerate(self._chart.passages):
            way = "taken" if row < len(self._lanes) else "open"
            for lane, to in passages:
                kind = way if {(row, lane), (row + 1, to)} <= self._reachable else "barred"
                ends = (*self._place(row, lane), *self._place(row + 1, to))
                lines[kind] += "M{} {}L{} {}".format(*ends)
        for kind, path in lines.items():
            self.root.part(kind).set_attribute("d", path)


def _reachable(chart: Map, lanes: tuple[int, ...]) -> set[tuple[int, int]]:
    """Finds the row and lane of each room that has been visited, or still can be."""
    onward = (_reachable(chart, (*lanes, door)) for door in chart.doors_after(lanes))
    return set(enumerate(lanes)).union(*onward)
