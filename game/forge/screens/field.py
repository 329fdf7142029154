"""The battlefield, drawn alike for a run that is played and one that is watched."""

from game.forge.rules import events, wording
from game.forge.rules.creatures import CREATURES
from game.forge.rules.grid import Path
from game.forge.rules.state import Run
from game.forge.screens.arena import Arena
from game.forge.screens.base import ForgeScreen
from game.forge.screens.bounty import Poster
from game.forge.screens.builder import Builder
from game.forge.screens.effects import BattleEffects
from game.forge.screens.grid import Grid
from game.ui.announcer import announce, spelled

HOW_TO_TRACE = "Drag, tap or type a word through neighbouring tiles."


class Field:
    def __init__(self, screen: ForgeScreen) -> None:
        self.grid = Grid(screen.root)
        self.builder = Builder(screen.root, screen.app.words)
        self._arena = Arena(screen)
        self._effects = BattleEffects(screen, self.grid)
        self._poster = Poster(screen)

    def open(self, run: Run) -> None:
        caused: list[events.Event] = [events.BattleBegan(run.foe.creature)]
        self.show_move(run, run, caused)

    def show_move(self, before: Run, run: Run, caused: list[events.Event]) -> None:
        self._effects.stage(before, run, caused)
        is_new_foe = any(isinstance(e, events.BattleBegan | events.FoeRose) for e in caused)
        if is_new_foe:
            self._arena.set_scene(run)
        self._arena.draw(run)
        self._poster.draw(run)
        self.builder.draw_tools(run)
        self.show_trace(run, (), is_surged=False)
        told = wording.told(caused)
        self.builder.say(told or HOW_TO_TRACE)
        if run.phase == "battle":
            news = [told, _introduction(run) * is_new_foe, wording.prospect(run)]
            letters = f"The board: {spelled(run.board.tiles).replace('Q', 'Qu')}."
            news.append(letters * (is_new_foe or run.board != before.board))
            announce(" ".join(filter(None, news)))
        else:
            announce(told)

    def show_trace(self, run: Run, path: Path, is_surged: bool) -> str:
        self.grid.draw(run.board, path)
        return self.builder.draw(run, path, is_surged)


def _introduction(run: Run) -> str:
    battle, trait = run.battle, CREATURES[run.foe.creature].trait
    return f"Floor {battle.floor}, wave {battle.wave}. {trait.name}: {trait.text_on(run.foe.turn)}"
