"""Every screen, for the tests that sweep them all. A new screen is one line in `SCREENS`.

The sweeps find a screen's controls by themselves, and any dialog that one of them opens.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.forge.rules.board.grid import Board
from game.forge.rules.classic.relics import RELICS
from game.forge.rules.model.state import Battle, Foe, Visit
from tests.browser.forge import helpers as forge
from tests.browser.forge.gallery import SCENES
from tests.browser.learning.helpers import missed
from tests.browser.player import stored
from tests.browser.scramble import helpers as scramble
from tests.browser.study.helpers import with_every_kind
from tests.browser.vocabula import helpers as vocabula
from tests.browser.vocabula.journey_helpers import with_finished
from tests.forge.scenes import TILES, scene
from tests.saves.released import links_of, storage_of


class Screen(NamedTuple):
    route: str
    storage: Callable[[], dict[str, str]] = dict
    # The way on from the route: actions to press, `type:otter`, `key:Enter` or `wait:1500`.
    steps: str = ""


def run(**how):
    return lambda: forge.storage_with(scene(**how))


def expedition(name):
    return lambda: forge.storage_with(SCENES[name])


ROOMS = (
    "battle",
    "spoils",
    "map",
    "chest",
    "shop",
    "rest",
    "vault",
    "bargain",
    "riddle",
    "outcome",
)
QUESTIONS = ("meet", "choose", "dial", "type")
EXAM = "/study?deck=exam"
LINKS = links_of(1)
ONE_SCRAMBLE = partial(scramble.round_of, "otter")
LONG_SCRAMBLE = partial(scramble.round_of, "elephant", "otter")
SPEED_ROUND = partial(scramble.round_of, "otter", "heron", "stoat", mode="speed")
ONE_VOCABULA = partial(vocabula.round_of, "otter")
LONG_VOCABULA = partial(vocabula.round_of, "elephant", "otter")
DUE_WORDS = partial(missed, "otter", "elephant")
BATTLE = run(
    board=Board(TILES, charged=(0, 9), locked=(12, 13), lock_turns=2),
    foe=Foe("mana_sprite", 20, 999, attack=40, guard=25),
    battle=Battle(4, 3, bounty="planet"),
    relics=tuple(RELICS)[:22],
    gold=999,
    keys=3,
    health=1,
)
CAMP = run(phase="camp", camp=Visit(("daisy_chain", "labyrinth", "awl")), gold=999, keys=2)

SCREENS = {
    "home, with a notice": Screen("/nowhere"),
    "home": Screen("/", storage_of),
    "daily hub": Screen("/daily", storage_of),
    "stats": Screen("/stats", storage_of),
    "settings": Screen("/settings", storage_of),
    "lexicon": Screen("/lexicon", DUE_WORDS),
    "review": Screen("/review", DUE_WORDS),
    "study": Screen("/study", DUE_WORDS),
    "study, a deck": Screen("/study?deck=exam"),
    **{f"study, {kind}": Screen(EXAM, partial(with_every_kind, kind)) for kind in QUESTIONS},
    "study, a verdict": Screen(EXAM, partial(with_every_kind, "dial"), "skip"),
    "study, the end": Screen(EXAM, partial(with_every_kind, "dial"), "quit"),
    "spelling test": Screen("/lists/test?id=8f41a711215b", storage_of),
    "spelling test, a word": Screen("/lists/test?id=8f41a711215b", storage_of, "start"),
    "mark book": Screen("/lists/results?id=8f41a711215b", storage_of),
    "lists": Screen("/lists", storage_of),
    "a list": Screen("/lists/view?id=8f41a711215b", storage_of),
    "a shared list": Screen(LINKS["list"]),
    "a worksheet": Screen("/lists/worksheet?id=8f41a711215b", storage_of),
    "scramble": Screen("/scramble"),
    "scramble, scores": Screen("/scramble/scores", storage_of),
    "scramble, daily": Screen("/scramble/daily"),
    "scramble, list": Screen("/scramble/list?id=8f41a711215b", storage_of),
    "scramble, challenge": Screen(LINKS["scramble"], partial(stored, settings={"untimed": True})),
    "scramble, paused": Screen("/scramble", LONG_SCRAMBLE),
    "scramble, a word": Screen("/scramble", LONG_SCRAMBLE, "resume type:ele"),
    "scramble, speed": Screen("/scramble", SPEED_ROUND, "resume type:otter"),
    "scramble, results": Screen("/scramble", ONE_SCRAMBLE, "resume type:otter submit wait:1500"),
    "vocabula": Screen("/vocabula"),
    "vocabula, daily": Screen("/vocabula/daily"),
    "vocabula, list": Screen("/vocabula/list?id=8f41a711215b", storage_of),
    "vocabula, challenge": Screen(LINKS["vocabula"]),
    "vocabula, paused": Screen("/vocabula", LONG_VOCABULA),
    "vocabula, a word": Screen("/vocabula", LONG_VOCABULA, "resume type:ele"),
    "vocabula, a card": Screen("/vocabula", LONG_VOCABULA, "resume skip"),
    "vocabula, results": Screen("/vocabula", ONE_VOCABULA, "resume skip next"),
    "journey": Screen("/vocabula/journey", partial(with_finished, range(1, 4))),
    "journey, a page": Screen("/vocabula/journey?page=1"),
    "journey, an ending": Screen("/vocabula/journey?page=1", partial(with_finished, [1])),
    "forge": Screen("/forge"),
    "forge, daily": Screen("/forge/daily"),
    "forge, challenge": Screen(LINKS["forge"]),
    "forge, replay": Screen(LINKS["forge"], steps="watch"),
    "forge, battle": Screen("/forge", BATTLE, "type:planets"),
    "forge, spoils": Screen("/forge", BATTLE, "type:planets confirm"),
    "forge, camp": Screen("/forge", CAMP),
    "forge, chest": Screen("/forge", CAMP, "open-chest"),
    "forge, end": Screen("/forge", BATTLE, "end-turn"),
    **{f"expedition, {name}": Screen("/forge", expedition(name)) for name in ROOMS},
}
