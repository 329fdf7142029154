"""Lists as people type them, and as spreadsheets save them."""

import pytest

from tests.core.lists.reading import pairs, read, words_in

WORDS = ["cat", "harbour", "quill"]
MEANINGS = ["a small, furry pet", "a well-known place - for ships", "old pen: a feather; trimmed"]
PAIRS = list(zip(WORDS, MEANINGS, strict=True))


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
        assert pairs(top + each(form)) == PAIRS


@pytest.mark.parametrize("marker", MARKERS)
def test_numbers_and_bullets_are_dropped(marker):
    assert pairs(each(marker + "{W}")) == [(word, "") for word in WORDS]
    for form in ("{w} - {m}", "{W}: {m}", "{w}\t{m}"):
        assert pairs(each(marker + form)) == PAIRS


@pytest.mark.parametrize("top", TOPS)
def test_a_title_is_no_word_and_is_reported(top):
    for form in ("{w}", "{n}. {W}", "{w} - {m}", '{w},"{m}"'):
        reading = read(top + each(form))
        assert [entry.word for entry in reading.words] == WORDS
        assert bool(reading.table.skipped) == bool(top.strip())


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
    assert pairs(f"{header}\n{each(form)}") == PAIRS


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
    assert pairs(text) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    "text",
    [
        "cat - a small pet; dog - a loyal friend",
        "cat,a small pet;dog,a loyal friend",
        "cat - a small pet\ndog - a loyal friend\nPlease learn these by Friday.",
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
    assert pairs(text) == [("cat", "a small pet"), ("dog", "a loyal friend")]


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
        ("well-known fact\ncat\n100 years\ndog", ["well-known fact", "cat", "dog"]),
        ("ice cream\nhot dog\npolar bear", ["ice cream", "hot dog", "polar bear"]),
        ("cat, ice cream, harbour, quill", ["cat", "ice cream", "harbour", "quill"]),
        ("Carry out - to do\nGive up - to stop", ["carry out", "give up"]),
        ("give up\tquit\nput off\tdelay", ["give up", "put off"]),
        ("week - 7 days\nday - 24 hours\nunit - one", ["week", "day", "unit"]),
        ("glad - happy\nlist - roll, table, index", ["glad", "list"]),
        ("calm / -ly\tstill\nbold / boldly\tbrave", ["calm", "calmly", "bold", "boldly"]),
        (
            "Oak Elm Ash Yew\n\nFir Pine Lime Box",
            ["oak", "elm", "ash", "yew", "fir", "pine", "lime", "box"],
        ),
        ("ice cream,helado\nbus stop,parada", ["ice cream", "bus stop"]),
        ("# Exported: 2025-11-08\n# By: Al\ncat,a pet\ndog,a pal", ["cat", "dog"]),
        ("## cat - a pet\n## dog - a pal", ["cat", "dog"]),
        ("a pet,cat\nit is,it’s\na pal,dog\nto do,carry out", ["cat", "it's", "dog", "carry out"]),
        ("the 23135\nof 13151", ["the", "of"]),
        ("id,en,ru\n1,cat,кот\n2,dog,пёс", ["cat", "dog"]),
        ("| cat | a pet |\n\n| dog | a pal |\n\n| hen | a bird |", ["cat", "dog", "hen"]),
        ("---\ntitle: Pets\n---\n- cat: a pet\n- dog: a pal", ["cat", "dog"]),
        ("кошка - cat\nсобака - dog", ["cat", "dog"]),
        ("## Week 1\nShort words, and a few long\n1. of\n2. let’s\n3. a", ["of", "let's", "a"]),
        ("cat a small pet\ndog a loyal friend", ["cat", "dog"]),
        ("Nouns\ncat\ndog\n\nVerbs\nrun\njump", ["cat", "dog", "run", "jump"]),
        ("Cat\nDog\nHen\n\nRun\nHop\nSit", ["cat", "dog", "hen", "run", "hop", "sit"]),
        ("entry\nfront\nback", ["entry", "front", "back"]),
        ("note - a short letter\nnote - a sound\ncat", ["note", "cat"]),
        ("forward(s)\nbusy/business", ["forward", "forwards", "busy", "business"]),
        ("to run - correr\na lot - mucho\nthe end", ["run", "a lot", "the end"]),
        ("Café\nnaïve\nStraße\nœuvre", ["cafe", "naive", "strasse", "oeuvre"]),
    ],
)
def test_what_only_looks_like_something_else(text, expected):
    assert words_in(text) == expected


def test_an_entry_keeps_its_written_form_and_its_word_is_plain():
    written = ["of", "They’re", "its", "it's", "co-operate", "May", "carry out", "café", "girls’"]
    entries = read("\n".join(written)).words
    assert [entry.written for entry in entries] == written
    assert [entry.word for entry in entries][1::2] == ["they're", "it's", "may", "cafe"]
    assert [entry.word for entry in entries if entry.fits_tiles] == ["its", "may", "cafe"]


def test_an_accent_typed_apart_from_its_letter_is_joined_to_it():
    assert read("cafe\u0301 - un cafe\u0301").words == (("café", "un café", ""),)


def test_each_line_left_out_has_its_reason():
    reading = read(f"Sea words\ncat\n\n{'long' * 11}\nCat\n42\nslurr\n<b>x</b>\ncock\nbig shit")
    assert reading.table.title == "Sea words"
    assert [entry.word for entry in reading.words] == ["cat", "cock"]
    assert reading.table.skipped == [
        (1, "“Sea words” is read as the title."),
        (4, f"“{'long' * 11}” is too long: an entry has up to 40 characters."),
        (5, "“Cat” is already on line 2."),
        (6, "“42” has no letters."),
        (7, "“slurr” is a slur or an obscenity, which no list may hold."),
        (8, "“<b>x</b>” has “<”, which no English word has."),
        (10, "“big shit” is a slur or an obscenity, which no list may hold."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "cat    [kæt]    猫\ndog    [dɒɡ]    狗",
        "cat [kæt; (US) kæt] 猫\n\nD\n\ndog(dogs)[dɒɡ]狗",
        "cat，猫\ndog，狗",
        "17,cat,noun,A1,cat.mp3,猫\n18,dog,noun,A2,dog.mp3,狗",
        "English,Chinese,cat,猫\nChinese,English,狗,dog",
        "## cat\n/kæt/\n*noun*\n\n猫\n\n## dog\n/dɒɡ/\n*noun*\n\n狗",
        "**1. cat** [kæt]\n- **Meaning:** 猫\n- **Origin:** Latin\n"
        "**2. dog** [dɒɡ]\n- **Meaning:** 狗\n- **Origin:** unknown",
    ],
)
def test_ids_labels_sounds_and_languages_are_neither_words_nor_meanings(text):
    assert pairs(text) == [("cat", "猫"), ("dog", "狗")]


@pytest.mark.parametrize(
    "text",
    [
        "| Word | Type | Frequency |\n|---|---|---|\n| cat | noun | high |\n| dog | noun | low |",
        "cat (n.)\ndog (do + g)",
    ],
)
def test_a_list_without_meanings_gets_none(text):
    assert pairs(text) == [("cat", ""), ("dog", "")]


@pytest.mark.parametrize(
    "form",
    [
        "{0}\ta pet\tI feed my {0} at six.",
        "{0} - a pet\nI feed my {0} at six.",
        "Word: {0}\nMeaning: a pet\nExamples:\n  - I feed my {0} at six.",
    ],
)
def test_an_example_is_kept_beside_the_meaning(form):
    reading = read(f"{form.format('cat')}\n{form.format('dog')}")
    assert reading.words == tuple((it, "a pet", f"I feed my {it} at six.") for it in ("cat", "dog"))


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        (
            "gato,cat\nperro,dog",
            {"roles": ("meaning", "word")},
            [("cat", "gato"), ("dog", "perro")],
        ),
        ("cat,gato\ndog,perro", {"roles": ("word", "ignored")}, [("cat", ""), ("dog", "")]),
        ("cat\ngato\ndog\nperro", {"divider": "line"}, [("cat", "gato"), ("dog", "perro")]),
        ("cat-gato\ndog-perro", {"divider": "hyphen"}, [("cat", "gato"), ("dog", "perro")]),
        ("cat gato\ndog perro", {"divider": "space"}, [("cat", "gato"), ("dog", "perro")]),
        ("look up at\nget rid of", {"divider": "none"}, [("look up at", ""), ("get rid of", "")]),
        ("Pets\nCat\nDog", {"has_title": True}, [("cat", ""), ("dog", "")]),
        ("New York\nRome", {"has_title": False}, [("new york", ""), ("rome", "")]),
        ("word,meaning\nox,cow", {"has_title": False}, [("word", "meaning"), ("ox", "cow")]),
    ],
)
def test_one_correction_puts_a_guess_right(text, choices, expected):
    assert pairs(text, **choices) == expected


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
    assert (len(read(text).words), len(read(text).table.doubts)) == (guess, 1)
    assert (len(read(text, mode=mode).words), read(text, mode=mode).table.doubts) == (count, [])


def test_a_meaning_in_another_script_needs_no_divider_and_stays_whole():
    persian = "می\u200cرود"
    assert pairs(f"apple 苹果\ngoes {persian}") == [("apple", "苹果"), ("goes", persian)]


@pytest.mark.parametrize("form", ["1. {}\n{}\n2. cat - a pet", "{}\n   {}\ncat - a pet"])
def test_a_meaning_that_runs_on_is_joined_with_a_warning(form):
    start = "benevolent - well meaning and kindly toward other"
    reading = read(form.format(start, "people"))
    assert [f"{word} - {meaning}" for word, meaning, _ in reading.words] == [
        f"{start} people",
        "cat - a pet",
    ]
    assert reading.table.doubts == ["“people” is read as part of the line above."]
    assert len(read(f"{start}\npeople").words) == 2


def test_a_long_meaning_is_cut_with_a_warning():
    reading = read("cat - " + "purr " * 100)
    assert len(reading.words[0].meaning) == 300
    assert reading.table.doubts == ["Meanings are cut to 300 characters: see line 1."]
