"""The tally with each rival, and the ways to play with other people."""

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.dailies.dates import WEEKDAYS
from game.core.dailies.days import date_of
from game.core.dailies.log import DailyLog
from game.core.play.manifest import dailies_of
from game.core.play.rivals import tallies
from game.core.play.rivals.tallies import Rival, Tally
from game.core.saves.players import IDENTITY
from game.core.saves.routes import Route
from game.shell.rivals import comparisons
from game.shell.rivals.comparisons import Row, score_row
from game.shell.rivals.side_by_side import SideBySide
from game.shell.rivals.tables import send_day, table_of
from game.ui.app import App
from game.ui.parts import dialog, effects
from game.ui.parts.name_tag import emblem
from game.ui.rounds.scorekeeper import JOINING, ask_name, sign, take_name
from game.ui.screen import Screen
from game.ui.widgets import buttons

WEEK = 7


class Rivals(Screen):
    template = "rivals"
    title = "Rivals"

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        for field, compare in (("r", comparisons.of_reply), ("results", comparisons.of_day)):
            if field in route.query:
                return SideBySide(app, route, compare(route, app.profile, app.games))
        return cls(app)

    def enter(self) -> None:
        self._titles = {each.name: each.title for each in dailies_of(self.app.games)}
        self.root.find('input[name="signature"]').value = self.app.store.read(IDENTITY).name
        self.on_storage()

    def on_storage(self) -> None:
        root, store = self.root, self.app.store
        self._rivals = tallies.rivals_of(store, list(self._titles))
        root.part("rivals").set_children(*(self._card(*each) for each in enumerate(self._rivals)))
        root.part("caveat").show(any(rival.marks for rival in self._rivals))
        logs = (DailyLog(store, name) for name in self._titles)
        root.control("send-day").show(any(log.is_finished(clock.today()) for log in logs))

    on_new_day = on_storage

    def do_sign(self, form: Element) -> None:
        if form.find("input").value.strip() and sign(form, self.app.store):
            effects.toast("Your links now carry your name")

    def do_send_day(self, _: Element) -> None:
        if sign(self.root, self.app.store):
            send_day(self, clock.today())

    def do_edit_rival(self, control: Element) -> None:
        self._edited = self._rivals[int(control.value)]
        asked = ask_name(self, "Rename", JOINING, self._edited.name)
        asked.part("actions").append(*buttons({"remove_rival": "Remove"}, "button danger"))

    def do_name_rival(self, form: Element) -> None:
        if take_name(form, self._edited.marks, self.app.store):
            self.root.focus()
            self.on_storage()

    def do_remove_rival(self, _: Element) -> None:
        text = "The results that they sent you are forgotten. Your own stay."
        dialog.ask(self, f"Remove {self._edited.name}?", text, confirm="Remove")

    def do_confirm(self, _: Element) -> None:
        tallies.remove(self._edited.marks, self.app.store)
        self.root.focus()
        self.on_storage()

    def _card(self, place: int, rival: Rival) -> Element:
        card = dom.clone("rival-card", name=rival.name, standing=rival.standing)
        card.fill(initial=rival.name[:1].upper())
        if rival.emblem:
            card.part("initial").replace_with(emblem(rival.emblem))
        edit = card.control("edit-rival")
        edit.value = str(place)
        edit.set_attribute("aria-label", f"Rename or remove {rival.name}")
        edit.show(bool(rival.marks))
        titles = {game.name: game.title for game in self.app.games} | self._titles
        for name, title in titles.items():
            tally = Tally.of(each for each in rival.matches.values() if each.game == name)
            if any(tally):
                card.part("games").append(dom.clone("rival-game", game=title, tally=str(tally)))
        week = self._week_of(rival)
        card.part("week").show(bool(week))
        card.part("week").set_attribute("open", None if place else "")
        card.part("week").append(table_of(week, rival.name))
        return card

    def _week_of(self, rival: Rival) -> list[Row]:
        today, rows = clock.today(), []
        for day in range(today, today - WEEK, -1):
            when = "Today" if day == today else WEEKDAYS[date_of(day).weekday()][:3]
            for name, title in self._titles.items():
                if match := rival.matches.get(tallies.match_name(name, day)):
                    rows.append(score_row(f"{when} · {title}", match))
        return rows
