"""`python dev.py lists parse`: what the lists screen would make of a file."""

import argparse
import json
import sys
from pathlib import Path
from typing import get_args

from game.core.lists.reader.layouts import Mode
from game.core.lists.reader.reading import LARGEST_FILE, Reading, check_size, read_list
from game.core.lists.sheets import SheetError, decode_text
from tools.errors import CommandError
from tools.words.arguments import add_json
from tools.words.data import load_words


def configure(parser: argparse.ArgumentParser) -> None:
    parse = parser.add_subparsers(required=True, dest="verb").add_parser(
        "parse", help="show the words in a file, and what is left out"
    )
    parse.add_argument("file", metavar="FILE", help="- reads standard input")
    parse.add_argument(
        "--read",
        choices=get_args(Mode),
        default="auto",
        help="take each line as a word with its meaning, or as words only (default: auto)",
    )
    add_json(parse)


def run(args: argparse.Namespace) -> int:
    reading = _read(args.file, args.read)
    for doubt in reading.doubts:
        print(f"{args.file}: {doubt} See --read.", file=sys.stderr)
    if args.json:
        words = [{"word": word, "definition": meaning or None} for word, meaning in reading.words]
        print(json.dumps({"words": words, "skipped": [each._asdict() for each in reading.skipped]}))
        return 0
    for word, meaning in reading.words:
        print(f"{word:12}  {meaning}".rstrip())
    for line, reason in reading.skipped:
        print(f"Left out, line {line}: {reason}")
    return 0


def _read(name: str, mode: Mode) -> Reading:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        check_size(len(data))
        return read_list(decode_text(data), load_words().denied, mode)
    except OSError as error:
        raise CommandError(f"{name} cannot be read: {error.strerror}.") from None
    except SheetError as error:
        raise CommandError(f"{name}: {error}") from None
