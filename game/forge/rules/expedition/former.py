"""What rulebook 2 has in place of today's rows and numbers. Its saves and links need it."""

from typing import Any

from game.forge.rules.expedition.depths import DEPTHS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.expedition.tuning import RankScale, Scale, Strength
from game.forge.rules.model.relics import Growth, Perk, Relic
from game.forge.rules.model.spell import Effect, spans_board, strikes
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
    rages_from=7,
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


_TODAY = {
    **DEPTHS,
    **{name: hero.rule for name, hero in HEROES.items()},
    **{name: find.relic for name, find in FINDS.items()},
}


def _was(name: str, **then: Any) -> tuple[str, Relic]:
    return name, _TODAY[name]._replace(**then)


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
    _was("coil", wording="+{percent_each}% for each charged tile. Battles open with four.",
        opens_with=("charge",) * 4),
    _was("iron_boards", perks={Perk.THORNS_PERCENT: 60},
        wording="Wards are {times}, and also strike for {0}%. Strikes are {flaw_times}."),
    _was("atlas", wording="+{plus} for every word. Each strike across the whole board adds {step}.",
        effect=Effect(lambda _: 1, plus=2), growth=Growth(spans_board, plus=1)),
    _was("annuity", wording="{times} for every word. Each foe felled adds {step:step}."),
    _was("debt", wording="{times} for every word. Every win pays {0} less gold."),
    _was("glass_pen", wording="{times} for every word. Foes hit {0}% harder."),
    _was("archivist",
        wording="Five letters or more: +{percent_each}% for each energy you hold. Banks {0} more.",
        flaw=None),
    _was("old_guard", burdens={Perk.ELITE_PERCENT: 25}),
    _was("sharp_teeth", burdens={Perk.FOE_ATTACK_PERCENT: 30}),
    _was("thick_hides", burdens={Perk.FOE_HEALTH_PERCENT: 40}),
    _was("short_tempers", wording="Foes are enraged {0} turns sooner.",
        burdens={Perk.SOONER_RAGE: 2}),
    _was("thin_sleep", burdens={Perk.LESS_HEALING_PERCENT: 50}),
    _was("last_stand", burdens={Perk.KEEPER_PERCENT: 70}),
])
# fmt: on

INK_ROWS = {"quicksilver": INKS["quicksilver"]._replace(text="Swap the letters of any two tiles.")}
