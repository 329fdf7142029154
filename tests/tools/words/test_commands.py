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
        "senses": [
            {
                "pos": "noun",
                "definition": otter.definition,
                "example": otter.example,
                "examples": [otter.example],
                "source": "own",
            }
        ],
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


def test_check_gives_every_example_and_says_whose_each_sense_is(dev):
    verdicts = json.loads(dev("words", "check", "refund", "refunds", "zymurgy", "--json").out)
    refund, refunds, zymurgy = (each["senses"][0] for each in verdicts.values())
    assert len(set(refund["examples"])) == 3
    assert refund["examples"][0] == refund["example"]
    assert (refund["source"], refunds["source"], zymurgy["source"]) == ("own", "own", "wordnet")
    assert refunds["examples"] == []


def test_check_translates_a_deck_word_in_either_spelling_and_a_marked_phrase(dev):
    given = ["Pharmacy", "organise", "organize", "give up", "give sth up", "zymurgy"]
    verdicts = json.loads(dev("words", "check", *given, "--language", "es", "--json").out)
    pharmacy, british, american, phrase, marked, other = (
        each["translation"] for each in verdicts.values()
    )
    assert (pharmacy, other) == ("farmacia", None)
    assert "organizar" in british == american
    assert "rendirse" in phrase == marked
    assert verdicts["organize"]["other_spelling"] == {"word": "organise", "kind": "british"}
    assert "(farmacia)" in dev("words", "check", "pharmacy", "--language", "es").out


def test_check_names_the_languages_that_it_has(dev):
    code, _, err = dev("words", "check", "cat", "--language", "xx")
    assert (code, "ja" in err) == (2, True)


def test_decks_gives_each_deck_as_the_page_loads_it(dev):
    decks = json.loads(dev("words", "decks", "--json").out)
    assert decks == {deck_id: list(load_deck(deck_id)) for deck_id in DECKS}
    assert [len(words) for words in decks.values()] == [1500, 600, 1200, 300, 500]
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
    assert all(day.pop("punchline") and day.pop("page") for day in days)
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
