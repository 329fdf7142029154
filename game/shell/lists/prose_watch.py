"""Takes prose out of the list editor, and to the screen of offered words."""

from collections.abc import Callable

from game.browser.dom import Element
from game.core.lists.choices import is_revision
from game.core.lists.gleaning.prose import Prose, is_prose, may_be_prose
from game.shell.lists.offers import Offers
from game.ui.screen import Screen

SHORTEST_PASTE = 50  # characters. Nobody is taken to another screen while typing.


class ProseWatch:
    """`reopen` brings the editor back, and gives it any text that is to be a list after all."""

    def __init__(self, editor: Screen, reopen: Callable[[str], None], *, is_on: bool) -> None:
        self._editor, self._reopen, self._is_on = editor, reopen, is_on
        self._field, self._name = editor.root.find("textarea"), editor.root.find('[name="name"]')
        self._beside: Prose | None = None  # what a file held apart from its words
        self.accept()
        editor.helpers.append(self)

    def accept(self) -> None:
        """Whatever the field holds now is a list."""
        self._accepted = self._field.value
        is_unsure = self._is_on and bool(self._beside or may_be_prose(self._accepted))
        self._editor.root.control("glean").show(is_unsure)

    @property
    def is_pasted(self) -> bool:
        """Says whether the field holds prose, which must not be stored as a draft."""
        text = self._field.value
        return self._is_on and _is_paste(self._accepted, text) and is_prose(text)

    def takes_paste(self) -> bool:
        """The draft stays as it was before the paste."""
        if not self.is_pasted:
            if _is_paste(self._accepted, self._field.value) or not self._field.value:
                self._beside = None
            self.accept()
            return False
        self._offer(Prose(self._name.value, self._field.value), can_be_list=True)
        return True

    def takes_file(self, name: str, text: str, prose: Prose | None) -> bool:
        """`text` is what the file gives the editor, and `prose` is whatever else it holds."""
        title = self._name.value or (prose and prose.title) or name.rpartition(".")[0]
        if prose and not text:
            self._offer(Prose(title, prose.text), can_be_list=False)
        elif self._is_on and is_prose(text):
            self._offer(Prose(title, text), can_be_list=True)
        else:
            self._accepted, self._beside = text, prose and Prose(title, prose.text)
            return False
        return True

    def do_glean(self, _: Element) -> None:
        prose = self._beside or Prose(self._name.value, self._field.value)
        if not self._beside:
            self._field.value = ""
            self._editor.on_input(self._name)  # so that the draft forgets it
        self._offer(prose, can_be_list=not self._beside)

    def _offer(self, prose: Prose, *, can_be_list: bool) -> None:
        app = self._editor.app
        app.router.show(Offers(app, prose, self._reopen if can_be_list else None))


def _is_paste(before: str, after: str) -> bool:
    kept = len(before) if is_revision(before, after) else 0
    return len(after) - kept >= SHORTEST_PASTE
