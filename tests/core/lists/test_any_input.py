"""Properties of the reader. INKHOARD_FUZZ=20000 runs that many new examples of each."""

import json
import os
from contextlib import suppress
from typing import get_args

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core.lists.choices import Mode, Role
from game.core.lists.entries import ListWord
from game.core.lists.files import open_file
from game.core.lists.reader.layouts import LAYOUTS
from game.core.lists.reader.table import DIVIDERS, named_divider
from game.core.lists.sheets import SheetError
from game.core.lists.writer import write_list
from game.core.saves import codec
from tests.core.lists.reading import FILES, WORDS, read

EXAMPLES = int(os.environ.get("INKHOARD_FUZZ", 0))
fuzzed = settings(
    max_examples=EXAMPLES or 150, derandomize=not EXAMPLES, suppress_health_check=list(HealthCheck)
)

SCRAPS = st.sampled_from(
    [
        *'\n\n\n\t\t,,;:-–|"()[]{}/#*1. <&é猫\ud800',
        *("cat", "Word", "Meaning", "Example", "English", "noun", "a pet", " - ", ": ", "1. "),
        *("#separator:tab\n", "#guid column:1\n", "<table>", "<td>", "<br>", "Week 3", "\n\n"),
        *("## ", "**", "|---|---|\n", "- word: cat\n  meaning: a\n", "{{c1::cat}}", "Example: "),
        *('<td rowspan="2">', "<tr>", "  * ", "cat\n", "dog\tpal\t", "(-s)", "Group\t", "\n| "),
    ]
)
TEXTS = st.lists(SCRAPS | st.text(max_size=3), max_size=60).map("".join)
KEYS = st.sampled_from(["word", "words", "meaning", "id", "cat", "week1"])
JSON = st.recursive(
    st.none() | st.integers() | KEYS | TEXTS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner),
    max_leaves=10,
).map(json.dumps)
CHOICES = st.fixed_dictionaries(
    {},
    optional={
        "mode": st.sampled_from(get_args(Mode)),
        "divider": st.sampled_from(DIVIDERS) | st.characters().map(named_divider),
        "layout": st.sampled_from([layout.name for layout in LAYOUTS]),
        "has_title": st.booleans(),
        "roles": st.lists(st.sampled_from(get_args(Role)), max_size=4).map(tuple),
    },
)


@fuzzed
@given(TEXTS | JSON, CHOICES)
def test_any_text_is_refused_or_gives_entries_that_can_be_saved(text, choices):
    with suppress(SheetError):
        entries = read(text, **choices).words
        assert codec.loads(tuple[ListWord, ...], codec.dumps(entries)) == entries
        assert len({entry.spelling for entry in entries}) == len(entries)


@fuzzed
@given(st.sampled_from([None, *sorted(FILES.iterdir())]), st.integers(0, 5000), st.binary())
def test_any_bytes_or_damaged_file_is_refused_or_read(path, at, damage):
    data = path.read_bytes() if path else b""
    with suppress(SheetError):
        reading = read(open_file(data[:at] + damage + data[at + len(damage) :]).text)
        assert codec.loads(tuple[ListWord, ...], codec.dumps(reading.words)) == reading.words


NOTES = st.sampled_from(["", "3", "glad, merry, jolly", 'say "hi", then go', "pet; dog - a pal"])


@fuzzed
@given(
    st.dictionaries(
        st.sampled_from(["word", "meaning", "Name", "total", "B", "they’re", "New words", "noun"]),
        st.tuples(NOTES, NOTES),
        min_size=1,
    )
)
def test_a_list_opened_for_editing_reads_back_unchanged(notes):
    listed = tuple(ListWord(written, *texts) for written, texts in notes.items())
    assert read(write_list(listed, WORDS)).words == listed
