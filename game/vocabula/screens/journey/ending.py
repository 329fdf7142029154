"""The card that ends a page: its stars, the spine, and a finished chapter's doodle."""

from game.browser import dom
from game.browser.dom import Element
from game.ui.screen import Screen
from game.ui.words.word_card import Showing, show_word_card
from game.vocabula.rules.journey import wording
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.game import PROGRESS
from game.vocabula.rules.journey.pages import chapter_of
from game.vocabula.rules.journey.puzzle import Puzzle


def ending_card(screen: Screen, book: Book, state: Puzzle) -> Element:
    page, progress = state.page, screen.app.store.read(PROGRESS)
    stars, chapter = progress.record(page.number).stars, chapter_of(page.number)
    card = dom.clone("crossword-ending")
    card.fill(praise=wording.PRAISE[sum(stars)], word=page.spine, clue=book.clues[page.spine])
    card.fill(tally=f"{min(len(state.bonus), page.bonus_target)}/{page.bonus_target}")
    meaning, place = book.meanings[page.spine], card.part("word-card")
    show_word_card(screen, place, page.spine, meaning, showing=Showing.EXAMPLE)
    card.part("stars").set_attribute("data-value", sum(stars))
    for star, is_earned in zip(card.find_all(".ending-stars li"), stars, strict=True):
        star.set_class("earned", is_earned)
        star.fill(verdict="Earned:" if is_earned else "Not yet:")
    card.control("replay").show(not stars.no_ink)
    if progress.is_chapter_finished(chapter):
        card.part("prize").show()
        card.part("doodle").set_attribute("d", book.chapter(chapter).doodle)
    following = progress.next_page(page.number)
    onward = "Next page" if following and chapter_of(following) == chapter else "Next chapter"
    card.fill(next=onward if following else "The whole book is yours!")
    return card
