"""Review, study, practice and the spelling test are one engine, and differ by a row here."""

from typing import NamedTuple


class SittingMode(NamedTuple):
    title: str
    screen: str  # its `data-screen`
    sets_the_schedule: bool = False
    repeats_misses: bool = False  # until they are right
    keeps_to_the_dial: bool = False  # even for a word with no meaning, whose first letter is shown
    names_grades: bool = False  # Its verdicts are Again, Hard, Good and Easy.
    is_dictation: bool = False  # Only the written form is right, and the lexicon plays no part.
    marks_at_the_end: bool = False


# A sitting is saved with its purpose, which is a key of this table.
MODES = {
    "review": SittingMode(
        "Review", "review", sets_the_schedule=True, keeps_to_the_dial=True, names_grades=True
    ),
    "study": SittingMode("Study", "study", sets_the_schedule=True, repeats_misses=True),
    "early": SittingMode("Practice", "study", repeats_misses=True),
    "spelling": SittingMode("Spelling practice", "test", repeats_misses=True, is_dictation=True),
    "test": SittingMode("Spelling test", "test", is_dictation=True, marks_at_the_end=True),
}
