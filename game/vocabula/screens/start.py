"""The ways into a round whose words are given: the daily, an own list and a friend's challenge."""

from collections.abc import Awaitable
from dataclasses import replace

from game.browser import clock
from game.browser.dom import Element
from game.core.saves.routes import Route
from game.ui.app import App
from game.ui.parts.announcer import announce
from game.ui.rounds.challenge import ChallengeRoundStart
from game.ui.rounds.start import DailyRoundStart, ListRoundStart, RoundStart
from game.ui.widgets import counted, show_stats
from game.vocabula.rules import challenge, dealing
from game.vocabula.rules.game import Vocabula
from game.vocabula.rules.round import MOST_WORDS, Deal, Round
from game.vocabula.screens import gathering
from game.vocabula.screens.play import Play
from game.vocabula.screens.results import Results

GATHERING = "Finding words…"


class Start(RoundStart[Round]):
    title = "Vocabula"
    rules_class, play_class, results_class = Vocabula, Play, Results

    def enter(self) -> None:
        super().enter()
        self.spawn(gathering.pack_text(self.app))

    @property
    def is_gathering(self) -> bool:
        return bool(self.root.control("start").attribute("aria-disabled"))

    def begin_once_gathered(self, gathered: Awaitable[Round]) -> None:
        async def wait_and_begin() -> None:
            self.begin(await gathered)

        button = self.root.control("start")
        button.enable(False)
        button.set_text(GATHERING)
        announce(GATHERING)
        self.spawn(wait_and_begin())


class DailyStart(Start, DailyRoundStart[Round]):
    template = "vocabula-daily"

    def new_round(self) -> Round:
        deal = dealing.daily_deal(self.day, self.app.words)
        return replace(dealing.begin(deal, self.app.words), day=self.day)


class ListStart(Start, ListRoundStart[Round]):
    template = "vocabula-list"
    words_a_round = MOST_WORDS

    def words_in(self, state: Round) -> list[str]:
        return [each.word for each in state.deal.words]

    def do_start(self, _: Element) -> None:
        if not self.is_gathering:
            known = gathering.known_words(self.app)
            deal = dealing.list_deal(self.list, clock.fresh_seed(), known)
            self.begin_once_gathered(self._with_meanings(deal))

    async def _with_meanings(self, deal: Deal) -> Round:
        explained = await gathering.with_meanings(self.app, deal.words)
        deal = replace(deal, words=explained, edition=self.app.words.newest_edition)
        return dealing.begin(deal, self.app.words)


class ChallengeStart(Start, ChallengeRoundStart[Round]):
    template = "vocabula-challenge"

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app, route)
        self._challenge = challenge.read(route.query.get("c", ""), app.words)

    def enter(self) -> None:
        super().enter()
        deal, score = self._challenge
        about = (deal.name, counted(len(deal.words), "word"))
        self.root.fill(name=" · ".join(filter(None, about)))
        show_stats(self.root, to_beat=score)

    def is_daily_of(self, day: int) -> bool:
        sent, own = self._challenge.deal, dealing.daily_deal(day, self.app.words)
        return (sent.seed, sent.words) == (own.seed, own.words)

    def new_round(self) -> Round:
        deal, score = self._challenge
        if (day := self.day) is not None:
            deal = dealing.daily_deal(day, self.app.words)
        return replace(dealing.begin(deal, self.app.words), to_beat=score)
