"""The battlefield, drawn alike for a run that is played and one that is watched."""

from game.forge.rules import lore
from game.forge.rules.battle import foes, wording
from game.forge.rules.battle.favour import favours
from game.forge.rules.battle.rulebook import place_of
from game.forge.rules.model import events
from game.forge.rules.model.moves import Move, cast
from game.forge.rules.model.state import Run
from game.forge.screens.battle.arena import Arena
from game.forge.screens.battle.bounty import Poster
from game.forge.screens.battle.builder import Builder
from game.forge.screens.battle.effects import BattleEffects
from game.forge.screens.battle.grid import TileGrid
from game.forge.screens.battle.speaker import Speaker
from game.forge.screens.parts.base import ForgeScreen
from game.ui.parts.announcer import announce

LONGEST_MESSAGE = 170  # characters that the builder has room for
NEW_SCENES = (events.BattleBegan, events.FoeRose, events.PhaseBegan)


class Field:
    def __init__(self, screen: ForgeScreen, prompt: str = "") -> None:
        """The prompt stands in the builder when there is nothing else to tell."""
        self.grid = TileGrid(screen.root)
        self.builder = Builder(screen.root, screen.app.words)
        self.speaker = Speaker(screen)
        self._screen = screen
        self._arena = Arena(screen)
        self._effects = BattleEffects(screen, self.grid)
        self._poster = Poster(screen)
        self._prompt = prompt

    def open(self, run: Run) -> None:
        self.show_move(run, run, [events.BattleBegan(run.foe.creature)])

    def show_opening(self, run: Run, caused: list[events.Event]) -> None:
        """Adds what a foe did as its door opened, to a field that has just been drawn."""
        if told := wording.told(caused):
            self._effects.stage(run, run, caused)
            self.builder.say(told)
            announce(told)

    def show_move(self, before: Run, run: Run, caused: list[events.Event]) -> None:
        self._effects.stage(before, run, caused)
        is_new_scene = any(isinstance(event, NEW_SCENES) for event in caused)
        if is_new_scene or run.phase not in ("battle", "spoils"):
            self._arena.set_scene(run)
        if is_new_scene or run.phase != before.phase:
            self._screen.set_mood()
        self._arena.draw(run)
        self._poster.draw(run)
        self.builder.draw_tools(run)
        self.grid.favours, self.grid.hinted, self.grid.best = favours(run), (), run.battle.hint
        self.show_trace(run, cast(()))
        told, hint = wording.told(caused), _hint(run)
        brief = wording.told_briefly(caused, LONGEST_MESSAGE - len(hint))
        self.builder.say(f"{brief} {hint}".strip() or self._prompt)
        if run.phase == "battle":
            news = [told, hint, self._introduce(run, caused) if is_new_scene else ""]
            news.append(wording.prospect(run))
            if is_new_scene or run.board != before.board:
                news.append(f"The board: {wording.tiles_of(run.board)}.")
            announce(" ".join(filter(None, news)))
        else:
            announce(told)

    def show_trace(self, run: Run, move: Move) -> str:
        self.speaker.hush()
        self.grid.draw(run.board.with_blank_as(move.letters), move.picks)
        return self.builder.draw(run, move)

    def _introduce(self, run: Run, caused: list[events.Event]) -> str:
        """Lets whoever has come on stage speak, and returns all that a listener needs to know."""
        if line := lore.retort(run, caused):
            self.speaker.speak(line)
            return f"“{line}”" if run.foe.phase else f"“{line}” {_introduction(run)}"
        if entrance := lore.entrance(run):
            self.speaker.make_entrance(run, entrance)
            return f"{entrance.name}: “{entrance.line}” {_introduction(run)}"
        return _introduction(run)


def _hint(run: Run) -> str:
    letters = len(run.board.word(run.battle.hint))
    return f"The best word has {letters} letters, and begins on the lit tile." if letters else ""


def _introduction(run: Run) -> str:
    battle, place, trait = run.battle, place_of(run), foes.trait_of(run.foe)
    where = f"{place.stage_name} {battle.stage}, {place.step_name.lower()} {battle.step}"
    return f"{where}. {trait.name}: {trait.text_on(run.foe.turn)}"
