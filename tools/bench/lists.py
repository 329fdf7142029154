"""Reading a list of 10,000 entries against one of 1,000, in each format, on CPython."""

import json
import time
from collections.abc import Callable
from io import BytesIO
from statistics import median

from openpyxl import Workbook

from game.core.lists.files import open_file
from game.core.lists.reader.reading import read_list
from game.core.lists.sheets import write_rows
from tools.bench.figures import Figure
from tools.words.data import load_words

SMALL, LARGE = 1_000, 10_000
Rows = list[tuple[str, str]]


def _workbook(rows: Rows) -> bytes:
    book, file = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


FORMATS: dict[str, Callable[[Rows], bytes]] = {
    "typed lines": lambda rows: "\n".join(map(" - ".join, rows)).encode(),
    "one line of words": lambda rows: ", ".join(word for word, _ in rows).encode(),
    "CSV": lambda rows: write_rows(rows, ",").encode(),
    "JSON": lambda rows: json.dumps([{"word": it[0], "meaning": it[1]} for it in rows]).encode(),
    "Excel": _workbook,
    "ten trailing commas an entry, on one row": lambda rows: b"cat,a pet" + b"," * 10 * len(rows),
}


def measure(runs: int) -> list[Figure]:
    def ms(write: Callable[[Rows], bytes], size: int) -> float:
        data = write([(_made_up_word(at), f"a small, furry thing, no. {at}") for at in range(size)])
        return median(_ms_to_read(data) for _ in range(runs))

    return [
        Figure(name, ms(write, LARGE), "ms", ms(write, SMALL), f"at {SMALL:,}", 15)
        for name, write in FORMATS.items()
    ]


def _made_up_word(number: int) -> str:
    return "w" + "".join(chr(ord("a") + int(digit)) for digit in f"{number:04}")


def _ms_to_read(data: bytes) -> float:
    words, start = load_words(), time.process_time()
    read_list(open_file(data).text, words)
    return 1000 * (time.process_time() - start)
