"""An event on the map: its story, and then a bargain or a riddle."""

from game.browser.dom import Element
from game.core.words.letters import fold, is_letters
from game.forge.rules.board.grid import CELLS
from game.forge.rules.expedition import bargains, wording
from game.forge.rules.expedition.encounters import Choice, Trade
from game.forge.rules.model import events
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Hero, Run
from game.forge.screens.parts import art
from game.forge.screens.parts.room import RoomScreen, Stall, ware
from game.forge.screens.parts.running import plays_picked
from game.ui.parts.announcer import announce


class EventScreen(RoomScreen):
    phases = ("event",)

    do_choose = plays_picked(Verb.CHOOSE)

    @staticmethod
    def draw(stall: Stall) -> None:
        root, run = stall.root, stall.run
        event, riddle = bargains.encounter_of(run), bargains.riddle_of(run)
        is_settled = run.visit.is_lucky is not None
        stall.introduce(event.title, event.story, leave="Go on" if is_settled else "Walk away")
        art.draw_icon(root.part("emblem"), event.icon)
        root.control("next").set_class("primary", is_settled)
        root.part("riddle").show(bool(riddle) and not is_settled)
        root.fill(outcome=wording.outcome(run) if is_settled else "")
        root.part("outcome").set_class("unlucky", not run.visit.is_lucky)
        is_asking = not (is_settled or riddle)
        stall.offer(_choice(*each, run.hero) for each in enumerate(event.choices) if is_asking)
        if riddle:
            stakes = wording.terms(event.choices[0], run.hero, is_riddle=True)
            root.fill(question=riddle.question, stakes=stakes)

    def enter(self) -> None:
        self.root.set_attribute("data-screen", "forge-event")
        super().enter()

    def show_move(self, before: Run, caused: list[events.Event]) -> None:
        super().show_move(before, caused)
        announce(wording.outcome(self.run))

    def do_answer(self, form: Element) -> None:
        answer = fold(form.find("input").value.strip())
        if answer and not (is_letters(answer) and len(answer) <= len(CELLS)):
            self.refuse("The answer is a single word, in the letters A to Z.")
        else:
            self.runner.play(Move(Verb.ANSWER, letters=answer))


def _choice(number: int, choice: Choice, hero: Hero) -> Element:
    obstacle, terms = bargains.obstacle(choice, hero), wording.terms(choice, hero)
    card = ware("choose", _sign_for(choice.trade), choice.label, terms, is_open=not obstacle)
    card.fill(note=obstacle)
    card.value = str(number)
    return card


def _sign_for(trade: Trade) -> str:
    """Picks the sign of the chief thing to be gained."""
    gains = {
        "chest": trade.chest,
        "whetting": trade.improves or trade.base_damage > 0,
        "satchel": trade.slots,
        "ink": trade.inks,
        "key": trade.keys > 0,
        "gold": trade.gold > 0,
    }
    return next((sign for sign, is_gained in gains.items() if is_gained), "vigour")
