"""What the end of a run offers beside another like it."""

from typing import Literal, NamedTuple

from game.forge.rules.battle.rulebook import place_of
from game.forge.rules.expedition.progress import MOST_OPENED, Career, next_depth, offers_apprentice
from game.forge.rules.expedition.route import trail_of
from game.forge.rules.expedition.rulebook import can_descend
from game.forge.rules.expedition.wording import how_deep
from game.forge.rules.model.state import Run


class WayOn(NamedTuple):
    action: Literal["go-on", "next-depth", "apprentice"]
    name: str
    text: str
    depth: int = 0


def ways_on(run: Run, career: Career) -> list[WayOn]:
    if not minds_depths(run):
        return []
    ways = []
    if can_descend(run):
        best = f"Your best is {how_deep(career.deepest)}" if career.deepest else "Endless acts"
        ways.append(WayOn("go-on", "Go on", f"{best}. Your win is banked."))
    if depth := next_depth(run, career) or _opened_before_going_on(run, career):
        added = depth - run.setup.depth
        rules = f"{added} more rules" if added > 1 else "one more rule"
        ways.append(WayOn("next-depth", f"Try depth {depth}", f"A new run, under {rules}.", depth))
    if offers_apprentice(run, career):
        ways.append(
            WayOn("apprentice", "Try Apprentice", "Gentler foes, and a check on each word.")
        )
    return ways


def minds_depths(run: Run) -> bool:
    """Only an Expedition of three acts can open a depth."""
    return run.trail is not None and not run.setup.day_rule


def _opened_before_going_on(run: Run, career: Career) -> int | None:
    depth = min(career.depth, run.setup.depth + MOST_OPENED)
    has_opened = trail_of(run).banked and run.setup.difficulty != "apprentice"
    return depth if has_opened and depth > run.setup.depth else None


def descent(run: Run, career: Career) -> str:
    """Says how far a run went after its win, beside the record."""
    if not (run.trail and run.trail.banked):
        return ""
    reached, best = how_deep(place_of(run).square), how_deep(career.deepest)
    if place_of(run).square >= career.deepest:
        return f"Your win stands, and {reached} is your deepest yet."
    return f"Your win stands. You reached {reached}, and your best is {best}."
