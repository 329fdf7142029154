"""These screens show the teacher's table, and take in the results that reach it."""

from game.browser import clock, dom
from game.browser.dom import Element
from game.browser.files import download_dated
from game.core.lists.wordlists import find_list, keep_list
from game.core.saves.keys import without
from game.core.saves.routes import Route
from game.study.rules import hand_ins
from game.study.rules.hand_ins import HAND_INS, HandIn, paper_of
from game.study.rules.markbook import Markbook, Row, Trouble
from game.ui.app import App
from game.ui.parts import dialog, effects
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted

MISTAKES_SHOWN = 3  # for each word
TROUBLES_SHOWN = 10


class Arrival(Screen):
    """A hand-in link opens this screen, which stores nothing until the teacher says so."""

    template = "test-arrival"
    title = "A pupil’s result"

    def __init__(self, app: App, hand_in: HandIn) -> None:
        super().__init__(app)
        self._hand_in = hand_in

    def enter(self) -> None:
        hand_in = self._hand_in
        (row,) = Markbook([hand_in]).rows
        about = f"{row.right} of {len(row.cells)} right in “{hand_in.list_name}”"
        self.root.fill(pupil=hand_in.pupil, about=about)
        if hand_in.id in self.app.store.read(HAND_INS):
            self.root.fill(note="This result is in your table already, and counts once.")
            self.root.control("confirm").set_text("See the table")

    def do_confirm(self, _: Element) -> None:
        store = self.app.store
        is_new = hand_ins.keep(store, [self._hand_in])
        self.app.router.replace(hand_ins.results_route(store, self._hand_in.paper))
        if is_new and store.is_saved(HAND_INS, self._hand_in.id):
            effects.toast(f"Added {self._hand_in.pupil}")


class MarkbookScreen(Screen):
    """`?id=` names a list on this device, and `?paper=` a test whose list is not."""

    template = "test-markbook"
    title = "Class results"

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app)
        self._list = find_list(route.query, app.store, app.words) if "id" in route.query else None
        self._back = f"#/lists/view?id={route.query['id']}" if self._list else "#/lists"
        own = self._list and paper_of(self._list)
        self._paper = own or route.query.get("paper", "")

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        if "in" in route.query:
            return Arrival(app, hand_ins.read(route.query["in"]))
        return cls(app, route)

    def enter(self) -> None:
        self.root.part("back").set_attribute("href", self._back)
        self.on_storage()

    def on_storage(self) -> None:
        root, held = self.root, list(self.app.store.read(HAND_INS).values())
        self._paper = self._paper or (held[-1].paper if held else "")
        mine = [each for each in held if each.paper == self._paper]
        self._book = book = Markbook(mine)
        self._name = self._list.name if self._list else mine[-1].list_name if mine else "Results"
        root.fill(name=self._name)
        root.part("empty").show(not mine)
        for part in root.find_all("[data-with-results]"):
            part.show(bool(mine))
        if mine:
            self._draw_table(book)
        troubles = book.troubles()[:TROUBLES_SHOWN]
        root.part("troubles").show(bool(troubles))
        root.part("mistakes").set_children(*map(self._trouble, troubles))
        others = {each.paper: each for each in reversed(held) if each.paper != self._paper}
        root.part("others").show(bool(others))
        root.part("papers").set_children(*map(self._other, others.values()))

    def do_add(self, _: Element) -> None:
        field, store = self.root.find("textarea"), self.app.store
        found, faults = hand_ins.read_pasted(field.value)
        new = hand_ins.keep(store, found)
        self.on_storage()
        report = f"Added {counted(len(new), 'result')}." if found else ""
        if len(found) > len(new):
            report += f" {len(found) - len(new)} already counted."
        if elsewhere := [each for each in new if each.paper != self._paper]:
            report += f" {len(elsewhere)} went under another test, below."
        if not store.is_saved(HAND_INS):
            faults.append("They could not be stored, and last only until you leave.")
        self.root.fill(report=report, complaint=" ".join(faults[:TROUBLES_SHOWN]))
        if not faults:
            field.value = ""

    def do_export_csv(self, _: Element) -> None:
        download_dated("inkhoard-spelling-{}.csv", "text/csv", self._book.as_csv())

    def do_make_list(self, _: Element) -> None:
        if made := self._book.most_missed_list(self._name, self._list, self.app.words):
            list_id = keep_list(self.app.store, f"{clock.fresh_seed():x}", made)
            self.app.router.go(f"#/lists/view?id={list_id}")

    def do_remove(self, control: Element) -> None:
        if hand_in := self.app.store.read(HAND_INS).get(control.value):
            text = "Their link will add it again."
            asked = dialog.ask(self, f"Remove {hand_in.pupil}’s result?", text, confirm="Remove")
            asked.control("confirm").value = control.value

    def do_confirm(self, control: Element) -> None:
        self.app.store.update(HAND_INS, lambda held: without(held, control.value))
        self.on_storage()
        self.root.focus()

    def _draw_table(self, book: Markbook) -> None:
        root, pupils = self.root, len(book.rows)
        Stat(root, "pupils").show(pupils)
        share = sum(row.right for row in book.rows) / (pupils * len(book.words))
        root.fill(average=f"{share:.0%}", words=len(book.words))
        headings = [dom.create("th", text=text) for text in ("Pupil", "Right", *book.words)]
        headings.append(last := dom.create("th"))
        last.append(dom.create("span", "sr-only", "Remove"))
        for heading in headings:
            heading.set_attribute("scope", "col")
        root.part("headings").set_children(*headings)
        root.part("pupils").set_children(*map(self._row, book.rows))

    def _row(self, row: Row) -> Element:
        line = dom.clone("test-pupil", pupil=row.pupil, right=f"{row.right}/{len(row.cells)}")
        line.part("saw").show(row.hand_in.saw_words)
        remove = line.control("remove")
        remove.value = row.hand_in.id
        remove.set_attribute("aria-label", f"Remove {row.pupil}")
        cells = []
        for answer, is_right in row.cells:
            cells.append(cell := dom.create("td", "right" if is_right else "missed", answer or "–"))
            if not is_right:
                cell.append(dom.create("span", "sr-only", " (wrong)"))
        line.append(*cells, line.part("remove"))
        return line

    def _trouble(self, trouble: Trouble) -> Element:
        item, pupils = dom.clone("test-trouble"), len(self._book.rows)
        mistakes = trouble.mistakes[:MISTAKES_SHOWN]
        item.fill(
            written=trouble.written,
            misses=f"{trouble.misses} of {pupils} missed",
            mistakes=", ".join(f"{typed} ×{n}" if n > 1 else typed for typed, n in mistakes),
        )
        item.set_style("--share", round(trouble.misses / pupils, 2))
        return item

    def _other(self, hand_in: HandIn) -> Element:
        size = counted(len(hand_in.tries), "word")
        item = dom.clone("study-box", title=hand_in.list_name, detail=size)
        route = hand_ins.results_route(self.app.store, hand_in.paper)
        item.find("a").set_attribute("href", route.fragment)
        item.find(".mastery-bar").remove()
        return item
