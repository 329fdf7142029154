import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.lists.reader.reading import read_list, write_list
from game.core.lists.sheets import SheetError
from game.core.lists.wordlists import ListWord, WordList
from game.core.saves import codec
from game.core.words.denylist import DenyList
from tools import cli

DENIED = DenyList(["darn"])
WORDS = ["cat", "harbour", "quill"]
MEANINGS = ["a small, furry pet", "a well-known place - for ships", "old pen: a feather; trimmed"]
PAIRS = list(zip(WORDS, MEANINGS, strict=True))


def read(text, mode="auto"):
    return read_list(text, DENIED, mode)


def each(form):
    return "\n".join(
        form.format(n=n, w=word, W=word.title(), m=meaning, a="abc"[n - 1])
        for n, (word, meaning) in enumerate(PAIRS, 1)
    )


TOPS = [
    *("", "\n\n", "Week 3 spellings\n", "Spelling words:\n", "# Harbour words\n\n", "Words\n"),
    *(
        "Spelling - Week 3\n",
        "Unit 4: The Sea\n",
        "Name: ______  Date: ______\n",
        "SEASIDE\n=====\n",
    ),
    *(
        "Year 5 list\nName: ____\n\n",
        "Spelling, week 3\n",
        "Seaside\n\n",
        "Mrs Hall's class,,\n,,\n",
    ),
]
MARKERS = [
    *("", "{n}. ", "{n}) ", "({n}) ", "{n}.", "{n} ", "{n}\t", "{n}.\t", "{n} - ", "{n}: ", "{n},"),
    *("#{n} ", "{a}) ", "{a}. ", "- ", "* ", "• ", "•\t", "\uf0b7\t", "o\t", "– ", "- [ ] ", "  "),
    *("✅ ", "🍎", "{n}\ufe0f\u20e3 ", "① "),
]
PAIR_FORMS = [
    *("{w} - {m}", "{w} – {m}", "{w}—{m}", "{w}: {m}", "{w}:{m}", "{w} : {m}", "{w} = {m}"),
    *("{w}- {m}", "{w} -{m}", "{w} -- {m}", "{w} -> {m}", "{w}\t{m}", "{w}\t\t{m}", "{w}    {m}"),
    *(
        "{w}\t- {m}",
        "{w}  -  {m}",
        "{w}\xa0-\xa0{m}",
        "{w}, {m}",
        "{w},{m}",
        '{w},"{m}"',
        "{w};{m}",
    ),
    *('"{w}","{m}"', '"{w}";"{m}"', '{w}, "{m}"', '{w},"{m}",,', "{w} | {m}", "| {w} | {m} |"),
    *("**{w}** - {m}", "**{w}:** {m}", "“{w}” – “{m}”", '"{w} - {m}"', "{w} (n.) - {m}", "{w}-{m}"),
    *("{w} (noun): {m}", "{w} (n.) {m}", "{w} /sed/ - {m}", "{w} ({m})", "{w}\n{m}", "{w}\n{m}\n"),
    *("{w}\tnoun\t{m}", '{w},"{m}",The {w} is here.', ',{w},"{m}"', "{m}\t{w}", "Sea\t{w}\t{m}"),
    *("{w} means {m}", "{w} ~ {m}", "{w} 🐈 - {m}", "{w} - noun - {m}", "the {w} - {m}"),
    *("Word: {w}\nMeaning: {m}\n", "{n}. {W}\nDefinition: {m}\nSentence: I saw the {w}."),
    "{w} - {m}\nExample: I saw the {w}.",
]


@pytest.mark.parametrize("form", PAIR_FORMS)
def test_a_word_and_its_meaning_however_they_are_divided(form):
    for top in ("", "Week 3 spellings\n\n"):
        assert list(read(top + each(form)).words) == PAIRS


@pytest.mark.parametrize("marker", MARKERS)
def test_numbers_and_bullets_are_dropped(marker):
    assert list(read(each(marker + "{W}")).words) == [(word, "") for word in WORDS]
    for form in ("{w} - {m}", "{W}: {m}", "{w}\t{m}"):
        assert list(read(each(marker + form)).words) == PAIRS


@pytest.mark.parametrize("top", TOPS)
def test_a_title_is_no_word_and_is_reported(top):
    for form in ("{w}", "{n}. {W}", "{w} - {m}", '{w},"{m}"'):
        reading = read(top + each(form))
        assert [word for word, _ in reading.words] == WORDS
        assert bool(reading.skipped) == bool(top.strip())


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("word,definition", '{w},"{m}"'),
        ("Word,Meaning", "{w},{m}"),
        ("Word, Meaning", "{w}, {m}"),
        ("Seaside\nTerm;Definition;Notes", '{w};"{m}";learn it'),
        ("sep=;\nWORD;MEANING", '{w};"{m}"'),
        ("#\tSpelling word\tPart of speech\tWhat it means", "{n}\t{w}\tnoun\t{m}"),
        ("Definition,Word", '"{m}",{w}'),
        (",Word,Example,Meaning", ',{w},Look at it.,"{m}"'),
        ("Term,Word,Meaning", 'Autumn,{w},"{m}"'),
        ("Word,Spanish", '{w},"{m}"'),
        ("English\tFrench", "{w}\t{m}"),
        ("English - German", "{w} - {m}"),
        ("Wort;Bedeutung", '{w};"{m}"'),
        ("Name,Definition", '{w},"{m}"'),
        ("| Word | Meaning |\n|---|---|", "| {w} | {m} |"),
        ("Word - Meaning", "{w} - {m}"),
        ("word,meaning", "{w} - {m}"),
    ],
)
def test_a_header_says_which_column_is_which(header, form):
    assert list(read(f"{header}\n{each(form)}").words) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        *(
            "cat, harbour, quill",
            "cat,harbour,quill,",
            "CAT; HARBOUR; QUILL",
            "cat\tharbour\tquill",
        ),
        *("cat, harbour,\nquill", "cat, harbour and quill.", "cat, harbour, and quill"),
        *(
            "cat harbour quill",
            "cat   harbour   quill",
            "cat • harbour • quill",
            "cat\rharbour\rquill",
        ),
        *(
            "1. cat 2. harbour 3. quill",
            "1. cat\t2. harbour\n3. quill",
            "1) cat, 2) harbour, 3) quill",
        ),
        *('"cat", "harbour", "quill"', "['cat', 'harbour', 'quill']", '"cat, harbour, quill"'),
        *(
            "Week 3: cat, harbour, quill",
            "Seaside: cat, harbour, quill",
            "cat, ice cream, harbour, quill",
        ),
        *(
            "Monday: cat, harbour\nBonus words:\nquill",
            "cat,\nharbour,\nquill",
            "cat (n.)\nharbour n.\nquill*",
        ),
        *(
            "No.,Word\n1,cat\n2,harbour\n3,quill",
            "cat,noun\nharbour,noun\nquill,noun",
            "cat\nharbour\nquill\nTotal,3",
        ),
        *(
            "c\u200bat\nhar\xadbour\nquíll",
            "cat,3\nharbour,7\nquill,5",
            "Word,Example\ncat,My pet.\nharbour,\nquill",
        ),
        "```csv\nc\u200dat\nharbour\nquill\n```",
        "This week's words are cat, harbour and quill.",
        "Word\tLook\tSay\tCover\tWrite\tCheck\ncat\t\t\t\t\t\nharbour\nquill",
    ],
)
def test_words_alone(text):
    assert list(read(text).words) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    "text",
    [
        "cat - a small pet; dog - a loyal friend",
        "cat: a small pet, dog: a loyal friend",
        "Word,Meaning,Word,Meaning\ncat,a small pet,dog,a loyal friend",
        "cat\ta small pet\tdog\ta loyal friend",
        'cat,"a small\npet"\ndog,a loyal friend',
        "cat:\n  a small pet\ndog:\n  a loyal friend",
        "cat\ndog - a loyal friend\nCAT - a small pet",
        "word,meaning\ncat,a small pet\n\nword,meaning\ndog,a loyal friend\nTotal,2",
    ],
)
def test_entries_that_share_a_line_or_take_two(text):
    assert list(read(text).words) == [("cat", "a small pet"), ("dog", "a loyal friend")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("word - a unit of language\ndate: the day of the month", ["word", "date"]),
        ("word, term, cat, dog, fish", ["word", "term", "cat", "dog", "fish"]),
        ("1. cat - a pet to think of\ndog\n2. fish - it swims", ["cat", "dog", "fish"]),
        ("Apple\n\nBanana\nCherry", ["apple", "banana", "cherry"]),
        ("cat:\ndog: a friend\nfish: it swims", ["cat", "dog", "fish"]),
        ('cat,"a pet\ndog,a friend\nfish,it swims', ["cat", "dog", "fish"]),
        ("bat: a club; also: a mammal\ncat: a pet", ["bat", "cat"]),
        ("1. bank - 1. a slope 2. a vault\n2. cat - a pet", ["bank", "cat"]),
        ("well-known fact\ncat\n100 years\ndog", ["cat", "dog"]),
        ("ice cream\nhot dog\npolar bear", []),
        ("cat a small pet\ndog a loyal friend", []),
        ("Nouns\ncat\ndog\n\nVerbs\nrun\njump", ["cat", "dog", "run", "jump"]),
        ("Cat\nDog\nHen\n\nRun\nHop\nSit", ["cat", "dog", "hen", "run", "hop", "sit"]),
        ("entry\nfront\nback", ["entry", "front", "back"]),
        ("note - a short letter\nnote - a sound\ncat", ["note", "cat"]),
        ("forward(s)\nbusy/business", ["forward", "forwards", "busy", "business"]),
        ("to run - correr\na lot - mucho\nthe end", ["run"]),
        ("Café\nnaïve\nStraße\nœuvre", ["cafe", "naive", "strasse", "oeuvre"]),
    ],
)
def test_what_only_looks_like_something_else(text, expected):
    assert [word for word, _ in read(text).words] == expected


def test_each_line_left_out_has_its_reason():
    text = "Sea words\ncat\n\nice cream - cold\nox\nextraordinarily\ndon't\nCat\n42\ndarn\n<b>x</b>"
    reading = read(text + "\nrun, ran - to go fast")
    assert (reading.title, reading.words) == ("Sea words", (("cat", ""),))
    assert list(reading.skipped) == [
        (1, "“Sea words” is read as the title."),
        (4, "“ice cream” is more than one word."),
        (5, "“ox” is too short: words have 3 to 12 letters."),
        (6, "“extraordinarily” is too long: words have 3 to 12 letters."),
        (7, "“don't” has “'”, and tiles have only the letters A to Z."),
        (8, "“Cat” is already on line 2."),
        (9, "“42” has no letters."),
        (10, "“darn” is a word that Inkhoard does not deal."),
        (11, "“<b>x</b>” has “<”, and tiles have only the letters A to Z."),
        (12, "“run, ran” is more than one word."),
    ]


@pytest.mark.parametrize(
    ("text", "guess", "mode", "count"),
    [
        ("big,large\nsmall,tiny", 2, "words", 4),
        ("big, large\nsmall, tiny", 4, "meanings", 2),
        ("Pets: cat, dog, fish\nTrees: oak, elm, ash", 2, "words", 6),
        ("happy: glad, merry, jolly", 3, "meanings", 1),
    ],
)
def test_a_guess_is_owned_up_to_and_can_be_overruled(text, guess, mode, count):
    assert (len(read(text).words), len(read(text).doubts)) == (guess, 1)
    assert (len(read(text, mode).words), read(text, mode).doubts) == (count, ())


def test_a_meaning_in_another_script_needs_no_divider_and_stays_whole():
    persian = "می\u200cرود"
    assert read(f"apple 苹果\ngoes {persian}").words == (("apple", "苹果"), ("goes", persian))


@pytest.mark.parametrize("form", ["1. {}\n{}\n2. cat - a pet", "{}\n   {}\ncat - a pet"])
def test_a_meaning_that_runs_on_is_joined_with_a_warning(form):
    start = "benevolent - well meaning and kindly toward other"
    reading = read(form.format(start, "people"))
    assert [f"{word} - {meaning}" for word, meaning in reading.words] == [
        f"{start} people",
        "cat - a pet",
    ]
    assert reading.doubts == ("“people” is read as part of the line above.",)
    assert len(read(f"{start}\npeople").words) == 2


def test_a_long_meaning_is_cut_with_a_warning():
    reading = read("cat - " + "purr " * 100)
    assert len(reading.words[0].meaning) == 300
    assert reading.doubts == ("Meanings are cut to 300 characters: see line 1.",)


def test_the_limits():
    words = ["w" + "".join(chr(97 + int(digit)) for digit in f"{n:04}") for n in range(2001)]
    assert len(read("\n".join(words[:2000])).words) == 2000
    for text in ("\n".join(words), ", ".join(words), "cat\n" * 20_000, "cat," * 200_000):
        with pytest.raises(SheetError, match="2,000 words"):
            read(text)
    assert read("cat,,\n" + ",,\n" * 65_000 + "ox").skipped[0].line == 65_002
    with pytest.raises(SheetError, match="1 MB"):
        read("x" * (2**20 + 1))


SCRAPS = st.sampled_from([*'\n\n\t,;:-–|"()1. ', "cat", "Word", "meaning", "a pet", "é", "\ud800"])


@given(st.lists(SCRAPS | st.text(max_size=3), max_size=40).map("".join), st.booleans())
def test_any_text_gives_a_list_that_can_be_saved(text, words_only):
    if words := read(text, "words" if words_only else "auto").words:
        made = WordList("Any", words)
        assert codec.loads(WordList, codec.dumps(made)) == made


@given(
    st.dictionaries(
        st.sampled_from(["word", "meaning", "name", "cat", "dog", "week", "spelling"]),
        st.sampled_from(["", "3", "glad, merry, jolly", 'say "hi", then go', "pet; dog - a pal"]),
        min_size=1,
    )
)
def test_a_list_opened_for_editing_reads_back_unchanged(meanings):
    words = tuple(ListWord(*item) for item in meanings.items())
    assert read(write_list(words)).words == words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_command_prints_words_and_what_was_left_out(encoding, tmp_path, capsys):
    file = tmp_path / "list.txt"
    file.write_bytes("Café – a small “bar”\r\nQUILL\r\nox\r\n".encode(encoding))
    assert cli.main(["lists", "parse", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "words": [
            {"word": "cafe", "definition": "a small “bar”"},
            {"word": "quill", "definition": None},
        ],
        "skipped": [{"line": 3, "reason": "“ox” is too short: words have 3 to 12 letters."}],
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "cannot be read"), (b"PK\x03\x04", "Save it as CSV"), (b"cat\n" * 300_000, "1 MB")],
    ids=["missing", "workbook", "large"],
)
def test_the_command_names_what_is_wrong_with_a_file(content, cause, tmp_path, capsys):
    if content:
        (tmp_path / "list").write_bytes(content)
    assert cli.main(["lists", "parse", str(tmp_path / "list"), "--json"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, cause in printed.err) == ("", True)
