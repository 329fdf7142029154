"""The reader with a small deny list, and its results in a form that is easy to compare."""

from pathlib import Path
from types import SimpleNamespace

from game.core.lists.choices import Choices
from game.core.lists.reader.reading import read_list
from tools.words.data import load_words

FILES = Path(__file__).parent / "files"  # LibreOffice saved these.
WORDS = SimpleNamespace(
    denied={"slurr", "cock", "shit"},
    dictionary=load_words().dictionary,
    has_phrase=lambda _: False,
)


def read(text, **choices):
    return read_list(text, WORDS, Choices(**choices))


def pairs(text, **choices):
    return [(entry.word, entry.meaning) for entry in read(text, **choices).words]


def words_in(text):
    return [entry.word for entry in read(text).words]


def made_up_words(count):
    return ["w" + "".join(chr(97 + int(digit)) for digit in f"{n:05}") for n in range(count)]
