"""What rulebook 2 has in place of today's rows and numbers. Its saves and links need it."""

from typing import Any

from game.forge.rules.expedition.depths import DEPTHS
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.expedition.tuning import RankScale, Scale, Strength
from game.forge.rules.model.relics import Perk, Relic
from game.forge.rules.model.spell import Effect, strikes
from game.forge.rules.model.state import RoomKind
from game.forge.rules.model.tuning import Difficulty

SCALE = Scale(
    acts=(Strength(78, 12), Strength(205, 19), Strength(440, 27)),
    ranks={
        "lesser": RankScale(100, 100, gold=18),
        "elite": RankScale(165, 115, gold=30),
        "keeper": RankScale(225, 105, gold=45),
    },
    difficulties={
        "apprentice": Difficulty(45, 35, gifts=("lorgnette",)),
        "archivist": Difficulty(100, 100),
        "loremaster": Difficulty(190, 140),
    },
    row_rise=6,
    daily_percent=125,
)

# Each place in a row of the map offers the kinds that it may be.
ROWS: tuple[tuple[tuple[RoomKind, ...], ...], ...] = (
    (("lesser",),),
    (("event",), ("vault",), ("event", "shop")),
    (("lesser",), ("lesser",), ("elite",)),
    (("lesser",), ("shop",), ("event", "event", "rest")),
    (("lesser",), ("lesser",), ("elite",)),
    (("rest",), ("shop",)),
    (("keeper",),),
)


def _was(name: str, **then: Any) -> tuple[str, Relic]:
    return name, (DEPTHS.get(name) or FINDS[name].relic)._replace(**then)


# fmt: off
RELICS = dict([
    _was("gerund", wording="Battles open with ING on the board, unless a long bounty fills it. "
        "{times} if it ends in ING."),
    _was("ligature", wording="Battles open with LL on the board, unless a long bounty fills it. "
        "{times} with a double letter."),
    _was("preface", wording="Battles open with the chain {0:step} higher, up to its limit.",
        perks={Perk.OPENING_CHAIN: 100}),
    _was("bramble", wording="Wards also strike for {0}%."),
    _was("bookend", wording="Strikes gain {plus} for every five ward you hold, up to 100.",
        effect=Effect(strikes(lambda s: min(s.moment.ward, 100) // 5), plus=3)),
    _was("iron_boards",
        wording="Wards are {times}, and also strike for {0}%. Strikes are {flaw_times}."),
    _was("annuity", wording="{times} for every word. Each foe felled adds {step:step}."),
    _was("debt", wording="{times} for every word. Every win pays {0} less gold."),
    _was("glass_pen", wording="{times} for every word. Foes hit {0}% harder."),
])
# fmt: on

INK_ROWS = {"quicksilver": INKS["quicksilver"]._replace(text="Swap the letters of any two tiles.")}
