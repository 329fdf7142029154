"""What a full grid shows: a card with the stars and the spine, or the like round the dial."""

from game.browser import dom
from game.browser.dom import Element
from game.ui.screen import Screen
from game.ui.words.word_card import Showing, show_word_card
from game.vocabula.rules.journey import wording
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.game import offers_sharp
from game.vocabula.rules.journey.pages import chapter_of
from game.vocabula.rules.journey.puzzle import Puzzle
from game.vocabula.rules.journey.saves import CHOICES, PROGRESS
from game.vocabula.screens.journey.addresses import chapter_address


def card(screen: Screen, book: Book, state: Puzzle) -> Element:
    page, progress = state.page, screen.app.store.read(PROGRESS)
    record = progress.record(page.number)
    made = _with_awards("crossword-ending", screen, book, state)
    stars = record.stars
    made.fill(praise=wording.PRAISE[sum(stars)], word=page.spine, clue=book.clues[page.spine])
    made.fill(tally=f"{min(len(state.bonus), page.bonus_target)}/{page.bonus_target}")
    meaning, place = book.meanings[page.spine], made.part("word-card")
    show_word_card(screen, place, page.spine, meaning, showing=Showing.EXAMPLE)
    for star, is_earned in zip(made.find_all(".ending-stars li"), stars, strict=False):
        star.set_class("earned", is_earned)
        star.fill(verdict="Earned:" if is_earned else "Not yet:")
    wants_seal = screen.app.store.read(CHOICES).is_sharp and not record.is_sealed
    made.control("replay").show(wants_seal or not stars.no_ink)
    following = progress.next_page(page.number)
    is_near = following and chapter_of(following) == chapter_of(page.number)
    onward = "Next page" if is_near else "Next chapter"
    made.fill(next=onward if following else "The whole book is yours!")
    return made


def corners(screen: Screen, book: Book, state: Puzzle) -> Element:
    made = _with_awards("crossword-corners", screen, book, state)
    record = screen.app.store.read(PROGRESS).record(state.page.number)
    made.control("ending").set_attribute("data-stars", sum(record.stars))
    made.fill(awards=wording.awards(record))
    return made


def _with_awards(template: str, screen: Screen, book: Book, state: Puzzle) -> Element:
    made, progress = dom.clone(template), screen.app.store.read(PROGRESS)
    record, chapter = progress.record(state.page.number), chapter_of(state.page.number)
    made.part("stars").set_attribute("data-value", sum(record.stars))
    made.part("seal").show(record.is_sealed)
    made.control("offer-sharp").show(offers_sharp(screen.app.store))
    if progress.is_chapter_finished(chapter):
        made.part("prize").show()
        made.part("prize").set_attribute("href", chapter_address(chapter))
        made.part("doodle").set_attribute("d", book.chapter(chapter).doodle)
    return made
