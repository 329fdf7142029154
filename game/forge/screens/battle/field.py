"""The battlefield, drawn alike for a run that is played and one that is watched."""

from game.forge.rules.battle import wording
from game.forge.rules.battle.favour import favours
from game.forge.rules.battle.rulebook import place_of
from game.forge.rules.model import events
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.rules.model.moves import Move, cast
from game.forge.rules.model.state import Run
from game.forge.screens.battle.arena import Arena
from game.forge.screens.battle.bounty import Poster
from game.forge.screens.battle.builder import Builder
from game.forge.screens.battle.effects import BattleEffects
from game.forge.screens.battle.grid import TileGrid
from game.forge.screens.parts.base import ForgeScreen
from game.ui.parts.announcer import announce


class Field:
    def __init__(self, screen: ForgeScreen, prompt: str = "") -> None:
        """The prompt stands in the builder when there is nothing else to tell."""
        self.grid = TileGrid(screen.root)
        self.builder = Builder(screen.root, screen.app.words)
        self._arena = Arena(screen)
        self._effects = BattleEffects(screen, self.grid)
        self._poster = Poster(screen)
        self._prompt = prompt

    def open(self, run: Run) -> None:
        self.show_move(run, run, [events.BattleBegan(run.foe.creature)])

    def show_move(self, before: Run, run: Run, caused: list[events.Event]) -> None:
        self._effects.stage(before, run, caused)
        is_new_foe = any(isinstance(e, events.BattleBegan | events.FoeRose) for e in caused)
        if is_new_foe or run.phase not in ("battle", "spoils"):
            self._arena.set_scene(run)
        self._arena.draw(run)
        self._poster.draw(run)
        self.builder.draw_tools(run)
        self.grid.favours, self.grid.hinted = favours(run), run.battle.hint[:1]
        self.show_trace(run, cast(()))
        told = _hint(run) or wording.told(caused)
        self.builder.say(told or self._prompt)
        if run.phase == "battle":
            news = [told, _introduction(run) if is_new_foe else "", wording.prospect(run)]
            if is_new_foe or run.board != before.board:
                news.append(f"The board: {wording.tiles_of(run.board)}.")
            announce(" ".join(filter(None, news)))
        else:
            announce(told)

    def show_trace(self, run: Run, move: Move) -> str:
        self.grid.draw(run.board.with_blank_as(move.letters), move.picks)
        return self.builder.draw(run, move)


def _hint(run: Run) -> str:
    letters = len(run.board.word(run.battle.hint))
    return f"The best word has {letters} letters, and begins on the lit tile." if letters else ""


def _introduction(run: Run) -> str:
    battle, place, trait = run.battle, place_of(run), ALL_CREATURES[run.foe.creature].trait
    where = f"{place.stage_name} {battle.stage}, {place.step_name.lower()} {battle.step}"
    return f"{where}. {trait.name}: {trait.text_on(run.foe.turn)}"
