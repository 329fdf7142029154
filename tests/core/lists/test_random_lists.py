"""Random lists in random layouts. Each is read rightly or carries a doubt."""

import json

from hypothesis import given
from hypothesis import strategies as st

from game.core.lists.files import open_file
from game.core.lists.sheets import write_rows
from tests.core.lists.reading import read
from tests.core.lists.test_any_input import fuzzed

VOCABULARY = ["lantern", "meadow", "pebble", "saddle", "thimble", "Harbour", "whistle", "they’re"]
VOCABULARY += ["café", "well-known", "ice cream", "carry out", "February", "ox"]
SCRIPTS = [
    ["a lamp with a handle", "to grow weaker", "a small, smooth stone", "having a sweet smell"],
    ["灯笼", "草地；牧场", "卵石", "马鞍"],
    ["фонарь", "луг, поле", "галька", "седло"],
    ["فانوس", "مرج", "حصاة", "سرج"],
    ["đèn lồng", "đồng cỏ", "viên sỏi", "yên ngựa"],
]
DASHES = [" - ", " – ", ": ", " = ", " — "]


def typed(divider, marker=""):
    return lambda rows: "\n".join(
        f"{marker.format(at)}{word}{divider}{meaning}" for at, (word, meaning) in enumerate(rows, 1)
    )


def sheet(delimiter, header=(), order=1):
    return lambda rows: write_rows([it[::order] for it in [header, *rows] if it], delimiter)


def each(form, top=""):
    return lambda rows: top + "\n".join(form.format(*row) for row in rows)


WRITERS = st.one_of(
    st.builds(typed, st.sampled_from([*DASHES, "\t", " | "]), st.sampled_from(["", "{}. ", "- "])),
    st.builds(typed, st.sampled_from("#@")),
    st.builds(sheet, st.sampled_from(",;\t")),
    st.builds(
        sheet, st.sampled_from(",;\t"), st.just(("Word", "Meaning")), st.sampled_from([1, -1])
    ),
    st.just(each("| {} | {} |", "| Term | Definition |\n|---|---|\n")),
    st.just(each("**{}**: {}")),
    st.just(each("### {}\n- Meaning: {}\n")),
)


@st.composite
def groups(draw):
    """One to three groups of three entries or more, with meanings in one script."""
    words = draw(st.permutations(VOCABULARY))
    meanings = draw(st.permutations(draw(st.sampled_from(SCRIPTS))))
    size, count = draw(st.integers(3, 4)), draw(st.integers(1, 3))
    return [[*zip(words[at * size :][:size], meanings, strict=False)] for at in range(count)]


def document(parts, writers, heading):
    texts = [write(rows).rstrip("\n") for rows, write in zip(parts, writers, strict=False)]
    if len(texts) == 1:
        return texts[0]
    return "\n\n".join(f"{heading.format(at)}\n{text}" for at, text in enumerate(texts, 1))


def is_right(reading, parts):
    wanted = {f"Week {at}": rows for at, rows in enumerate(parts, 1) if parts[1:]}
    found = {name: [it[:2] for it in words] for name, words in reading.groups.items()}
    entries = [entry[:2] for entry in reading.words]
    return found == wanted and entries == [row for rows in parts for row in rows]


HEADINGS = st.sampled_from(["Week {}", "## Week {}", "Week {}:"])
SAVED_AS = st.tuples(
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"])
)


@fuzzed
@given(groups(), WRITERS, HEADINGS, SAVED_AS)
def test_a_list_in_one_layout_is_read_rightly_with_no_doubt(parts, write, heading, saved_as):
    encoding, line_end = saved_as
    opened = open_file(
        document(parts, [write] * 3, heading).replace("\n", line_end).encode(encoding)
    )
    reading = read(opened.text)
    assert is_right(reading, parts), opened.text
    assert [*opened.doubts, *reading.table.doubts] == [], opened.text


@fuzzed
@given(groups(), st.lists(WRITERS, min_size=3, max_size=3), HEADINGS)
def test_groups_in_different_layouts_are_read_rightly_or_doubted(parts, writers, heading):
    reading = read(text := document(parts, writers, heading))
    assert is_right(reading, parts) or reading.table.doubts, text


@fuzzed
@given(
    groups(), st.lists(st.sampled_from([*DASHES, "\t", " | ", ";", "#"]), min_size=4, max_size=4)
)
def test_mixed_dividers_are_read_rightly_or_doubted(parts, dividers):
    lines = [divider.join(row) for row, divider in zip(parts[0], dividers, strict=False)]
    reading = read(text := "\n".join(lines))
    assert is_right(reading, parts[:1]) or reading.table.doubts, text


@fuzzed
@given(groups())
def test_json_keeps_its_groups(parts):
    weeks = {f"Week {at}": dict(rows) for at, rows in enumerate(parts, 1)}
    assert is_right(read(json.dumps(weeks if parts[1:] else dict(parts[0]))), parts)
