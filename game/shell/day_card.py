"""A day's card gives its result in every daily, as text or as a picture, and names no word."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.browser.canvas import Label, Shape
from game.core.dailies.ranks import RANKS, Standing
from game.core.play.manifest import DailyPuzzle

SIZE = 1080
SERIF, PLAIN = '"EB Garamond", serif', "Nunito, sans-serif"
BACKDROP, SURFACE, RAISED, INK, MUTED = "#1d1a2f", "#2a2642", "#4b4570", "#f7f1e3", "#c2bbd6"
ROWS_TOP, ROWS_HEIGHT, TALLEST_ROW = 330, 680, 226
DROP = "M0-26C8-12 18-2 18 9A18 18 0 0 1-18 9C-18-2-8-12 0-26Z"


class Result(NamedTuple):
    puzzle: DailyPuzzle
    score: int | None  # None until it is played to the end
    standing: Standing | None = None
    late: bool = False
    is_crowned: bool = False

    @property
    def points(self) -> str:
        if self.score is None:
            return "Not played"
        won = f"{self.score:,} points 👑" if self.is_crowned else f"{self.score:,} points"
        return f"{won}, played late" if self.late else won


def as_text(day_title: str, results: Sequence[Result]) -> str:
    lines = [f"Inkhoard · {day_title}"]
    for result in results:
        line = f"{result.puzzle.title}: {result.points}"
        if standing := result.standing:
            meter = "🟨" * standing.level + "⬜" * (len(RANKS) - standing.level)
            line = f"{meter} {line} · {standing.rank.name}"
        if result.score is not None:
            lines.append(line)
    return "\n".join(lines)


def as_picture(day_title: str, results: Sequence[Result]) -> Iterator[Shape | Label]:
    yield Shape(f"M0 0H{SIZE}V{SIZE}H0Z", fill=BACKDROP)
    yield Label("Inkhoard", (SIZE / 2, 185), 140, INK, SERIF)
    yield Label(day_title, (SIZE / 2, 265), 46, MUTED, PLAIN)
    height = min(TALLEST_ROW, ROWS_HEIGHT / len(results))
    for at, result in enumerate(results):
        yield from _row(result, ROWS_TOP + (at + 0.5) * height, height / TALLEST_ROW)


def _row(result: Result, middle: float, scale: float) -> Iterator[Shape | Label]:
    half, colour = 100 * scale, result.puzzle.colour
    yield Shape(f"M70 {middle - half}H1010V{middle + half}H70Z", SURFACE, SURFACE, 8)
    yield Shape(f"M70 {middle - half}V{middle + half}", stroke=colour, width=14)
    yield Label(result.puzzle.title, (310, middle - 4), round(76 * scale), colour, SERIF, 400)
    yield Label(result.points, (310, middle + 56 * scale), round(40 * scale), MUTED, PLAIN, 420)
    if standing := result.standing:
        yield Label(standing.rank.name, (770, middle - 8), round(64 * scale), INK, SERIF)
        for at in range(len(RANKS)):
            place = (770 + 56 * (at - (len(RANKS) - 1) / 2), middle + 48 * scale)
            yield Shape(DROP, colour if at < standing.level else RAISED, at=place, scale=scale)
