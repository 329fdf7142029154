"""The rules in words, for the eye and for a screen reader."""

from game.forge.rules import events, foes, tuning
from game.forge.rules.creatures import CREATURES, Act, Kind
from game.forge.rules.damage import Preview
from game.forge.rules.floors import FLOORS
from game.forge.rules.state import Run

# A label, what follows the number, and the same as a clause.
_INTENTS: dict[Kind, tuple[str, str, str]] = {
    "attack": ("Attack", "", "attack for {}"),
    "heavy": ("Heavy blow", "", "deal a heavy blow of {}"),
    "guard": ("Guard", "", "guard against {}"),
    "lock": ("Lock", " tiles", "lock {} tiles"),
    "drain": ("Drain", " energy", "drain {} energy"),
    "empower": ("Empower", "", "gain {} attack"),
    "heal": ("Heal", "", "heal {}"),
    "wind_up": ("Wind up", " next turn", "wind up a blow of {} for next turn"),
}
_DEEDS: dict[Kind, str] = {
    "guard": "It raises a guard of {}.",
    "lock": "It locks {} tiles.",
    "drain": "It drains {} energy.",
    "empower": "It gains {} attack.",
    "heal": "It heals {}.",
    "wind_up": "It winds up a blow of {}.",
}
_PRAISE = {6: "Splendid", 7: "Masterful", 8: "Magnificent", 9: "Legendary"}


def times(percent: int) -> str:
    return f"×{percent / 100:g}"


def foe_name(run: Run) -> str:
    name = CREATURES[run.foe.creature].name
    return name if run.battle.wave == tuning.WAVES else f"Lesser {name}"


def figure(act: Act) -> str:
    if act.kind == "empower":
        return f"+{act.amount}"
    return f"{act.amount}×{act.hits}" if act.hits > 1 else str(act.amount)


def intent_parts(act: Act) -> tuple[str, str, str]:
    label, unit, _ = _INTENTS[act.kind]
    return label, figure(act), unit


def prospect(run: Run) -> str:
    """All that a player must know to choose a move."""
    hero, foe = run.hero, run.foe
    plans = " and ".join(_INTENTS[act.kind][2].format(figure(act)) for act in foes.intent(foe))
    guard = f" and {foe.guard} guard" if foe.guard else ""
    ward = f", {hero.ward} ward" if hero.ward else ""
    return (
        f"{foe_name(run)} has {foe.health} health{guard}, and will {plans}. "
        f"You have {hero.health} health{ward} and {hero.energy} energy."
    )


def omen(run: Run) -> str:
    """The heading over the intent: what matters most about it."""
    threat, ward = foes.threat(run.foe), run.hero.ward
    omens = {
        "A killing blow": is_doomed(run),
        "Warded in full": 0 < threat <= ward,
        f"{threat - ward} gets through": 0 < ward < threat,
        "Enraged": foes.is_enraged(run.foe),
        "Enraged next turn": run.foe.turn + 1 == tuning.ENRAGED_FROM_TURN,
    }
    return next((text for text, applies in omens.items() if applies), "Its next move")


def is_doomed(run: Run) -> bool:
    return foes.threat(run.foe) - run.hero.ward >= run.hero.health


def praise(word: str) -> str:
    return _PRAISE.get(min(len(word), max(_PRAISE)), "")


def working(shown: Preview) -> str:
    """`(4 base + 7 length) ×1.25 chain`, unbreakable within a term."""
    bonuses, percentages, *_ = shown.worth
    added = " + ".join(_unbroken(f"{amount} {name}") for name, amount in bonuses)
    factors = "".join(" " + _unbroken(f"{times(amount)} {name}") for name, amount in percentages)
    return f"({added}){factors}" if factors and len(bonuses) > 1 else added + factors


def _unbroken(term: str) -> str:
    return term.replace(" ", "\xa0")


def cautions(run: Run, shown: Preview) -> list[str]:
    """What else a strike would do, the most pressing first."""
    notes = {
        f"Needs {shown.cost} energy": shown.cost > run.hero.energy,
        "Ends the chain": shown.chain < run.hero.chain,
        "Lethal": shown.damage - shown.absorbed >= run.foe.health,
        "Shatters guard": shown.shatters_guard,
        f"Guard takes {shown.absorbed}": shown.absorbed,
        "Breaks locks": run.board.locked and len(shown.word) >= tuning.LOCK_BREAKING_LENGTH,
        f"+{shown.ward} ward": shown.ward,
        f"+{shown.heal} health": shown.heal,
        f"+{shown.gold} gold": shown.gold,
    }
    return [note for note, applies in notes.items() if applies]


def told(caused: list[events.Event]) -> str:
    return " ".join(filter(None, map(_sentence, caused)))


def _sentence(event: events.Event) -> str:
    match event:
        case events.WordCast(word):
            return f"{word.upper()}!"
        case events.Fizzled(letters):
            return f"{letters.upper()} is not a word. Its tiles are charged."
        case events.Struck(damage, absorbed):
            return f"{damage} damage{f', {absorbed} of it to the guard' if absorbed else ''}."
        case events.Warded(amount):
            return f"{amount} ward."
        case events.Healed(amount):
            return f"You heal {amount}."
        case events.GuardBroken():
            return "The guard shatters."
        case events.LocksBroken():
            return "The locks shatter."
        case events.Dealt(is_free):
            return "The board had run dry, so here is a new one." if is_free else "A new board."
        case events.KeyFound():
            return "So long a word earns a key."
        case events.BountyClaimed(_, gold):
            return f"Bounty claimed: {gold} gold."
        case events.FoeActed(act, _) if act.kind in _DEEDS:
            return _DEEDS[act.kind].format(act.amount)
        case events.FoeActed(_, wound):
            return f"You are hit for {wound}." if wound else "Your ward takes the blow."
        case events.FoeFell():
            return "It falls."
        case events.FoeRose(creature):
            return f"{CREATURES[creature].name} rises in its place."
        case events.HeroFell():
            return "You fall."
        case events.Gained(name):
            return f"You gain {name}."
    return ""


def fate(run: Run) -> str:
    if run.phase == "victory":
        return "The Unwritten is undone, and the library remembers."
    if not run.is_over:
        return f"You turned back on floor {run.battle.floor}."
    return f"Slain on floor {run.battle.floor} by {_with_article(foe_name(run))}."


def _with_article(name: str) -> str:
    if name.startswith("The "):
        return f"the {name[4:]}"
    return f"a {name}" if name.startswith("Lesser") else f"the {name}"


def summary(run: Run, title: str) -> str:
    """For sharing. It names no word, since a daily's boards are everyone's."""
    cleared = run.battle.floor - (run.phase != "victory")
    floors = ("🟨" * cleared + "💀").ljust(len(FLOORS), "⬛")[: len(FLOORS)]
    tally = run.tally
    return f"WordForge · {title}\n{floors}\n{tally.score:,} points · best word {tally.best_power}"
