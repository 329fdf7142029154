"""This screen asks who is playing, and adds, renames and removes players."""

from game.browser import dom
from game.browser.dom import Element
from game.core.saves import players
from game.core.saves.players import EMBLEMS, IDENTITY, MOST_PLAYERS, Player, PlayerError
from game.core.saves.store import Store
from game.ui.app import PLAYERS
from game.ui.parts import dialog
from game.ui.parts.announcer import announce
from game.ui.parts.name_tag import emblem, name_tag
from game.ui.screen import Screen
from game.ui.services import exports


class PlayersScreen(Screen):
    template = "players"
    title = "Players"
    _edited: Store  # the player whom a dialog is about

    def enter(self) -> None:
        if not players.is_shared(self.app.store):
            players.mend_roster(self.app.store)
        self._draw()

    def _draw(self) -> None:
        app, everybody = self.app, players.players_of(self.app.store)
        self.root.fill(heading="Who is playing?" if len(everybody) > 1 else "Players")
        self.root.find(".top-bar a").show(app.knows_player)
        self.root.part("players").set_children(*map(self._row, everybody))
        first = everybody[0].store  # Earlier play is under no prefix.
        self.root.part("unnamed").show(not (first.prefix or first.read(IDENTITY).name))
        self.root.find(".add-player").show(len(everybody) < MOST_PLAYERS)
        self.root.part("full").show(len(everybody) >= MOST_PLAYERS)

    def on_storage(self) -> None:
        """Another tab's game saves every second, and must not take a row from under a finger."""
        shown = [row.attribute("data-player") for row in self.root.find_all("[data-player]")]
        if shown != [player.name for player in players.players_of(self.app.store)]:
            self._draw()

    def _row(self, player: Player) -> Element:
        is_current = self.app.knows_player and player.store.prefix == self.app.store.prefix
        row = dom.clone("player-row")
        row.set_attribute("data-prefix", player.store.prefix)
        switch = row.control("switch-player")
        switch.set_attribute("data-player", player.name)
        switch.set_attribute("aria-current", "true" if is_current else None)
        switch.find("span").replace_with(name_tag(player))
        is_named = bool(player.store.read(IDENTITY).name)
        row.fill(note="Playing now" if is_current else "" if is_named else "No name yet")
        row.control("edit-player").set_attribute("aria-label", f"Rename or remove {player.name}")
        return row

    def _store_of(self, control: Element) -> Store:
        row = control.closest("[data-prefix]") or control
        return self.app.store.of_player(row.attribute("data-prefix"))

    def do_switch_player(self, control: Element) -> None:
        self.app.switch_player(self._store_of(control))
        if self.app.router.route.path == PLAYERS:
            self.app.router.go("#/")
        else:
            self.app.router.refresh()

    def do_add_player(self, _: Element) -> None:
        field = self.root.find('input[name="name"]')
        try:
            added = players.add_player(self.app.store, field.value)
        except PlayerError as error:
            self.root.fill(fault=str(error))
            field.focus(scroll=True)
        else:
            field.value = ""
            self.root.fill(fault="")
            self.app.follow_roster()
            self._draw()
            announce(f"{added.name} was added.")

    def do_edit_player(self, control: Element) -> None:
        self._edited = self._store_of(control)
        player = players.player_of(self._edited)
        self._form = dialog.show(self, "edit-player")
        self._form.find("input").value = player.name
        self._form.find("input").select_text()
        self._form.part("emblems").append(*(_choice(it, it == player.emblem) for it in EMBLEMS))
        self._form.control("remove-player").show(players.is_shared(self._edited))

    def do_rename(self, form: Element) -> None:
        try:
            players.rename(self._edited, form.find("input").value, form.find(":checked").value)
        except PlayerError as error:
            form.fill(refusal=str(error))
        else:
            dialog.discard(self._form)
            self._draw()

    def do_remove_player(self, _: Element) -> None:
        dialog.show(self, "remove-player", name=players.player_of(self._edited).name)

    def do_export_first(self, control: Element) -> None:
        exports.download(self._edited, self.app.save_keys())
        self.do_remove_player(control)

    def do_confirm(self, _: Element) -> None:
        name = players.player_of(self._edited).name
        players.remove_player(self._edited, self.app.save_keys())
        self.app.due_index_of(self._edited).erase()
        self._draw()
        self.app.follow_roster()
        announce(f"{name} was removed.")


def _choice(name: str, is_chosen: bool) -> Element:
    choice = dom.clone("emblem-choice")
    radio = choice.find("input")
    radio.value, radio.checked = name, is_chosen
    radio.set_attribute("aria-label", name)
    choice.append(emblem(name))
    return choice
