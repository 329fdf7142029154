"""Keeping score with a friend, and signing the links that go to them."""

from collections.abc import Callable

from game.browser.dom import Element
from game.core.play.manifest import dailies_of
from game.core.play.rivals import tallies
from game.core.play.rivals.tallies import Meeting
from game.core.saves import players
from game.core.saves.players import PlayerError
from game.core.saves.store import Store
from game.ui.parts import dialog
from game.ui.screen import Screen

KEEPING = "Their name, and the results in their links, will be kept on this device."
JOINING = "Two rivals of one name become one."


class Scorekeeper:
    """This helper counts a meeting with a rival, or offers to, in `{{> parts/keep-score }}`."""

    def __init__(self, screen: Screen, meeting: Meeting, on_kept: Callable[[], None]) -> None:
        self._screen, self._meeting, self._on_kept = screen, meeting, on_kept
        screen.helpers.append(self)
        self._draw()

    def do_keep_score(self, _: Element) -> None:
        ask_name(self._screen, "Keep score with…", f"{KEEPING} {JOINING}", self._meeting.who.name)

    def do_name_rival(self, form: Element) -> None:
        if take_name(form, [self._meeting.who.mark], self._screen.app.store):
            self._screen.root.focus()  # The button that had the focus is about to go.
            self._draw()
            self._on_kept()

    def _draw(self) -> None:
        app, root, mark = self._screen.app, self._screen.root, self._meeting.who.mark
        is_kept = tallies.count(self._meeting, app.store)
        root.control("keep-score").show(not is_kept)
        root.part("tally").show(is_kept)
        if is_kept:
            rivals = tallies.rivals_of(app.store, [each.name for each in dailies_of(app.games)])
            root.fill(tally=next(each for each in rivals if mark in each.marks).standing)


def ask_name(screen: Screen, heading: str, text: str, name: str) -> Element:
    asked = dialog.show(screen, "rival-name", heading=heading, text=text)
    asked.find("input").value = name
    return asked


def take_name(form: Element, marks: list[str], store: Store) -> bool:
    """Closes the dialog of `ask_name`, or else says there what is wrong."""
    try:
        tallies.give_name(marks, form.find("input").value, store)
    except PlayerError as error:
        form.fill(fault=str(error))
        return False
    dialog.discard(form.closest("dialog") or form)
    return True


def sign(place: Element, store: Store) -> bool:
    """Takes any name typed in `{{> parts/signature }}`, and says whether the link may go."""
    if typed := place.find('input[name="signature"]').value.strip():
        try:
            players.rename(store, typed, players.player_of(store).emblem)
        except PlayerError as error:
            place.fill(unsigned=str(error))
            return False
    place.fill(unsigned="")
    return True
