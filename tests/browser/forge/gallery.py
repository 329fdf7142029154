"""One run for each screen of WordForge, each as crowded as it can be."""

from dataclasses import replace
from functools import cache

from game.forge.rules.board.grid import Board
from game.forge.rules.classic.relics import RELICS
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Battle, Foe, Setup, Visit
from tests.forge.scenes import TILES, after, facing, finished_run, in_room, scene
from tools.balance.bots import ONWARD, novice

CROWDED = scene(
    Board(TILES, charged=(0, 9), locked=(12, 13), lock_turns=2),
    Foe("mana_sprite", 20, 999, attack=40, guard=25),
    Battle(4, 1, bounty="planet"),
    relics=tuple(RELICS)[:22],
    gold=999,
    keys=3,
    ward=20,
    chain=175,
)
LAST_STAND = replace(CROWDED, hero=CROWDED.hero._replace(health=1, ward=0))
LAST_BATTLE = replace(LAST_STAND, battle=Battle(4, 3, bounty="planet"))
CAMP = scene(phase="camp", camp=Visit(("daisy_chain", "labyrinth", "awl")), gold=45, keys=1)
RICH_CAMP = replace(CAMP, hero=CAMP.hero._replace(gold=999, keys=2))

SEVEN = ("tally_stick", "fulgurite", "live_wire", "brass_corners", "hornbook", "diadem", "patina")
LADEN = {"relics": SEVEN, "slots": 7, "gold": 234, "inks": ("vermilion", "lemon"), "health": 41}
MARKS = ((0, "ruby"), (2, "diamond"), (5, "topaz"), (7, "emerald"), (8, "fire"), (9, "fire"))


@cache
def lost_run():
    return finished_run(novice, Setup(1, "loremaster", ("rook",)))


def _battle():
    """Every line that a battle can have: three acts, an answer, a long rule and a silent relic."""
    board = Board(TILES, (1, 6), (14,), 2, (*MARKS, (12, "fog"), (15, "poison")))
    run = facing("kraken", 2, rules=("archivist",), chain=175, ward=12, **LADEN | {"health": 500})
    hero, foe = run.hero._replace(health=41), run.foe._replace(guard=30, turn=2, phase_began=2)
    return replace(run, hero=hero, foe=foe, board=board, battle=Battle(2, 7))


def _map(*lanes):
    run = after(in_room("rest", **LADEN), ONWARD)
    return replace(run, trail=run.trail._replace(lanes=lanes), battle=Battle(3, max(1, len(lanes))))


_STOCK = Visit(("catchword", "dynamo", "album", "errata"), inks=("lemon", "moonlight"))
_BATTLE = _battle()
LAST_BLOW = replace(facing("wyrm", 3, health=1), battle=Battle(3, 7))
SCENES = {
    "battle": _BATTLE,
    "spoils": after(facing("kraken", 3, **LADEN | {"health": 1}), "plane"),
    "map": _map(0),
    "chest": in_room("chest", camp=Visit(in_chest=("ribbon", "geode", "glass_chain"))),
    "shop": in_room("shop", camp=_STOCK, **LADEN | {"gold": 50}),
    "rest": in_room("rest", **LADEN),
    "vault": in_room("vault"),
    "bargain": in_room("event", "scriptorium", **LADEN),
    "riddle": in_room("event", "guillotine"),
    "outcome": after(in_room("event", "top_shelf"), Move(Verb.CHOOSE, (0,))),
}
LATER_MAPS = {"map of battles": _map(0, 0), "map at the keeper": _map(*[0] * 6)}
