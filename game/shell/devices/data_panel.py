"""This part of Settings exports, sends, imports and erases."""

from collections.abc import Callable

from game.browser import clock, sharing, storage
from game.browser.dom import Element
from game.browser.files import File
from game.core.dailies.dates import long_date
from game.core.saves import backup, players
from game.core.saves.importing import Import
from game.core.saves.players import Player, PlayerError
from game.core.saves.reports import Report
from game.core.saves.sections import BackupError, check_size
from game.core.saves.settings import DEVICE
from game.core.saves.store import Store
from game.shell.devices.report_view import ReportView
from game.ui.parts import dialog
from game.ui.screen import Screen
from game.ui.services import exports
from game.ui.widgets import buttons

OnWhole = Callable[[list[Store]], object]

USUAL_ROOM = 5_000_000  # characters of `localStorage`; no browser tells a page its own limit
ALONE = "Sharing this device? Give each player their own words and games."
DOWNLOADED = "Your file has been downloaded. Take it to the other device, and import it there."


class DataPanel:
    _importing: Import  # the import that a question is about
    _on_whole: OnWhole

    def __init__(self, screen: Screen) -> None:
        self._screen, self._app = screen, screen.app
        self.report = ReportView(screen)
        screen.helpers.append(self.report)

    def draw(self) -> None:
        store, root = self._app.store, self._screen.root
        used = sum(len(name) + len(store.texts.get(name) or "") for name in store.names())
        exported = store.read(DEVICE).exported
        when = long_date(clock.local_date(min(exported, clock.now()))) if exported else "never"
        share = max(1, round(100 * used / USUAL_ROOM)) if used else 0
        root.fill(room=f"{-(-used // 1000):,} KB, about {share}% of the room", exported=when)
        root.find("meter").value = str(used / USUAL_ROOM)
        root.control("install-steps").show(storage.is_evictable())
        root.control("download-damaged").show(bool(exports.damaged_values(store)))
        root.control("export-everybody").show(players.is_shared(store))
        playing = f"{players.player_of(store).name} is playing, and these settings are theirs."
        root.fill(players=playing if players.is_shared(store) else ALONE)

    def do_export_everybody(self, _: Element) -> None:
        first, *others = (player.store for player in players.players_of(self._app.store))
        exports.download(first, self._app.save_keys(), others)
        self.draw()

    def do_send(self, _: Element) -> None:
        """Chromium's share sheet takes no JSON, so the same text is offered as a text file too."""
        store = self._app.store
        content = backup.export(store, self._app.save_keys()).encode()
        name = f"{exports.file_name(store)}-{clock.local_date(clock.now())}"
        as_json = File.of(f"{name}.json", "application/json", content)
        attempt = sharing.share_file(as_json, File.of(f"{name}.txt", "text/plain", content))

        async def follow_up() -> None:
            if (outcome := await attempt) == "unavailable":
                as_json.download()
                self.report.say(DOWNLOADED)
            if outcome != "cancelled":
                exports.note_export(store)
                self.draw()

        self._screen.spawn(follow_up())

    def do_erase(self, _: Element) -> None:
        whose = "Every player’s" if players.is_shared(self._app.store) else "Your"
        dialog.show(self._screen, "erase", whose=whose)

    def do_export_first(self, control: Element) -> None:
        self.do_export_everybody(control)
        self.do_erase(control)

    def do_confirm(self, _: Element) -> None:
        app = self._app
        for player in players.players_of(app.store):
            app.due_index_of(player.store).erase()
        app.store.erase()
        app.due.erase()
        app.last_import = None
        app.switch_player(app.store.of_player(""))
        self._screen.on_storage()
        self.report.say("Everything has been erased.")

    async def take_in(self, file: File, on_whole: OnWhole = lambda _: None) -> None:
        """Imports a file. If all of it is merged, `on_whole` is given the players that it holds."""
        try:
            check_size(file.size)
            self._importing = Import(self._app.store, self._app.save_keys(), await file.read())
        except (BackupError, OSError) as error:
            self.report.say(f"{error} Nothing was changed.", failed=True)
        else:
            self._on_whole = on_whole
            self._go_on()

    def do_add_stranger(self, _: Element) -> None:
        self._importing.place(None)
        self._go_on()

    def do_join_stranger(self, control: Element) -> None:
        self._importing.place(self._app.store.of_player(control.attribute("data-prefix")))
        self._go_on()

    def _go_on(self) -> None:
        if stranger := self._importing.stranger:
            self._ask_about(stranger.identity.name or "a player with no name")
            return
        try:
            self._show(self._importing.merge(), self._importing.owners)
        except PlayerError as error:
            self.report.say(f"{error} Nothing was imported.", failed=True)

    def _ask_about(self, name: str) -> None:
        if earlier := self._screen.root.query("dialog"):  # A file can be dropped at any time.
            dialog.discard(earlier)
        question = dialog.show(self._screen, "whose-file", name=name)
        namesake, candidates = self._importing.namesake, self._importing.candidates
        choices = [_join_button(namesake)] if namesake else []
        if self._importing.can_add:
            choices += buttons({"add_stranger": "Add as a new player"}, "button")
        if choices:
            choices[0].set_class("primary", True)
        choices += [_join_button(player) for player in candidates if player != namesake]
        question.part("choices").append(*choices)

    def _show(self, report: Report, owners: list[Store]) -> None:
        app = self._app
        app.follow_roster()
        app.profile.schedule_answers()
        self._screen.on_storage()
        names = ", ".join(players.player_of(store).name for store in owners)
        whose = f"For {names}. " if players.is_shared(app.store) else ""
        self.report.show(report, whose + report.summary())
        if report.is_whole:
            self._on_whole(owners)


def _join_button(player: Player) -> Element:
    (button,) = buttons({"join_stranger": f"Join to {player.name}"}, "button")
    button.set_attribute("data-prefix", player.store.prefix)
    return button
