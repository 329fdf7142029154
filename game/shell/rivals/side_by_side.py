"""A reply, or a friend's day, is shown beside the player's own results."""

import asyncio

from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.play.manifest import dailies_of
from game.core.play.rivals.tallies import name_of
from game.core.saves.links import LinkError
from game.core.saves.players import IDENTITY
from game.core.saves.routes import Route
from game.shell.rivals.comparisons import Comparison
from game.shell.rivals.tables import send_day, table_of
from game.ui.app import App
from game.ui.dailies import daily
from game.ui.rounds.scorekeeper import Scorekeeper, sign
from game.ui.screen import Screen

CLAIMED = "These results are each sender’s own claim."
CHECKED = "The run in this link has been checked, move by move."
PARTLY_CHECKED = "The run has been checked, move by move. The rest is the sender’s own claim."


class SideBySide(Screen):
    template = "side-by-side"
    title = "Side by side"

    def __init__(self, app: App, route: Route, comparison: Comparison) -> None:
        super().__init__(app)
        self._route, self._comparison = route, comparison

    def enter(self) -> None:
        game, day = self._comparison.game, self._comparison.day
        self.root.fill(heading=game.title if game else "Dailies")
        self.root.fill_or_hide(day="" if day is None else daily.day_title(day))
        if self._comparison.claims:
            self.spawn(self._check())
        else:
            self._show(CLAIMED)

    def do_send_day(self, form: Element) -> None:
        if self._comparison.day is not None and sign(form, self.app.store):
            send_day(self, self._comparison.day)

    async def _check(self) -> None:
        """Nothing is shown or counted until the moves have been played through."""
        self.root.fill(caveat="Checking the moves…")
        try:
            for claim in self._comparison.claims:
                for _ in claim.check():
                    await asyncio.sleep(0)
        except LinkError as error:
            self.app.router.refuse(str(error))
        else:
            self._show(CHECKED if self._comparison.game else PARTLY_CHECKED)

    def _show(self, caveat: str) -> None:
        self.root.fill(caveat=caveat)
        self.root.part("results").show()
        self._draw_results()
        self._offer_next_step()
        if meeting := self._comparison.meeting:
            Scorekeeper(self, meeting, self._draw_results)

    def _draw_results(self) -> None:
        left, right, (mine, theirs), rows, *_ = self._comparison
        store, root = self.app.store, self.root
        us, them = name_of(left, store, "A friend") if left else "You", name_of(right, store)
        winner = f"{them} wins" if theirs > mine else f"{us} wins" if left else "You win!"
        is_open = any(row.to_play for row in rows)
        verdict = "Your turn" if is_open else "A tie" if mine == theirs else winner
        root.fill(verdict=verdict, us=us, them=them, mine=f"{mine:,}", theirs=f"{theirs:,}")
        root.part("unit").show(self._comparison.game is None)
        root.part("rows").set_children(*([table_of(rows, them)] if rows else []))

    def _offer_next_step(self) -> None:
        game, day, store = self._comparison.game, self._comparison.day, self.app.store
        if game is None:
            logs = (DailyLog(store, each.name) for each in dailies_of(self.app.games))
            self.root.part("send").show(any(log.is_finished(day or 0) for log in logs))
            self.root.part("signature").show(not store.read(IDENTITY).name)
            return
        step, route = self.root.part("step"), Route(f"/{game.name}", {"another": "", "rematch": ""})
        if self._comparison.left:
            step.set_text("Play it yourself")
            route = Route(f"/{game.name}/challenge", self._route.query)
        step.set_attribute("href", route.fragment)
        step.show()
