"""The shelf has a box for each course, which says what waits in it."""

from game.browser import dom
from game.browser.dom import Element
from game.core.learning import courses
from game.core.learning.courses import COURSES, LEXICON
from game.core.learning.progress import StudyProgress
from game.core.lists.wordlists import LISTS
from game.core.saves.store import Store
from game.core.words.decks import DECKS
from game.study.screens.mastery import draw_shares
from game.ui.widgets import counted


def draw_shelf(root: Element, store: Store, progress: StudyProgress, current: str = "") -> None:
    """The root must include the part `study/shelf`."""
    own = [f"id={list_id}" for list_id in store.read(LISTS)]
    names = [*(f"deck={deck}" for deck in DECKS), *own, LEXICON]
    root.part("shelf").set_children(*(_box(name, store, progress, current) for name in names))


def audience_of(course: str, store: Store) -> str:
    if deck := courses.deck_of(course):
        return DECKS[deck].audience
    if word_list := courses.list_of(course, store):
        return f"Your list · {counted(len(word_list.words), 'word')}"
    return "From all your games"


def _box(course: str, store: Store, progress: StudyProgress, current: str) -> Element:
    box, news = dom.clone("study-box"), ""
    link = box.find("a")
    link.set_attribute("href", f"#/study?{course}")
    link.set_attribute("data-deck", courses.deck_of(course) or "own")
    link.set_attribute("aria-current", "true" if course == current else None)
    if course in store.read(COURSES):
        work = progress.workload(course)
        news = "Carry on" if work.is_under_way else str(work)
    elif progress.records:
        news = str(progress.workload(course)._replace(new=[]))
    box.fill(title=progress.title(course), detail=news or audience_of(course, store))
    box.set_class("waiting", bool(news))
    draw_shares(link, progress.mastery(course))
    return box
