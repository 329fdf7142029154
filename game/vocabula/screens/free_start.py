"""The front door: the player's progress, and free play's choices with a count of their words."""

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.saves import codec
from game.ui.dailies import daily
from game.ui.widgets import Stat, choose, chosen, counted, show_stats
from game.vocabula.rules import wording
from game.vocabula.rules.choices import Choices, tidy_topic
from game.vocabula.rules.journey.game import PROGRESS, page_to_continue
from game.vocabula.rules.journey.pages import PAGES, chapter_of
from game.vocabula.rules.matching import match
from game.vocabula.rules.round import MOST_WARM_UPS
from game.vocabula.rules.saves import CHOICES
from game.vocabula.screens import gathering, waiting
from game.vocabula.screens.journey.addresses import page_address
from game.vocabula.screens.start import Start


class FreeStart(Start):
    template = "vocabula-start"

    def enter(self) -> None:
        super().enter()
        self._field("listed").append(*map(_option, sorted(self.app.words.pack.aliases)))
        self._restore(self.app.store.read(CHOICES))
        self.spawn(self._offer_warm_up())
        self._draw_progress()
        self._describe()

    def on_input(self, field: Element) -> None:
        if other := {"listed": "typed", "typed": "listed"}.get(field.attribute("name")):
            self._field(other).value = ""
        self.app.store.write(CHOICES, self._choices())
        self._describe()

    def on_storage(self) -> None:
        self._draw_progress()
        self._describe()

    def do_start(self, _: Element) -> None:
        self.app.store.write(CHOICES, self._choices())
        waiting.begin_free(self, "start", self.begin)

    async def _offer_warm_up(self) -> None:
        due = await gathering.due_words(self.app)
        self.root.fill(due=counted(min(len(due), MOST_WARM_UPS), "due word"))
        self.root.part("warm-up").show(bool(due))

    def _draw_progress(self) -> None:
        store, root, today = self.app.store, self.root, clock.today()
        log, progress = DailyLog(store, "vocabula"), store.read(PROGRESS)
        page = page_to_continue(store)
        root.part("daily-link").set_attribute("data-status", daily.status(log.get(today)).lower())
        show_stats(root, stars=progress.stars, pages=progress.pages_finished)
        show_stats(root, day_streak=log.streaks(today).current)
        root.part("journey").set_attribute("href", page_address(page))
        if page is None:
            root.fill(reached="Every page is finished", onward="Open")
        else:
            begun = f"Chapter {chapter_of(page)}" if progress.pages else f"{len(PAGES)} crosswords"
            root.fill(reached=begun, onward=f"Play page {page}")

    def _field(self, name: str) -> Element:
        return self.root.find(f'[name="{name}"]')

    def _restore(self, choices: Choices) -> None:
        choose(self.root, "length", choices.length)
        choose(self.root, "rarity", choices.rarity)
        listed = choices.listed if choices.listed in self.app.words.pack.aliases else ""
        for name, value in ("listed", listed), ("typed", choices.typed), ("count", choices.count):
            self._field(name).value = str(value)
        self._field("warm-up").checked = choices.warm_up

    def _choices(self) -> Choices:
        given = {
            "length": chosen(self.root, "length"),
            "rarity": chosen(self.root, "rarity"),
            "listed": self._field("listed").value,
            "typed": tidy_topic(self._field("typed").value),
            "count": int(self._field("count").value),
            "warm_up": self._field("warm-up").checked,
        }
        return codec.decode(Choices, given)

    def _describe(self) -> None:
        choices, online = self._choices(), self.app.settings.online_topics
        matches = match(choices, self.app.words.pack)
        said = wording.what_matches(choices, matches, online=online)
        Stat(self.root, "matches").show(len(matches.exact), said)
        self.root.fill(count=choices.count)
        self.root.part("online").show(online)
        self.root.part("offline").show(not online)


def _option(topic: str) -> Element:
    option = dom.create("option", text=topic.title())
    option.value = topic
    return option
