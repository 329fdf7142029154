"""What a start screen says of its occasion, as far as that is the same in every game."""

from typing import Any

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.lists.wordlists import left_out_note
from game.core.play.challenges import MOST_WORDS
from game.core.play.occasions import Challenge, Daily, ListPlay, Occasion
from game.core.play.rivals.tallies import name_of
from game.ui.dailies import daily
from game.ui.parts import effects
from game.ui.screen import Screen
from game.ui.widgets import counted, keep_for


def show(screen: Screen, occasion: Occasion[Any]) -> None:
    match occasion:
        case Daily():
            _show_daily(screen, occasion)
        case ListPlay():
            _show_list(screen.root, occasion)
        case Challenge():
            _show_challenge(screen.root, occasion)
        case _ if "rematch" in occasion.route.query:
            effects.toast("A rematch: play, and then send it")


def _show_daily(screen: Screen, occasion: Daily[Any]) -> None:
    root, attempt = screen.root, occasion.attempt
    root.fill(day=daily.day_title(occasion.day))
    daily.show_panel(screen, occasion.rules.daily, occasion.day)
    if attempt and attempt.finished:
        root.fill(about=f"You scored {attempt.score}{', played late' if attempt.late else ''}.")
        root.control("start").remove()
    elif occasion.day != clock.today():
        root.fill(about=daily.standing(occasion.log, occasion.day))


def _show_list(root: Element, occasion: ListPlay[Any]) -> None:
    word_list, size = occasion.word_list, len(occasion.word_list.playable)
    limit = f", {MOST_WORDS} to a round" if size > MOST_WORDS else ""
    about = f"{counted(size, 'word')}{limit}. {left_out_note(word_list)}"
    keep_for(root, "list")
    root.fill(name=word_list.name, about=about.strip())


def _show_challenge(root: Element, occasion: Challenge[Any]) -> None:
    keep_for(root, "challenge")
    root.fill_or_hide(occasion=occasion.notice)
    if occasion.sender and (name := name_of(occasion.sender.who, occasion.profile.store, "")):
        for heading in root.find_all('[data-part="challenger"]'):
            heading.set_text(f"{name} challenges you")
    if occasion.side_by_side:
        link = dom.create("a", root.control("start").attribute("class"), "See who won")
        link.set_attribute("href", occasion.side_by_side.fragment)
        root.control("start").replace_with(link)
    elif attempt := occasion.attempt:
        root.control("start").set_text("See who won" if attempt.finished else "Resume")
