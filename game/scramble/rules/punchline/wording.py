"""What the punchline says."""

from game.scramble.rules.punchline.moves import Punchline

NOT_QUITE = "Not quite. Tap a letter to take it back."
GIVING_UP = "You will see the answer, and win no crown for this day. Your score stays."


def verdict(state: Punchline) -> str:
    if state.is_solved:
        return "You got it! The crown is yours."
    if state.is_finished:
        return "Groan! No crown this time."
    return NOT_QUITE if state.is_wrong else ""


def summary(state: Punchline) -> str:
    """The summary is for sharing, so it tells neither the riddle nor its answer."""
    if not state.is_solved:
        return "Punchline missed" if state.is_finished else "Punchline still unsolved"
    hints = len(state.tiles.hinted)
    helped = {0: "", 1: " with 1 hint"}.get(hints, f" with {hints} hints")
    return f"👑 Punchline solved{helped}"
