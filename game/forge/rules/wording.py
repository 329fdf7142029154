"""The rules in words, for the eye and for a screen reader."""

from game.forge.rules import events, foes, tuning
from game.forge.rules.catalogue import ALL_CREATURES, ALL_RELICS
from game.forge.rules.creatures import Act, Kind
from game.forge.rules.damage import Preview, Worth
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.floors import FLOORS
from game.forge.rules.grid import CELLS, GEMS, Board, spelled
from game.forge.rules.places import place_of, stage_of
from game.forge.rules.state import Run, Setup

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
    "burn": ("Ignite", " tiles", "set {} tiles alight"),
    "scorch": ("Fire", "", "burn you for {} with the tiles left alight"),
    "hide": ("Hide", " tiles", "hide {} tiles"),
    "steal": ("Steal", " vowels", "steal {} vowels"),
    "poison": ("Poison", " row", "poison {} row"),
    "sever": ("Break chain", "", "break your chain"),
}
_DEEDS: dict[Kind, str] = {
    "guard": "It raises a guard of {}.",
    "lock": "It locks {} tiles.",
    "drain": "It drains {} energy.",
    "empower": "It gains {} attack.",
    "heal": "It heals {}.",
    "wind_up": "It winds up a blow of {}.",
    "burn": "It sets {} tiles alight: cast them, or they will burn you.",
    "hide": "It hides {} tiles. Trace one to see it.",
    "steal": "It steals {} vowels.",
    "poison": "It poisons a row: each of those tiles costs health.",
    "sever": "It breaks your chain.",
}
_GEMS = {
    "topaz": f"A topaz forms: cast it for {tuning.TOPAZ_GOLD} gold.",
    "emerald": f"An emerald forms: cast it to heal {tuning.EMERALD_HEALTH}.",
    "ruby": f"A ruby forms: it adds {tuning.RUBY_PERCENT}% to a word.",
    "diamond": "A diamond forms: it can be any letter.",
}
LONGEST_WORKING = 80  # characters; beyond that the terms go unnamed
_PRAISE = {6: "Splendid", 7: "Masterful", 8: "Magnificent", 9: "Legendary"}


def times(percent: int) -> str:
    return f"×{percent / 100:g}"


def foe_name(run: Run) -> str:
    name = ALL_CREATURES[run.foe.creature].name
    return name if run.trail or run.room.kind == "keeper" else f"Lesser {name}"


def figure(act: Act) -> str:
    if act.kind == "sever":
        return ""
    if act.kind == "empower":
        return f"+{act.amount}"
    return f"{act.amount}×{act.hits}" if act.hits > 1 else str(act.amount)


def intent_parts(act: Act) -> tuple[str, str, str]:
    label, unit, _ = _INTENTS[act.kind]
    return label, figure(act), unit


def prospect(run: Run) -> str:
    """All that a player must know to choose a move."""
    hero, foe = run.hero, run.foe
    acts = foes.intent(foe, run.board)
    plans = " and ".join(_INTENTS[act.kind][2].format(figure(act)) for act in acts)
    guard = f" and {foe.guard} guard" if foe.guard else ""
    ward = f", {hero.ward} ward" if hero.ward else ""
    return (
        f"{foe_name(run)} has {foe.health} health{guard}, and will {plans}. "
        f"You have {hero.health} health{ward} and {hero.energy} energy."
    )


def omen(run: Run) -> str:
    """The heading over the intent: what matters most about it."""
    threat, ward = foes.threat(run.foe, run.board), run.hero.ward
    omens = {
        "A killing blow": is_doomed(run),
        "Warded in full": 0 < threat <= ward,
        f"{threat - ward} gets through": 0 < ward < threat,
        "Enraged": foes.is_enraged(run.foe),
        "Enraged next turn": run.foe.turn + 1 == run.foe.rages_from,
    }
    return next((text for text, applies in omens.items() if applies), "Its next move")


def is_doomed(run: Run) -> bool:
    return foes.threat(run.foe, run.board) - run.hero.ward >= run.hero.health


def praise(word: str) -> str:
    return _PRAISE.get(min(len(word), max(_PRAISE)), "")


def tiles_of(board: Board) -> str:
    """For a screen reader, which would run the letters together without the commas."""
    hidden = board.marked("fog")
    return ", ".join("hidden" if at in hidden else spelled(board.tiles[at]).title() for at in CELLS)


def working(shown: Preview) -> str:
    """`(4 base + 7 length) ×1.25 chain`, unbreakable within a term."""
    named = _working(shown.worth, "{} {}")
    return named if len(named) <= LONGEST_WORKING else _working(shown.worth, "{}")


def _working(worth: Worth, term: str) -> str:
    bonuses, percentages, *_ = worth
    added = " + ".join(_unbroken(term.format(amount, name)) for name, amount in bonuses)
    factors = "".join(" " + _unbroken(term.format(times(by), name)) for name, by in percentages)
    return f"({added}){factors}" if factors and len(bonuses) > 1 else added + factors


def count_up(worth: Worth) -> list[tuple[str, str, int]]:
    """Each term's name and figure, with the total so far. The last total is the power."""
    steps, total, scale = [], 0, 1
    for name, amount in worth.bonuses:
        total += amount
        steps.append((name, f"+{amount}", total))
    for name, amount in worth.percentages:
        total, scale = total * amount, scale * 100
        steps.append((name, times(amount), max(1, total // scale)))
    return steps


def _unbroken(term: str) -> str:
    return term.replace(" ", "\xa0")


def cautions(run: Run, shown: Preview) -> list[str]:
    """What else a strike would do, the most pressing first."""
    gem = next((gem for gem in reversed(GEMS) if gem in shown.leaves), "")
    notes = {
        f"Needs {shown.cost} energy": shown.cost > run.hero.energy,
        "Ends the chain": shown.chain < run.hero.chain,
        "Lethal": shown.damage - shown.absorbed >= run.foe.health,
        "Shatters guard": shown.shatters_guard,
        f"Guard takes {shown.absorbed}": shown.absorbed,
        "Breaks locks": run.board.locked and len(shown.word) >= tuning.LOCK_BREAKING_LENGTH,
        f"Costs {shown.hurt} health": shown.hurt,
        f"+{shown.ward} ward": shown.ward,
        f"+{shown.heal} health": shown.heal,
        f"+{shown.gold} gold": shown.gold,
        f"+{shown.refund} energy": shown.refund,
        f"Leaves {gem}": gem,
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
            return f"{ALL_CREATURES[creature].name} rises in its place."
        case events.HeroFell():
            return "You fall."
        case events.Hurt(amount):
            return f"You lose {amount} health."
        case events.Grew(relic):
            return f"{ALL_RELICS[relic].name} grows."
        case events.GemLeft(gem):
            return _GEMS[gem]
        case events.InkUsed(ink):
            return f"{INKS[ink].name} ink."
        case events.Gained(name):
            return f"You gain {name}."
    return ""


def occasion(setup: Setup) -> str:
    difficulty = tuning.DIFFICULTIES[setup.difficulty].name
    if not setup.is_expedition:
        return difficulty
    notes = [difficulty] * (setup.difficulty != "archivist")
    return " · ".join(["Expedition", *notes, *[f"Depth {setup.depth}"] * bool(setup.depth)])


def fate(run: Run) -> str:
    where = f"in {place_of(run).hall.replace('The', 'the')}" if run.trail else f"on {stage_of(run)}"
    if run.phase == "victory":
        return f"{foe_name(run)} is undone, and the library remembers."
    if run.phase != "defeat":
        return f"You turned back {where}."
    return f"Slain {where} by {_with_article(foe_name(run))}."


def _with_article(name: str) -> str:
    if name.startswith("The "):
        return f"the {name[4:]}"
    return f"a {name}" if name.startswith("Lesser") else f"the {name}"


def summary(run: Run, title: str) -> str:
    """For sharing. It names no word, since a daily's boards are everyone's."""
    tally, (floor, wave, *_), lost = run.tally, run.battle, run.phase != "victory"
    if run.trail:
        rooms = place_of(run).steps
        cleared = (floor - 1) * rooms + wave - lost
        track = ("🟨" * cleared + "💀" * lost).ljust(rooms * run.setup.acts, "⬛")
        track = "\n".join(track[start : start + rooms] for start in range(0, len(track), rooms))
    else:
        track = ("🟨" * (floor - lost) + "💀" * lost).ljust(len(FLOORS), "⬛")
    return f"WordForge · {title}\n{track}\n{tally.score:,} points · best word {tally.best_power}"
