"""One run for each screen of an Expedition, each as crowded as it can be."""

from dataclasses import replace

from game.forge.rules.board.grid import Board
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Battle, Room, Visit
from tests.forge.scenes import TILES, after, fighting, in_room
from tools.balance.bots import ONWARD

SEVEN = ("tally_stick", "fulgurite", "live_wire", "brass_corners", "hornbook", "diadem", "patina")
LADEN = {"relics": SEVEN, "slots": 7, "gold": 234, "inks": ("vermilion", "lemon"), "health": 41}
MARKS = ((0, "ruby"), (2, "diamond"), (5, "topaz"), (7, "emerald"), (8, "fire"), (9, "fire"))


def _battle():
    board = Board(TILES, (1, 6), (14,), 2, (*MARKS, (12, "fog"), (15, "poison")))
    run = fighting("kraken", board, rules=("archivist",), chain=175, ward=12, **LADEN)
    trail = run.trail._replace(room=Room("keeper", "kraken"), lanes=(0, 1, 1, 1, 1, 1, 0))
    return replace(run, trail=trail, battle=Battle(2, 7), foe=run.foe._replace(guard=30))


def _map(*lanes):
    run = after(in_room("rest", **LADEN), ONWARD)
    return replace(run, trail=run.trail._replace(lanes=lanes), battle=Battle(3, max(1, len(lanes))))


_STOCK = Visit(("catchword", "dynamo", "album", "errata"), inks=("lemon", "moonlight"))
_BATTLE = _battle()
SCENES = {
    "battle": _BATTLE,
    "spoils": after(replace(_BATTLE, foe=_BATTLE.foe._replace(health=1)), "plane"),
    "map": _map(0),
    "map of battles": _map(0, 1),
    "map at the keeper": _map(0, 1, 1, 1, 1, 1),
    "chest": in_room("chest", camp=Visit(in_chest=("ribbon", "geode", "glass_chain"))),
    "shop": in_room("shop", camp=_STOCK, **LADEN | {"gold": 40}),
    "rest": in_room("rest", **LADEN),
    "vault": in_room("vault"),
    "bargain": in_room("event", "scriptorium", **LADEN),
    "riddle": in_room("event", "guillotine"),
    "outcome": after(in_room("event", "top_shelf"), Move(Verb.CHOOSE, (0,))),
}
