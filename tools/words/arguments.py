"""Arguments that the word commands share."""

import argparse
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path

from tools.paths import WORDS


def calendar_date(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a real date in the form YYYY-MM-DD")


def count_up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 10 and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most}")
        return int(text)

    return count


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print only JSON")


def add_folder(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--words",
        dest="folder",
        type=Path,
        default=WORDS,
        metavar="DIR",
        help="the folder with pack/, editions/ and topics.csv (default: words/)",
    )
