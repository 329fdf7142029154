"""Gives each daily of Scramble a riddle that its ten words can spell."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path

from game.core.dailies.days import date_of, day_number
from game.core.rng import Rng
from game.core.words.schedule import Schedule
from game.scramble.rules.punchline.riddles import Riddle, letters_of
from tools.errors import CommandError
from tools.words.editions import NOTICE_DAYS, read_schedule
from tools.words.riddle_files import read_punchlines, usable_riddles, write_punchlines

REST_DAYS = 366  # A riddle does not return within a year, even a leap one.
DAYS_ASSIGNED = 10 * 366


def assign_punchlines(folder: Path, today: date) -> range:
    """Chooses anew for the days that nobody can have been given yet, and says which they are."""
    listed, now = read_punchlines(folder), day_number(today)
    kept = {day: answer for day, (_, answer) in listed.items() if day < now + NOTICE_DAYS}
    days = range(max(kept, default=0) + 1, now + DAYS_ASSIGNED)
    write_punchlines(folder, _assigned(usable_riddles(folder), read_schedule(folder), kept, days))
    return days


def _assigned(
    riddles: Sequence[Riddle], schedule: Schedule, kept: Mapping[int, str], days: range
) -> dict[int, str]:
    needs = {riddle.answer: letters_of(riddle.words) for riddle in riddles}
    held = {day: letters_of(schedule.deal_for("scramble", day)) for day in days}
    fitting = {day: [each for each in needs if needs[each] <= held[day]] for day in days}
    chances = Counter(answer for answers in fitting.values() for answer in answers)
    answers, last_used = dict(kept), {answer: day for day, answer in sorted(kept.items())}
    for day in days:
        rested = [
            it for it in fitting[day] if it not in last_used or day - last_used[it] > REST_DAYS
        ]
        if not rested:
            raise CommandError(f"No rested riddle fits the daily of {date_of(day)}. Write more.")
        # An answer that seldom fits is favoured, which saves the easy ones for the awkward days.
        rng = Rng.of("punchline", day)
        answers[day] = min(rested, key=lambda answer: chances[answer] * rng.fraction())
        last_used[answers[day]] = day
    return answers
