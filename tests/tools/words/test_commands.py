import io
import json

import pytest

from game.core.words.decks import DECKS
from tools.words.data import load_deck


def test_check_keeps_the_keys_as_given(dev, words, monkeypatch):
    piped = "\ufeffMice\r\navo, london\r\n".encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped)))
    verdicts = json.loads(dev("words", "check", "OTTER", "-", "Café", "--json").out)
    assert list(verdicts) == ["OTTER", "Mice", "avo", "london", "Café"]
    otter = words.pack.get("otter")
    assert verdicts["OTTER"] == {
        "valid": True,
        "everyday": True,
        "definition": otter.definition,
        "senses": [{"pos": "noun", "definition": otter.definition, "example": otter.example}],
        "ipa": "ˈɑtɚ",
    }
    nothing = {"definition": None, "senses": [], "ipa": None}
    assert verdicts["london"] == {"valid": False, "everyday": False, **nothing}
    assert verdicts["Mice"]["senses"][0]["example"] is None
    assert verdicts["Mice"]["definition"].startswith("Plural of mouse: ")
    assert (verdicts["avo"]["valid"], verdicts["avo"]["everyday"]) == (True, False)
    assert verdicts["Café"]["valid"]


def test_check_reads_well_without_json(dev):
    lines = dev("words", "check", "cat", "zzq").out.splitlines()
    assert [line.split()[:2] for line in lines] == [["cat", "everyday"], ["zzq", "invalid"]]


def test_check_explains_words_that_only_lists_hold(dev):
    given = ["February", "Wednesday", "of", "they’re", "carry out"]
    verdicts = json.loads(dev("words", "check", *given, "--json").out).values()
    assert [(each["valid"], bool(each["definition"])) for each in verdicts] == [(False, True)] * 5


def test_decks_gives_each_deck_as_the_page_loads_it(dev):
    decks = json.loads(dev("words", "decks", "--json").out)
    assert decks == {deck_id: list(load_deck(deck_id)) for deck_id in DECKS}
    assert [len(words) for words in decks.values()] == [1500, 600, 1200, 300]
    assert "abate" in dev("words", "decks").out


def test_list_gives_every_field(dev, folder):
    assert json.loads(dev("words", "list", "--json", "--words", folder).out) == [
        {
            "word": "otter",
            "rarity": "common",
            "topics": ["animals"],
            "pos": "noun",
            "definition": "A sleek, playful river mammal.",
            "clue": "Holds hands while napping.",
            "example": "An otter slid down the bank.",
        }
    ]


def test_daily_gives_what_the_page_deals(dev, words):
    days = json.loads(dev("daily", "2026-11-30", "--days", 2, "--json").out)
    assert days == [
        {
            "date": date,
            "scramble": list(words.schedule.scramble(day)),
            "vocabula": list(words.schedule.vocabula(day)),
        }
        for day, date in enumerate(["2026-11-30", "2026-12-01"])
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("2027-02-29", "not a real date"),
        ("01/02/2027", "YYYY-MM-DD"),
        ("2027-01-01 --days 0", "from 1 to"),
        ("9999-12-31 --days 2", "runs past"),
    ],
)
def test_daily_names_a_bad_argument(dev, arguments, cause):
    code, out, err = dev("daily", *arguments.split())
    assert (bool(code), out) == (True, "")
    assert cause in err
