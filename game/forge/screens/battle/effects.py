"""A move's events as sound and motion.

The page already shows the new state. Each effect is put down at once with the time it should
wait, so nothing here holds up the next move, which sweeps away whatever is left.
"""

from game.browser import dom
from game.browser.dom import Element
from game.forge.rules import lore
from game.forge.rules.battle import foes, wording, working
from game.forge.rules.battle.damage import spell_at, worth_of
from game.forge.rules.board.grid import CELLS, Path, column, row, spelled
from game.forge.rules.model import events
from game.forge.rules.model.creatures import Act
from game.forge.rules.model.state import Run
from game.forge.screens.battle.grid import TileGrid
from game.forge.screens.parts.art import restart
from game.forge.screens.parts.base import ForgeScreen
from game.forge.screens.parts.sounds import Sounds
from game.ui.parts.effects import is_calm

FLIGHT_MS = 340
TERM_MS = 170
LONGEST_COUNT_MS = 1100
FOE_PAUSE_MS = 520
ACT_MS = 380
RISE_MS = 500
ARRIVAL_MS = 900  # before a keeper's answer, or an elite's opening
SHARDS = 4  # as many as effects.css cuts
MIGHTY_DAMAGE = 40
SOUNDS: dict[type[events.Event], str] = {
    events.WordCast: "sfx_cast_spell",
    events.Fizzled: "sfx_error_buzz",
    events.Struck: "sfx_enemy_hit",
    events.BoardDealt: "sfx_scramble_grid",
    events.PhaseBegan: "sfx_keeper_roar",
    events.Hurt: "sfx_player_hurt",
    **dict.fromkeys(
        (events.GuardBroken, events.LocksBroken, events.FoeFell, events.PhaseEnded),
        "sfx_guard_break",
    ),
}
SILENT = (events.TurnBegan, events.BattleBegan, events.HeroFell, events.Grew, events.GemLost)


def sound(sounds: Sounds, caused: list[events.Event], flight: int = FLIGHT_MS) -> None:
    for event, at in _timed(caused, flight):
        for name in _sounds_of(event):
            sounds.play(name, at)


def shatter(frame: Element, picture_url: str) -> None:
    """Breaks a picture into pieces, which fly apart."""
    shards = [dom.create("img", "wf-shard") for _ in range(0 if is_calm() else SHARDS)]
    for shard in shards:
        shard.set_attribute("alt", "")
        shard.set_attribute("src", picture_url)
    frame.append(*shards)


class BattleEffects:
    def __init__(self, screen: ForgeScreen, grid: TileGrid) -> None:
        self._screen, self._root, self._grid = screen, screen.root, grid
        self._places = {at: screen.root.part(f"{at}-effects") for at in ("hero", "foe", "grid")}
        self._wait = 0
        self._word = ""

    def stage(self, before: Run, run: Run, caused: list[events.Event]) -> None:
        """Stages a move. It comes before the arena is drawn, while the old portrait can shatter."""
        for place in self._places.values():
            place.set_children()
        self._word = ""
        if is_calm():
            sound(self._screen.sounds, caused)
            return
        is_cast = any(isinstance(event, events.WordCast) for event in caused)
        flight = self._count_up(before, run) if is_cast else FLIGHT_MS
        sound(self._screen.sounds, caused, flight)
        self._root.set_style("--landed", f"{flight}ms")
        for event, at in _timed(caused, flight):
            self._wait = at
            self._show_on_board(event, before)
            self._show_on_foe(event, run)
            self._show_on_keeper(event, before)
            self._show_on_hero(event)
            is_announced = isinstance(event, events.BattleBegan) and lore.entrance(run)
            if not is_announced and (banner := wording.banner(event, run)):
                self._add("grid", "wf-banner", banner)

    def _count_up(self, before: Run, run: Run) -> int:
        """Runs through the word's terms, lighting each relic as it adds. Says how long it takes."""
        moment, path, is_ward, is_surged, _ = run.battle.casts[-1]
        steps = working.count_up(worth_of(spell_at(moment, path, is_ward, is_surged), before.hero))
        beat = min(TERM_MS, LONGEST_COUNT_MS // len(steps))
        signs = {sign.attribute("data-name"): sign for sign in self._root.find_all("[data-name]")}
        for number, (name, figure, total) in enumerate(steps):
            self._wait = number * beat
            term = self._add("foe", "wf-term")
            term.set_style("--beat", f"{beat}ms")
            term.append(dom.create("b", text=total), dom.create("small", text=f"{figure} {name}"))
            if sign := signs.get(name):
                sign.set_style("--wait", f"{self._wait}ms")
                restart(sign, "light-up")
        return max(FLIGHT_MS, beat * len(steps))

    def _show_on_board(self, event: events.Event, before: Run) -> None:
        match event:
            case events.WordCast(word, path):
                self._word = word
                self._mark_cells("wf-burn", path, before.board.tiles)
                self._grid.drop(path)
            case events.Fizzled(_, path):
                self._mark_cells("wf-zap", path)
            case events.LocksBroken(cells):
                self._mark_cells("wf-snap", cells)
            case events.BoardDealt() | events.BattleBegan():
                self._grid.drop(tuple(CELLS))

    def _show_on_foe(self, event: events.Event, run: Run) -> None:
        match event:
            case events.Struck(damage):
                self._send_word("foe")
                self._add("foe", "wf-impact")
                is_mighty = damage >= max(MIGHTY_DAMAGE, run.foe.most_health // 4)
                self._add("foe", "wf-number mighty" if is_mighty else "wf-number", str(damage))
                self._jolt("foe", "reel")
            case events.GuardBroken():
                self._add("foe", "wf-ring breaking")
            case events.FoeActed(act, wound):
                self._show_act(act, wound)
            case events.FoeFell() | events.PhaseEnded():
                shatter(self._places["foe"], self._root.part("foe-portrait").attribute("src"))
            case events.BattleBegan() | events.FoeRose():
                self._jolt("foe", "arrive")
        if isinstance(event, events.BattleBegan | events.TurnBegan):
            self._hold_back("intent")

    def _show_on_keeper(self, event: events.Event, before: Run) -> None:
        """A broken keeper's bar empties and fills again, while it rises from its own shards."""
        match event:
            case events.PhaseEnded(gold=gold):
                bar = self._root.part("foe-bar")
                bar.set_style("--was", before.foe.health / before.foe.most_health)
                restart(bar, "refill")
                self._jolt("foe", "rear")
                if gold:
                    self._add("foe", "wf-number gold", f"+{gold} gold")
            case events.PhaseBegan():
                self._hold_back("speech")

    def _show_on_hero(self, event: events.Event) -> None:
        match event:
            case events.Warded(amount):
                self._send_word("hero")
                self._add("hero", "wf-ring")
                self._add("hero", "wf-number ward", f"+{amount}")
            case events.Healed(amount):
                self._add("hero", "wf-number heal", f"+{amount}")
            case events.Hurt(amount):
                self._add("hero", "wf-number wound", f"−{amount}")

    def _show_act(self, act: Act, wound: int) -> None:
        if act.kind not in foes.BLOWS:
            self._add("foe", "wf-ring")
            self._add("foe", "wf-number deed", wording.intent_parts(act)[0])
            return
        self._add("foe", "wf-flare")
        if wound:
            self._add("hero", "wf-slash")
            self._add("grid", "wf-blood")
            self._add("hero", "wf-number wound", f"−{wound}")
            self._jolt("hero", "reel")
        else:
            self._add("hero", "wf-ring")
            self._add("hero", "wf-number deed ward", "Warded")

    def _send_word(self, fighter: str) -> None:
        """The cast word flies to the first fighter that it affects, and to no other."""
        if self._word:
            self._add(fighter, "wf-bolt", self._word)
        self._word = ""

    def _add(self, place: str, classes: str, text: str = "") -> Element:
        effect = dom.create("span", classes, text)
        effect.set_style("--wait", f"{self._wait}ms")
        self._places[place].append(effect)
        return effect

    def _mark_cells(self, kind: str, cells: Path, tiles: str = "") -> None:
        for order, cell in enumerate(cells):
            mark = self._add("grid", f"wf-cell {kind}", spelled(tiles[cell : cell + 1]).title())
            for name, value in (("--x", column(cell)), ("--y", row(cell)), ("--order", order)):
                mark.set_style(name, value)

    def _jolt(self, fighter: str, motion: str) -> None:
        restart(self._root.part(f"{fighter}-frame"), motion)
        self._hold_back(fighter)

    def _hold_back(self, part: str) -> None:
        """Makes a part's bars and figures wait until the blow lands."""
        self._root.part(part).set_style("--wait", f"{self._wait}ms")


def _timed(caused: list[events.Event], flight: int) -> list[tuple[events.Event, int]]:
    """Gives each event its moment: a word flies, lands, and only then is answered."""
    timed, now, pause = [], 0, 0
    for event in caused:
        if isinstance(event, events.FoeActed):
            now, pause = now + pause, ACT_MS
        elif isinstance(event, events.FoeRose | events.PhaseBegan):
            now += RISE_MS
        timed.append((event, now))
        if isinstance(event, events.WordCast | events.Fizzled):
            now, pause = flight, FOE_PAUSE_MS
        elif isinstance(event, events.PhaseEnded | events.BattleBegan):
            pause = ARRIVAL_MS
    return timed


def _sounds_of(event: events.Event) -> tuple[str, ...]:
    if isinstance(event, events.FoeActed) and event.act.kind in foes.BLOWS:
        return ("sfx_enemy_attack", "sfx_player_hurt") if event.wound else ("sfx_enemy_attack",)
    return () if isinstance(event, SILENT) else (SOUNDS.get(type(event), "sfx_buff_trigger"),)
