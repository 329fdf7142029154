"""`python dev.py daily`: the words that the dailies deal."""

import argparse
import json
from datetime import date

from game.core.dailies.days import date_of, day_number
from tools.errors import CommandError
from tools.paths import WORDS
from tools.words.arguments import add_json, calendar_date, count_up_to
from tools.words.data import live_schedule
from tools.words.editions import DEALING_GAMES
from tools.words.pack_files import read_pack

MOST_DAYS = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("date", type=calendar_date, metavar="YYYY-MM-DD")
    parser.add_argument(
        "--days", type=count_up_to(MOST_DAYS), default=1, metavar="N", help="default: 1"
    )
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    days = range(day_number(args.date), day_number(args.date) + args.days)
    if days[-1] > day_number(date.max):
        raise CommandError(f"That runs past {date.max}, the last date that can be written.")
    schedule = live_schedule(read_pack(WORDS))
    dealt = {
        str(date_of(day)): {game.name: schedule.deal_for(game.name, day) for game in DEALING_GAMES}
        for day in days
    }
    if args.json:
        print(json.dumps([{"date": when, **words} for when, words in dealt.items()]))
        return 0
    for when, words in dealt.items():
        lines = (f"{game.title}: {' '.join(words[game.name])}" for game in DEALING_GAMES)
        print(f"{when}  " + f"\n{'':12}".join(lines))
    return 0
