"""`python dev.py journey`: shows the book, or lays out the chapters that it lacks."""

import argparse
import json
from pathlib import Path

from game.vocabula.rules.journey.pages import chapter_of
from tools.journey import chapters
from tools.journey.files import Leaf, book_file, read_book, write_book
from tools.journey.vocabulary import Vocabulary
from tools.words.arguments import add_folder, add_json
from tools.words.data import load_words
from tools.words.pack_files import read_pack


def configure(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    add_folder(parser)
    parser.add_argument(
        "--lay-out", action="store_true", help="add any missing chapters; no page is changed"
    )


def run(args: argparse.Namespace) -> int:
    added = _lay_out(args.folder) if args.lay_out else None
    book = list(read_book(args.folder).values())
    if args.json:
        print(json.dumps(list(map(_as_json, book))))
    elif added is None:
        print(*map(_as_text, book), sep="\n\n")
    else:
        print(f"Added {added} pages, which makes {len(book)}. Run `python dev.py words lint`.")
    return 0


def _lay_out(folder: Path) -> int:
    kept = list(read_book(folder).values()) if book_file(folder).exists() else []
    book = chapters.complete(kept, Vocabulary(folder, read_pack(folder), load_words()))
    write_book(folder, book)
    return len(book) - len(kept)


def _as_json(leaf: Leaf) -> dict[str, object]:
    topic, page = leaf
    return {
        "page": page.number,
        "chapter": chapter_of(page.number),
        "topic": topic,
        "spine": page.spine,
        "words": [each._asdict() for each in page.placements],
        "bonus": page.bonus_target,
    }


def _as_text(leaf: Leaf) -> str:
    topic, page = leaf
    letters, (rows, columns) = page.letters, page.size
    lines = (" ".join(letters.get((row, at), ".") for at in range(columns)) for row in range(rows))
    heading = f"Page {page.number}, chapter {chapter_of(page.number)} ({topic}): {page.spine}"
    return "\n".join([heading, *map(str.upper, lines)])
