"""The tips of a first Expedition, shown where a bounty would be."""

from game.forge.rules.dealer import dealer_for
from game.forge.rules.expedition.coaching import tip_for
from game.forge.rules.saves import PROGRESS
from game.forge.screens.field import Field
from game.forge.screens.running import RunScreen


def coach(screen: RunScreen, field: Field) -> None:
    run, app, note = screen.run, screen.app, screen.root.part("tip")
    is_first = run.setup.is_expedition and not app.store.read(PROGRESS).runs
    tip = tip_for(run, dealer_for(run.setup, app.words)) if is_first else None
    note.show(tip is not None)
    screen.root.set_attribute("data-tip", tip.idea.lower() if tip else None)
    if tip:
        note.fill(idea=tip.idea, advice=tip.text)
    if tip and tip.path:
        field.grid.hinted = tip.path
        field.grid.draw(run.board)
