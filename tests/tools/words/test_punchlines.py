"""The table of the dailies' riddles: how it is made, and what its lint refuses."""

import shutil
from datetime import date, timedelta

import pytest

from tools.paths import WORDS
from tools.words import punchlines
from tools.words.riddle_files import read_punchlines
from tools.words.riddle_rules import DAYS_CHECKED, riddle_faults

TODAY = date(2027, 1, 1)  # day 32


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(WORDS / "editions", tmp_path / "editions")
    for name in ("riddles.csv", "punchlines.csv"):
        shutil.copy(WORDS / name, tmp_path)
    return tmp_path


def answers(folder):
    return {day: answer for day, (_, answer) in read_punchlines(folder).items()}


def causes(folder, today=TODAY):
    return "\n".join(map(str, riddle_faults(folder, today)))


def rewrite(path, change):
    path.write_text("".join(change(path.read_text("utf-8").splitlines(keepends=True))), "utf-8")


def test_riddles_can_be_dropped_and_reordered_and_a_released_day_keeps_its_own(folder, monkeypatch):
    monkeypatch.setattr(punchlines, "DAYS_ASSIGNED", DAYS_CHECKED + 1)
    before = answers(folder)
    dropped = f",{before[100]}\n"
    rewrite(
        folder / "riddles.csv",
        lambda rows: [rows[0], *(row for row in rows[:0:-1] if not row.endswith(dropped))],
    )
    assert f"no riddle has the answer {before[100]!r}" in causes(folder)
    assert punchlines.assign_punchlines(folder, TODAY).start == 62
    assert "punchlines.csv" not in causes(folder)
    assert list(answers(folder).items())[:61] == list(before.items())[:61]


def test_lint_names_a_repeat_an_answer_that_does_not_fit_and_the_end_of_the_table(folder):
    first = answers(folder)[1]
    rewrite(folder / "punchlines.csv", lambda rows: [*rows[:2], f"2026-12-02,{first}\n", *rows[3:]])
    assert f"punchlines.csv:3: {first!r} returns within a year of 2026-12-01" in causes(folder)
    rewrite(folder / "riddles.csv", lambda rows: [*rows, "What now?,JAZZ QUIZ\n"])
    rewrite(folder / "punchlines.csv", lambda rows: [rows[0], "2026-12-01,JAZZ QUIZ\n", *rows[2:9]])
    told = causes(folder, TODAY + timedelta(days=1))
    assert "the words of 2026-12-01 cannot spell 'JAZZ QUIZ'" in told
    assert "2026-12-09 has no punchline" in told


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("What now?,A PUN", "is not 1-3 words with 6-14 letters"),
        ("What now?,UP TO NO GOOD", "is not 1-3 words with 6-14 letters"),
        ("What now?,IT’S A PUN", "is not 1-3 words with 6-14 letters"),
        (",JAZZ QUIZ", "has no riddle"),
        ("Who likes a jazz quiz?,JAZZ-QUIZ", "its riddle holds the answer"),
        ("Who is an arse?,JAZZ QUIZ", "its riddle holds a denied word"),
        ("One?,JAZZ QUIZ\nTwo?,jazz-quiz", "is also the answer on line 2"),
    ],
)
def test_lint_names_the_fault_of_an_unsound_riddle(folder, row, cause):
    (folder / "riddles.csv").write_text(f"riddle,answer\n{row}\n", "utf-8")
    (folder / "punchlines.csv").unlink()
    assert cause in causes(folder)
