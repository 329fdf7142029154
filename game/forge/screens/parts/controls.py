"""The control that makes each move at a stop between battles."""

from game.forge.rules.model.moves import Move, Verb

ACTIONS = {
    Verb.ONWARD: "next",
    Verb.OPEN_CHEST: "open-chest",
    Verb.TAKE_RELIC: "take-relic",
    Verb.BUY_RELIC: "buy-relic",
    Verb.BUY_INK: "buy-ink",
    Verb.BUY_HEALING: "buy-healing",
    Verb.BUY_VIGOUR: "buy-vigour",
    Verb.BUY_WHETTING: "buy-whetting",
    Verb.BUY_SLOT: "buy-slot",
    Verb.REROLL: "reroll",
    Verb.ENTER: "door",
    Verb.CHOOSE: "choose",
    Verb.IMPROVE: "improve",
}


def control_for(move: Move) -> str | None:
    """Gives the selector of a move's control, if it has one outside any dialog."""
    if move.verb not in ACTIONS:
        return None
    value = f'[value="{move.picks[0]}"]' if move.picks else ""
    return f'[data-action="{ACTIONS[move.verb]}"]{value}'
