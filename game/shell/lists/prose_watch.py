"""Takes prose out of the list editor, and to the screen of offered words."""

from game.browser.dom import Element
from game.core.lists.choices import is_revision
from game.core.lists.gleaning.prose import Prose, is_prose, may_be_prose
from game.shell.lists.article import OFFERS_ROUTE, Article, held, hold
from game.ui.screen import Screen
from game.ui.widgets import counted

SHORTEST_PASTE = 50  # characters. Nobody is taken to another screen while typing.


class ProseWatch:
    def __init__(self, editor: Screen, *, is_on: bool) -> None:
        self._editor, self._is_on = editor, is_on
        self._field, self._name = editor.root.find("textarea"), editor.root.find('[name="name"]')
        self._beside: Prose | None = None  # what a file held apart from its words
        self._offered = ""
        self.accept()
        editor.helpers.append(self)

    def takes_back(self) -> bool:
        """Puts in the field what the player says is a list after all, or links to the offers."""
        article = held() if self._is_on else None
        if article and article.is_list:
            hold(None)
            self._field.value = article.text
            self.accept()
            return True
        if article:
            about = f"{counted(len(article.ticked), 'word')} ticked, and not yet saved"
            self._editor.root.fill(ticked=about)
            self._editor.root.part("resume").show()
        return False

    def accept(self) -> None:
        """Whatever the field holds now is a list."""
        self._accepted = self._field.value
        is_unsure = self._is_on and bool(self._beside or may_be_prose(self._accepted))
        self._editor.root.control("glean").show(is_unsure)

    @property
    def is_pasted(self) -> bool:
        """Says whether the field holds prose, which must not be stored as a draft."""
        text = self._field.value
        is_new = self._is_on and _is_paste(self._accepted, text)
        return is_new and (text == self._offered or is_prose(text))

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
        self._offered = prose.text
        hold(Article(prose.title, prose.text, can_be_list))
        self._editor.app.router.go(OFFERS_ROUTE)


def _is_paste(before: str, after: str) -> bool:
    kept = len(before) if is_revision(before, after) else 0
    return len(after) - kept >= SHORTEST_PASTE
