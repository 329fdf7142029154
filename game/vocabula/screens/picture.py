"""The picture card: a page torn from the sketchbook, with the score and no word on it."""

from collections.abc import Iterator

from game.browser.canvas import Label, Shape
from game.vocabula.rules import wording
from game.vocabula.rules.round import Round
from game.vocabula.rules.wording import Mark

SIZE = 1080
MIDDLE = SIZE / 2
FONT = '"Patrick Hand", cursive'
DESK, PAPER, RULE, INK, BLUE, YELLOW = (
    "#c9a878",
    "#fbf5e4",
    "#dfe3e0",
    "#33302a",
    "#2c5aa0",
    "#ffe28a",
)

MOST_MARKS = 40  # more, from a long list, would be too small to see

# Each is drawn in a box about 100 across, around (0, 0).
BOX = "M-43-45Q0-50 45-44Q49 0 44 45Q0 49-45 44Q-49 0-42-49"
STAR = "M0-30 9-10 30-8 14 7 19 28 0 17-19 28-14 7-30-8-9-10Z"
MARKS: dict[Mark, tuple[str, str]] = {
    "perfect": (YELLOW, STAR),
    "solved": ("#cfe8c0", "M-24 2Q-14 10-8 22Q4-6 26-22"),
    "hinted": ("#cfe0f7", "M-8 16C-8 6-18 2-18-10A18 18 0 0 1 18-10C18 2 8 6 8 16ZM-6 27H6"),
    "skipped": ("#fffdf6", "M-20 1Q0-4 20 0"),
}


def drawing(state: Round) -> Iterator[Shape | Label]:
    yield from _page()
    yield Label("Vocabula", (MIDDLE, 250), 132, INK, FONT)
    yield Shape("M310 284Q430 266 545 280T775 272", stroke=BLUE, width=7)
    yield Label(wording.round_name(state), (MIDDLE, 360), 54, BLUE, FONT, widest=820)
    yield Shape("M300 470Q540 452 782 462L776 556Q540 548 304 566Z", fill=YELLOW)
    yield Label(f"{state.score:,}", (MIDDLE, 552), 190, INK, FONT)
    yield Label("points", (MIDDLE, 622), 48, INK, FONT)
    for at, size, tilt in ((205, 470), 1.3, -0.3), ((880, 545), 1.0, 0.25), ((850, 190), 0.7, 0.5):
        yield Shape(STAR, YELLOW, INK, 3, at, size, tilt)
    yield from _marks([wording.mark(each) for each in state.scored[:MOST_MARKS]])
    yield Label(wording.tally(state), (MIDDLE, 912), 50, INK, FONT, widest=860)
    yield Label("Inkhoard", (MIDDLE, 985), 44, BLUE, FONT)


def _page() -> Iterator[Shape]:
    yield Shape(f"M0 0H{SIZE}V{SIZE}H0Z", fill=DESK)
    sheet = "M52 62Q540 52 1028 60Q1036 540 1026 1030Q540 1040 54 1028Q44 540 52 62Z"
    yield Shape(sheet, fill="#0003", at=(8, 12))
    yield Shape(sheet, PAPER, INK, 5)
    yield Shape("".join(f"M58 {y}H1022" for y in range(180, 1000, 62)), stroke=RULE, width=2)
    for x in range(120, 1000, 70):
        yield Shape("M-11 0A11 11 0 1 0 11 0A11 11 0 1 0-11 0", DESK, INK, 3, (x, 100))
        yield Shape("M0 0C-16-24-14-70 4-70C12-70 15-56 15-44", "", INK, 6, (x, 100))


def _marks(marks: list[Mark]) -> Iterator[Shape]:
    across = len(marks) if len(marks) <= 10 else -(-len(marks) // 2)
    rows = [marks[at : at + across] for at in range(0, len(marks), across)]
    step = min(150 if len(rows) == 1 else 92, 880 / across)
    for down, row in enumerate(rows):
        for along, mark in enumerate(row):
            x = MIDDLE + (along - (len(row) - 1) / 2) * step
            y = 752 + (down - (len(rows) - 1) / 2) * step
            (colour, sign), tilt = MARKS[mark], ((along * 3 + down) % 5 - 2) / 30
            yield Shape(BOX, colour, INK, 4, (x, y), step / 112, tilt)
            yield Shape(sign, "", INK, 5, (x, y), step / 112, tilt)
