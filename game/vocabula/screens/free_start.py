"""The front door: the player's progress, and free play's choices with a count of their words."""

from game.browser import clock
from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.ui.dailies import daily
from game.ui.parts import forms
from game.ui.widgets import Stat, counted, show_stats
from game.vocabula.rules import wording
from game.vocabula.rules.choices import Choices, tidy_topic
from game.vocabula.rules.journey.pages import PAGES, chapter_of
from game.vocabula.rules.journey.places import page_to_continue
from game.vocabula.rules.journey.saves import PROGRESS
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
        topics = {topic: topic.title() for topic in sorted(self.app.words.pack.aliases)}
        forms.field_named(self.root, "listed").append(*forms.options(topics))
        forms.choose(self.root, **vars(self.app.store.read(CHOICES)))
        self.spawn(self._offer_warm_up())
        self._draw_progress()
        self._describe()

    def on_input(self, field: Element) -> None:
        if other := {"listed": "typed", "typed": "listed"}.get(field.attribute("name")):
            forms.field_named(self.root, other).value = ""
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

    def _choices(self) -> Choices:
        typed = tidy_topic(forms.field_named(self.root, "typed").value)
        return forms.read(self.root, Choices, typed=typed)

    def _describe(self) -> None:
        choices, online = self._choices(), self.app.settings.online_topics
        matches = match(choices, self.app.words.pack)
        said = wording.what_matches(choices, matches, online=online)
        Stat(self.root, "matches").show(len(matches.exact), said)
        self.root.fill(count=choices.count)
        self.root.part("online").show(online)
        self.root.part("offline").show(not online)
