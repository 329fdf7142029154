from typing import NamedTuple

import pytest

from tools import cli

HEADER = "word,pos,topics,definition,clue,example\n"
OTTER = (
    'otter,noun,animals,"A sleek, playful river mammal.",Holds hands while napping.,'
    "An otter slid down the bank.\n"
)


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def dev(capsys):
    """Runs a command as `python dev.py` would, once set up."""

    def run(*arguments):
        try:
            code = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return Result(code, *capsys.readouterr())

    return run


@pytest.fixture
def folder(tmp_path):
    """A `words/` whose whole pack is OTTER."""
    folder = tmp_path / "words"
    (folder / "pack").mkdir(parents=True)
    (folder / "editions").mkdir()
    for name, text in {
        "topics.csv": "topic,aliases\nanimals,zoo | pets\nfood,eating\ncountries,nations\n",
        "pack/common.csv": HEADER + OTTER,
        "pack/uncommon.csv": HEADER,
        "pack/rare.csv": HEADER,
    }.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder
