"""Expedition's rooms and bargains, in words."""

from game.forge.rules.expedition import bargains, satchel, tuning
from game.forge.rules.expedition.encounters import ENCOUNTERS, Choice, Trade
from game.forge.rules.model.catalogue import ALL_CREATURES, ALL_RELICS
from game.forge.rules.model.state import Hero, Room, RoomKind, Run, Setup

_ROOMS: dict[RoomKind, tuple[str, str]] = {
    "shop": ("Bookseller", "Relics, inks and healing, for gold."),
    "rest": ("Rest", "Heal, or improve a relic."),
    "vault": ("Vault", "A fine relic and gold, for a key."),
}
_CHESTS = {"plain": "a relic", "fine": "a fine relic", "grand": "a splendid relic"}


def title(setup: Setup) -> str:
    difficulty = setup.difficulty.title() if setup.difficulty != "archivist" else ""
    depth = f"Depth {setup.depth}" if setup.depth else ""
    return " · ".join(filter(None, ["Expedition", difficulty, depth]))


def room_name(room: Room) -> str:
    if room.kind == "event":
        return ENCOUNTERS[room.holds].title
    return _ROOMS[room.kind][0] if room.kind in _ROOMS else ALL_CREATURES[room.holds].name


def room_text(room: Room) -> str:
    if room.kind == "event":
        return "A riddle, for a prize." if ENCOUNTERS[room.holds].riddles else "A bargain."
    if room.kind in _ROOMS:
        return _ROOMS[room.kind][1]
    trait = ALL_CREATURES[room.holds].trait.text_on(1)
    return f"Elite, with a relic. {trait}" if room.kind == "elite" else trait


def improvement(relic: str, hero: Hero) -> str:
    """Returns the relic's text, with each number that would change shown before and after."""
    now, then = hero.relic(relic).text, hero._replace(improved=(relic,)).relic(relic).text
    pairs = zip(now.split(), then.split(), strict=True)
    return " ".join(
        new if old == new else f"{old.rstrip('.,')}\xa0→\xa0{new}" for old, new in pairs
    )


def terms(choice: Choice, hero: Hero, is_riddle: bool = False) -> str:
    gain = _trade(choice.trade, hero)
    if choice.otherwise is None:
        return f"{gain[0].upper()}{gain[1:]}."
    loss = _trade(choice.otherwise, hero)
    return f"If right: {gain}. If wrong: {loss}." if is_riddle else f"Even odds: {gain}, or {loss}."


def outcome(run: Run) -> str:
    """Says how the event in this room has turned out."""
    choices, riddle = bargains.encounter_of(run).choices, bargains.riddle_of(run)
    choice, is_lucky = choices[run.visit.choice % len(choices)], run.visit.is_lucky
    result = _trade(choice.trade if is_lucky else choice.otherwise or Trade())
    if riddle:
        answer = riddle.answers.split()[0].upper()
        return f"Right! You {result}." if is_lucky else f"The answer was {answer}. You {result}."
    luck = "Fortune smiles." if is_lucky else "Bad luck."
    return f"{luck} You {result}." if choice.otherwise else f"You {result}."


def _trade(trade: Trade, hero: Hero | None = None) -> str:
    """Puts a trade in words. Given the hero before it, this names the relics affected."""
    taken = hero and bargains.relic_taken(trade, hero)
    improved = satchel.improvable(hero)[: trade.improves] if hero else []
    amounts = {
        "health": trade.health,
        "full health": trade.most_health,
        "gold": trade.gold,
        "key": trade.keys,
        "base damage": trade.base_damage,
        "relic slot": trade.slots,
    }
    losses = [f"{-amount} {what}" for what, amount in amounts.items() if amount < 0]
    gains = [f"{amount} {what}" for what, amount in amounts.items() if amount > 0]
    bettered = [ALL_RELICS[relic].name for relic in improved]
    if trade.takes:
        losses.append(ALL_RELICS[taken].name if taken else "a relic")
    if trade.inks:
        gains.append(f"inks, up to the {tuning.MOST_INKS} you can carry")
    if trade.chest:
        gains.append(_CHESTS[trade.chest])
    if trade.improves and not bettered:
        bettered = ["a relic" if trade.improves == 1 else "your oldest relics"]
    clauses = {"lose": losses, "gain": gains, "improve": bettered}
    return ", and ".join(f"{verb} {' and '.join(what)}" for verb, what in clauses.items() if what)
