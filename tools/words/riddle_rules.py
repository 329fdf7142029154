"""What the riddles must be, and the dailies' punchlines."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path

from game.core.dailies.days import date_of, day_number
from game.scramble.rules.punchline.riddles import LONGEST_RIDDLE, Riddle, is_answer
from tools.words.editions import read_schedule
from tools.words.entry_rules import sentence_faults
from tools.words.punchlines import REST_DAYS
from tools.words.riddle_files import punchlines_file, read_punchlines, read_riddles, riddles_file
from tools.words.tables import Fault, place_in

FEWEST_RIDDLES = 500
MOST_WORDS = 3
DAYS_CHECKED = 3 * 366
REASSIGN = "run `python dev.py words punchlines`"


def riddle_faults(folder: Path, today: date) -> Iterator[Fault]:
    """A folder of words need not have riddles."""
    if not riddles_file(folder).exists():
        return
    riddles, lines = read_riddles(folder), dict[str, int]()
    if len(riddles) < FEWEST_RIDDLES:
        cause = f"has {len(riddles)} riddles, and needs {FEWEST_RIDDLES}"
        yield Fault(place_in(riddles_file(folder)), cause)
    for place, riddle in riddles.items():
        causes = list(_faults_of(riddle))
        if (line := lines.setdefault("".join(riddle.words), place.line)) != place.line:
            causes.append(f"is also the answer on line {line}")
        yield from (Fault(place, f"{riddle.answer!r}: {cause}") for cause in causes)
    yield from _day_faults(folder, {each.answer: each for each in riddles.values()}, today)


def _faults_of(riddle: Riddle) -> Iterator[str]:
    if not is_answer(riddle.answer) or len(riddle.words) > MOST_WORDS:
        yield f"is not 1-{MOST_WORDS} words with 6-14 letters A-Z in all"
    elif not riddle.text:
        yield "has no riddle"
    else:
        yield from (f"its riddle {it}" for it in sentence_faults(riddle.text, LONGEST_RIDDLE))
        yield from sentence_faults(riddle.answer, LONGEST_RIDDLE)
        said = " ".join(re.findall("[a-z]+", riddle.text.lower()))
        if f" {' '.join(riddle.words)} " in f" {said} ":
            yield "its riddle holds the answer"


def _day_faults(folder: Path, riddles: Mapping[str, Riddle], today: date) -> Iterator[Fault]:
    listed, schedule = read_punchlines(folder), read_schedule(folder)
    last_used: dict[str, int] = {}
    for day in range(1, day_number(today) + DAYS_CHECKED + 1):
        if day not in listed:
            cause = f"{date_of(day)} has no punchline; {REASSIGN}"
            yield Fault(place_in(punchlines_file(folder)), cause)
            return
        place, answer = listed[day]
        if answer not in riddles:
            yield Fault(place, f"no riddle has the answer {answer!r}; put it back, or {REASSIGN}")
        elif not riddles[answer].fits(schedule.deal_for("scramble", day)):
            yield Fault(place, f"the words of {date_of(day)} cannot spell {answer!r}; {REASSIGN}")
        if answer in last_used and day - last_used[answer] <= REST_DAYS:
            yield Fault(place, f"{answer!r} returns within a year of {date_of(last_used[answer])}")
        last_used[answer] = day
