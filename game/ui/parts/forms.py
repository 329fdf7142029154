"""A form's fields are named after those of the dataclass that they edit."""

from collections.abc import Mapping
from typing import TypeVar

from game.browser import dom
from game.browser.dom import Element
from game.core.saves import codec

Choices = TypeVar("Choices")


def field_named(root: Element, name: str) -> Element:
    return root.find(f'[name="{name}"], [name="{name.replace("_", "-")}"]')


def chosen(root: Element, name: str) -> str:
    """Gives the value of a group of radio buttons."""
    return root.find(f'input[name="{name}"]:checked').value


def choose(root: Element, **values: object) -> None:
    """Sets each field. A stored choice that is not on offer gives way to the first."""
    for name, value in values.items():
        field = field_named(root, name)
        offered = root.find_all(f'[name="{name}"]:enabled, [name="{name}"] > option')
        match = next((each for each in offered if each.value == str(value)), None)
        if isinstance(value, bool):
            field.checked = value
        elif field.matches("[type=radio]"):
            (match or field).checked = True
        elif not field.matches("select") or match:
            field.value = str(value)


def read(root: Element, kind: type[Choices], **tidied: object) -> Choices:
    """Each default says whether its field holds a switch, a number or a text."""

    def value_of(name: str, default: object) -> object:
        field = field_named(root, name)
        if isinstance(default, bool):
            return field.checked
        text = chosen(root, name) if field.matches("[type=radio]") else field.value
        return int(text or 0) if isinstance(default, int) else text

    given = {name: value_of(name, default) for name, default in vars(kind()).items()}
    return codec.decode(kind, given | tidied)


def options(labels: Mapping[str, str]) -> list[Element]:
    """Makes the options of a list, from their labels by value."""
    made = [dom.create("option", text=label) for label in labels.values()]
    for option, value in zip(made, labels, strict=True):
        option.value = value
    return made
