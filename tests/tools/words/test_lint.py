import csv
import json

import pytest

from tools.words import lint as lint_module
from tools.words.lint import lint
from tools.words.pack_files import read_pack

BAKER = {
    "word": "baker",
    "pos": "noun",
    "topics": "food",
    "definition": "A person who makes bread.",
    "clue": "Always kneads the dough.",
    "example": "The baker rose at four.",
}


def add(folder, **changes):
    with (folder / "pack" / "rare.csv").open("a", encoding="utf-8", newline="") as file:
        csv.writer(file).writerow((BAKER | changes).values())


def causes(folder, file, line):
    return [c for place, c in lint(folder) if place.file.endswith(file) and place.line == line]


def test_a_good_entry_passes_and_a_country_need_not_be_in_the_dictionary(folder):
    add(folder)
    add(folder, word="peru", topics="countries", example="We flew to Peru.")
    assert causes(folder, "rare.csv", 2) == causes(folder, "rare.csv", 3) == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"word": "bun", "example": "A bun."}, "wrong length"),
        ({"word": "strawberry", "example": "A strawberry."}, "wrong length"),
        ({"word": "yo-yo", "example": "A yo-yo."}, "wrong length or letters"),
        ({"word": "Otter", "example": "An otter."}, "duplicate of"),
        ({"word": "blorp", "example": "A blorp."}, "not in the dictionary"),
        ({"word": "shit", "example": "A shitake."}, "is a denied word"),
        ({"topics": "food baking"}, "unknown topic 'baking'"),
        ({"pos": "nown"}, "part of speech 'nown'"),
        *[({name: ""}, f"has no {name}") for name in BAKER],
        ({"definition": "Very " * 28 + "long."}, "definition is too long"),
        ({"definition": "One who bakes."}, "definition leaks the word through 'bakes'"),
        ({"clue": "A baker's dozen."}, "clue leaks the word"),
        ({"clue": "a person who makes bread"}, "clue repeats the definition"),
        ({"clue": "Makes crap bread."}, "clue holds a denied word"),
        ({"clue": "=1+1"}, "clue starts with '='"),
        ({"clue": "Caf\ufffd owner."}, "damaged or invisible"),
        ({"example": "She rose at four."}, "example does not use the word"),
    ],
)
def test_each_rule_for_an_entry_has_a_failing_example(folder, changes, cause):
    add(folder, **changes)
    assert cause in causes(folder, "rare.csv", 2)[0]


def test_a_pack_that_is_too_small_fails_each_count(folder):
    with (folder / "topics.csv").open("a") as file:
        file.write("food,\n")
    found = "\n".join(map(str, lint(folder)))
    for cause in (
        "common.csv:1: has 1 entries, and needs 750",
        "rare.csv:1: has 0 entries, and needs 500",
        "topics.csv:1: has 3 topics, and needs 30",
        "topics.csv:2: 'animals' has 1 words, and needs 25",
        "topics.csv:5: the topic 'food' is listed twice",
        "topics.csv:5: the topic 'food' has no aliases",
        "common.csv:1: Scramble has 1 of animals for easy, and needs 20",
        "rare.csv:1: Scramble has 0 of countries for challenge, and needs 20",
        "editions:1: has no edition",
    ):
        assert cause in found


@pytest.mark.parametrize(
    ("rows", "line", "cause"),
    [
        ("scramble-easy,otter", 1, "scramble-easy has 1 words, and needs 204"),
        ("scramble-easy,tiger", 2, "not in the pack"),
        ("vocabula-rare,otter", 2, "wrong rarity or length"),
        ("scramble-easy,otter\nvocabula-common,otter", 3, "duplicate of line 2"),
        ("sudoku,otter", 2, "is not one of"),
    ],
)
def test_each_rule_for_an_edition_has_a_failing_example(folder, rows, line, cause):
    (folder / "editions" / "2026-12-01.csv").write_text(f"pool,word\n{rows}\n")
    assert cause in causes(folder, "2026-12-01.csv", line)[0]


def test_an_edition_is_named_for_its_date(folder):
    (folder / "editions" / "next.csv").write_text("pool,word\n")
    assert "not named for a date" in causes(folder, "next.csv", 1)[0]


def test_the_word_lists_are_checked(folder, monkeypatch):
    allow = folder / "allow.txt"
    allow.write_text("app # fine\ne-mail\nkcal\n")
    monkeypatch.setattr(lint_module, "ALLOW", allow)
    monkeypatch.setattr(lint_module, "LISTS", [allow])
    assert "not 3-16 letters" in causes(folder, "allow.txt", 2)[0]
    assert "both allowed and refused" in causes(folder, "allow.txt", 3)[0]


def test_the_command_gives_file_line_and_cause(dev, folder):
    add(folder, clue="")
    code, out, _ = dev("words", "lint", "--words", folder)
    assert code == 1
    assert "rare.csv:2: 'baker': has no clue\n" in out
    first = json.loads(dev("words", "lint", "--json", "--words", folder).out)[0]
    assert (first["line"], first["cause"]) == (2, "'baker': has no clue")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"```csv\n{text}```\n".replace("noun", "noun.").encode(),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace(",", ";").replace("; ", ", ").replace('"', "").encode(),
        lambda text: text.replace("word,pos", "Word,Part of Speech").encode(),
        lambda text: text.replace("otter,noun,animals", "OTTER,Noun,Animals").encode(),
        lambda text: ('Our "new words, 2027\n\n' + text).encode(),
        lambda text: text.replace("\n", "\n\n,,,,,\n").encode(),
        lambda text: text.replace("\n", ",notes\n", 1).encode(),
    ],
)
def test_a_pack_file_reads_the_same_however_it_was_saved(folder, save):
    expected = read_pack(folder).entries
    path = folder / "pack" / "common.csv"
    path.write_bytes(save(path.read_text()))
    assert read_pack(folder).entries == expected


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (",clue", ",hint", 1, 'the header has no "clue" column'),
        (",clue", ",clue,clue", 1, 'more than one "clue"'),
        ("word,pos,topics,definition,clue,example\n", "", 1, "has no header row"),
        ('"', "", 2, "7 cells under a header of 6"),
        ('mammal."', "mammal.", 2, "never closed"),
        ("word", "PK\x03\x04", 1, "workbook"),
    ],
)
def test_a_pack_file_that_cannot_be_read_names_the_cause(folder, old, new, line, cause):
    path = folder / "pack" / "common.csv"
    path.write_text(path.read_text().replace(old, new))
    assert cause in causes(folder, "common.csv", line)[0]
