"""A teacher pastes names to make a class, and sees how they are read before saving."""

from game.browser import clock, dom
from game.browser.dom import Element
from game.classroom.rules.game import TRAY
from game.classroom.rules.names import read_names
from game.classroom.rules.rosters import ROSTERS, renamings, save_class
from game.classroom.screens.parts import menu_row, point
from game.core.lists.hand_ins import HAND_INS
from game.core.lists.wordlists import tidy_name
from game.core.saves.routes import Route
from game.core.saves.store import Store
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted

UNNAMED = "My class"


class ClassForm(Screen):
    """`?class=` names a class to edit. Without it, the form makes a new one."""

    template = "class-form"
    title = "Class"

    def __init__(self, app: App, class_id: str = "") -> None:
        super().__init__(app)
        self._roster = app.store.read(ROSTERS).get(class_id)
        self._class_id = class_id if self._roster else ""

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        return cls(app, route.query.get("class", ""))

    def enter(self) -> None:
        root, store = self.root, self.app.store
        self._name, self._text = root.find('[name="name"]'), root.find("textarea")
        if store.read(ROSTERS):
            point(root, back=Route("/class", {"class": self._class_id} if self._class_id else {}))
            root.fill(heading="Edit class" if self._roster else "New class")
        else:
            root.part("elsewhere").set_children(*ways_to_tests(store))
        if self._roster:
            self._name.value, self._text.value = self._roster.name, "\n".join(self._roster.names)
        self._read()

    def on_input(self, field: Element) -> None:
        if field == self._text:
            self._read()

    def do_save(self, _: Element) -> None:
        if names := self._read():
            class_id = self._class_id or f"{clock.fresh_seed():x}"
            save_class(self.app.store, class_id, tidy_name(self._name.value) or UNNAMED, names)
            self.app.router.replace(Route("/class", {"class": class_id}))
            return
        if not self.root.part("complaint").text:
            self.root.fill(complaint="There are no names to save yet.")
        self._text.focus(scroll=True)

    def _read(self) -> list[str]:
        try:
            names, complaint = read_names(self._text.value), ""
        except ValueError as error:
            names, complaint = [], str(error)
        before = self._roster.names if self._roster and names else []
        renamed = renamings(before, names)
        changes = [f"{old} becomes {new}." for old, new in renamed.items()]
        changes += [f"{old} leaves." for old in before if old not in names and old not in renamed]
        self.root.fill(complaint=complaint, changes=" ".join(changes))
        self.root.part("preview").show(bool(names))
        Stat(self.root, "pupils").show(len(names), counted(len(names), "pupil"))
        self.root.part("pupils").set_children(*(dom.create("li", text=name) for name in names))
        return names


def ways_to_tests(store: Store) -> list[Element]:
    """These rows lead to whatever tests the device holds, though their lists or links are gone."""
    rows = []
    if store.read(HAND_INS):
        rows.append(menu_row("Results", "Every list’s table", Route("/lists/results", {})))
    if waiting := store.read(TRAY):
        detail = f"{counted(len(waiting), 'test')} taken on this device"
        rows.append(menu_row("Hand in", detail, Route("/class/hand-in", {})))
    return rows
