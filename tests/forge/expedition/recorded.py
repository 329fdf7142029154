"""Whole runs that pin each rulebook. Run as a module, it records those of a new one."""

import hashlib
import json
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from game.forge.rules.board.dealer import dealer_for
from game.forge.rules.challenge import SentRun, daily_setup, read_link, verified, write_link
from game.forge.rules.expedition.daily import ERAS
from game.forge.rules.expedition.rulebook import newest_rulebook
from tests.forge.scenes import WORDS
from tests.saves.fingerprints import state_hash
from tools.balance import expedition

FOLDER = Path(__file__).parent
RECORDED = {
    f"{path.stem} {name}": run
    for path in sorted(FOLDER.glob("recorded-*.json"))
    for name, run in json.loads(path.read_bytes()).items()
}

_MORE = attrgetter(
    *("hero.rules", "hero.improved", "hero.grown", "hero.inks", "hero.slots", "board.marks"),
    *("camp.inks", "camp.is_lucky", "trail.room.kind", "trail.room.holds", "trail.lanes"),
)


def _hashes(runs):
    texts = (json.dumps([state_hash(run), _MORE(run)]) for run in runs)
    return " ".join(hashlib.sha256(text.encode()).hexdigest()[:6] for text in texts)


def _recording(runs):
    last = runs[-1]
    link = write_link(SentRun(last.setup, last.moves))
    return {"ending": last.phase, "score": last.tally.score, "link": link, "hashes": _hashes(runs)}


def replays_as_recorded(recorded):
    challenge = read_link(recorded["link"], WORDS)
    runs = [run for run, _ in verified(challenge, dealer_for(challenge.setup, WORDS))]
    return _recording(runs) | {"link": recorded["link"]} == recorded


def _record():
    setup_for = expedition.setup_for
    trials = {
        "archivist": (expedition.PLANNER, setup_for(3)),
        "courier with bounties": (
            expedition.PLANNER,
            replace(setup_for(4), bounties=("lantern", "quill"), level=2),
        ),
        "stormbinder": (expedition.REGULAR, setup_for(5)),
        "depth 10": (expedition.EXPERT, setup_for(6, depth=10)),
        "gentle": (expedition.NOVICE, setup_for(7, "apprentice")),
        "daily": (expedition.PLANNER, replace(daily_setup(ERAS[-1].first_day, WORDS), edition=1)),
    }
    runs = {
        name: _recording(list(expedition.states(bot, setup, dealer_for(setup, WORDS))))
        for name, (bot, setup) in trials.items()
    }
    with (FOLDER / f"recorded-{newest_rulebook()}.json").open("x", encoding="utf-8") as file:
        json.dump(runs, file, indent=1)


if __name__ == "__main__":
    _record()
