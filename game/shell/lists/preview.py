"""What the reader makes of the editor's text, with a control to correct each of its guesses."""

from collections.abc import Collection
from typing import cast

from game.browser import dom
from game.browser.dom import Element
from game.core.lists.choices import Choices, Mode, Role
from game.core.lists.reader.reading import Reading, read_list
from game.core.lists.reader.table import DIVIDERS, Skipped, Table, named_divider
from game.core.saves.codec import well_formed
from game.shell.lists.glossary import Glossary
from game.shell.lists.typos import Typos
from game.ui.parts import forms
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted

TABLE_ROWS = 4
MOST_REASONS = 200
MOST_GROUPS = 200  # Each would become a list on the shelf.
NAMED_GROUPS = 4
NOTHING = Reading((), (), Table())


class Preview:
    def __init__(self, screen: Screen) -> None:
        self._root = screen.root
        self._words = screen.app.words
        self._glossary, self._typos = Glossary(screen), Typos(screen)
        self.choices = Choices()
        self._reading = NOTHING
        self._was_read = ("", self.choices)

    def read(self, text: str, choices: Choices) -> Reading:
        """Raises as `read_list` does. A long list is read only once."""
        if (text, choices) != self._was_read:
            self._reading = read_list(text, self._words, choices) if text else NOTHING
            self._was_read = text, choices
        return self._reading

    def correct(self, field: Element) -> None:
        """Takes the player's word for what one of the controls says."""
        choices = self.choices._replace(roles=(), layout="")  # Most corrections make other columns.
        match field.attribute("name"):
            case "mode":
                self.choices = choices._replace(mode=cast(Mode, field.value))
            case "divider" if field.value == "sign":
                self._root.part("sign").show()
                self._root.find('[name="sign"]').focus()
            case "divider" | "sign":
                self.choices = choices._replace(divider=named_divider(well_formed(field.value)))
            case "has-title":
                self.choices = self.choices._replace(has_title=field.checked)
            case "role":
                column, role = int(field.attribute("data-column")), cast(Role, field.value)
                roles = _with_role(self._reading.roles, column, role)
                self.choices = self.choices._replace(roles=roles)

    def take_next_best(self) -> None:
        self.choices = self.choices._replace(roles=(), layout=self._reading.next_best)

    def offer_groups(self, groups: Collection[str]) -> None:
        names = [name for name in groups if name]
        more = f" and {len(names) - NAMED_GROUPS:,} more" if names[NAMED_GROUPS:] else ""
        is_offered = 1 < len(groups) <= MOST_GROUPS
        for element in (self._root.part("groups"), self._root.control("save-groups")):
            element.show(is_offered)
        self._root.control("save").set_class("primary", not is_offered)
        self._root.fill(groups=f"In groups: {', '.join(names[:NAMED_GROUPS])}{more}")
        self._root.control("save-groups").set_text(f"Save as {len(groups)} lists")

    def draw(self, reading: Reading, file_doubts: tuple[str, ...] = ()) -> None:
        root, entries, table = self._root, reading.words, reading.table
        root.part("preview").show(reading is not NOTHING)
        root.part("guide").show(reading is NOTHING)
        self.offer_groups(())
        left_out = [each for each in table.skipped if each.is_entry]
        count = f", {len(left_out):,} left out" if left_out else ""
        Stat(root, "words").show(len(entries), counted(len(entries), "word") + count)
        root.fill(doubts=" ".join([*file_doubts, *table.doubts]))
        root.control("read-next-best").show(bool(reading.next_best))
        root.control("read-next-best").set_text(f"Read it as {reading.next_best}")
        _list_reasons(root.part("skipped"), left_out)
        _list_reasons(root.part("set-aside"), [it for it in table.skipped if not it.is_entry])
        self._typos.show(entries)
        if reading is NOTHING or table.doubts or self.choices != Choices():
            root.part("corrections").set_attribute("open", None if reading is NOTHING else "")
        self._draw_controls(table)
        self._draw_table(reading)
        self._glossary.show(entries)

    def _draw_controls(self, table: Table) -> None:
        root = self._root
        for control in root.find_all("[data-typed-only]"):
            control.show(bool(table.divider))
        sign, has_sign = root.find('[name="sign"]'), table.divider not in (*DIVIDERS, "")
        if not sign.matches(":focus"):
            root.find('[name="divider"]').value = "sign" if has_sign else table.divider
            root.part("sign").show(has_sign)
            sign.value = table.divider if has_sign else ""
        forms.choose(root, has_title=table.has_title, mode=self.choices.mode)

    def _draw_table(self, reading: Reading) -> None:
        roles, head = reading.roles, self._root.part("roles")
        if len(head.find_all("select")) != len(roles):  # Otherwise the focus stays where it is.
            head.set_children(*map(_role_picker, range(len(roles))))
        for picker, role in zip(head.find_all("select"), roles, strict=True):
            picker.value = role
            picker.set_attribute("data-role", role)
        rows = [_row(row.cells, roles) for row in reading.table.rows[:TABLE_ROWS]]
        if reading.table.names:
            rows.insert(0, _row(reading.table.names, roles, "names"))
        self._root.part("cells").set_children(*rows)


def _list_reasons(place: Element, skipped: list[Skipped]) -> None:
    reasons = [f"Line {line}: {reason}" for line, reason in skipped[:MOST_REASONS]]
    if more := len(skipped) - len(reasons):
        reasons.append(f"And {more:,} more.")
    place.set_children(*(dom.create("li", text=each) for each in reasons))


def _with_role(roles: tuple[Role, ...], column: int, role: Role) -> tuple[Role, ...]:
    """The column that had the role takes this one's, so that one tap swaps word and meaning."""
    changed = list(roles)
    if role != "ignored" and roles.count(role) == 1:
        changed[roles.index(role)] = roles[column]
    changed[column] = role
    return tuple(changed)


def _role_picker(column: int) -> Element:
    picker = dom.clone("list-role")
    picker.find("select").set_attribute("data-column", column)
    picker.find("select").set_attribute("aria-label", f"Column {column + 1}")
    return picker


def _row(cells: tuple[str, ...], roles: tuple[Role, ...], classes: str = "") -> Element:
    row = dom.create("tr", classes)
    for cell, role in zip([*cells, *[""] * len(roles)], roles, strict=False):
        row.append(dom.create("td", role, cell[:80]))
    return row
