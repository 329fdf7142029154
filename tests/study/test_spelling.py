"""The spelling test, handing it in, and the teacher's table."""

import csv
import io
from textwrap import fill
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, keep_list, link_code
from game.core.saves.links import LinkError, LinkFormat
from game.core.saves.routes import Route
from game.study.rules import hand_ins, planning
from game.study.rules.cards import Card, with_own_text
from game.study.rules.game import Spelling
from game.study.rules.hand_ins import HAND_INS, HandIn
from game.study.rules.markbook import Markbook
from game.study.rules.marking import marked
from game.study.rules.moves import Event, Press, Sign
from tests.study.player import ABATE, Player

WEEK = ["their", "they’re", "February", "co-operate", "café"]


def pupil(profile, written, purpose="test"):
    cards = {card.word: card for card in map(Card, written)}
    return Player(profile, planning.by_ear(list(cards), 1, purpose), cards, Spelling)


def handed_in(name, *answers, attempt=1):
    return HandIn("Week 3", tuple(zip(WEEK, answers, strict=False)), name, attempt)


def link(hand_in):
    return f"https://example.org/{hand_ins.ROUTE}{hand_ins.write(hand_in)}"


@pytest.mark.parametrize(
    ("written", "typed", "is_right"),
    [
        (["from", "of"], "form", False),
        (["from", "of"], " FROM ", True),
        (["February", "of"], "february", False),
        (["of", "February"], "Of", False),
        (["February", "Monday"], "february", True),
        (["FROM", "OF"], "from", True),
        (["they’re"], "they're", True),
        (["they're"], "they’re", True),
        (["they're"], "theyre", False),
        (["co-operate"], "cooperate", False),
        (["café"], "cafe", False),
        (["café"], "cafe\u0301", True),
        (["carry out"], "carry  out", True),
    ],
)
def test_only_the_written_form_is_right(profile, written, typed, is_right):
    assert pupil(profile, written).play(typed).score == is_right


def test_a_test_asks_each_word_once_tells_nothing_and_leaves_the_lexicon_alone(profile):
    player = pupil(profile, WEEK)
    ended = player.play("there", "", "they're", Press.SKIP, "co-operate", "café", Sign(" Ana  B "))
    assert not {Event.SOLVED, Event.MISSED, Event.NOT_MEANT} & set(player.events)
    assert (ended.is_finished, ended.score, len(profile.lexicon)) == (True, 3, 0)
    week = WordList("Week 3", tuple(map(ListWord, WEEK)))
    expected = handed_in("Ana B", "there", "they're", "", "co-operate", "café")
    assert hand_ins.read(hand_ins.write(hand_ins.hand_in_of(ended, week))) == expected


def test_in_practice_a_miss_comes_back_until_it_is_right(profile):
    ended = pupil(profile, ["from"], "spelling").play("form", Press.NEXT, "from")
    assert (ended.is_finished, ended.answers, ended.score) == (True, ("form", "from"), 0)


def test_an_answer_is_marked_letter_by_letter():
    typed, right = marked("seperat", "separate", with_capitals=False)
    assert [letters for letters, is_right in typed if not is_right] == ["e"]
    assert [letters for letters, is_right in right if not is_right] == ["a", "e"]


@given(st.text(max_size=20), st.text(max_size=20), st.booleans())
def test_marks_spell_out_both_words(typed, answer, capitals):
    runs = marked(typed, answer, with_capitals=capitals)
    assert ["".join(mark.letters for mark in each) for each in runs] == [typed, answer]


def test_a_lists_meaning_replaces_our_choices_unless_it_is_no_clue():
    own = with_own_text(ABATE, ListWord("abate", "amainar"))
    assert (own.clue, own.wrong_meanings, own.example) == ("amainar", (), "")
    assert with_own_text(ABATE, ListWord("abate", "to abate")).clue == ABATE.meaning


def test_the_table_marks_each_first_try_and_names_the_commonest_mistakes():
    book = Markbook(
        [
            handed_in("Zoë", "there", "they're", "february"),
            handed_in("sam", "there", "", "February"),
            handed_in("Sam", "thier", "they’re", "February", attempt=2),
        ]
    )
    assert [(row.pupil, row.right) for row in book.rows] == [("sam", 1), ("Sam (2)", 2), ("Zoë", 1)]
    assert book.troubles()[0] == ("their", 3, [("there", 2), ("thier", 1)])


def test_the_most_missed_words_make_a_list_that_keeps_the_teachers_meanings(words):
    book = Markbook([handed_in("Ana", "their", "", ""), handed_in("Ben", "their", "they're", "")])
    own = WordList("Week 3", (ListWord("February", "The second month."),))
    expected = WordList("Most missed: Week 3", (*own.words, ListWord("they’re")))
    assert book.most_missed_list("Week 3", own, words) == expected
    assert Markbook([handed_in("Ana", "their")]).most_missed_list("Week 3", own, words) is None


def test_results_are_under_the_list_that_has_their_spellings_in_any_order(profile):
    paper = handed_in("Ana", "there", "").paper
    assert hand_ins.results_route(profile.store, paper).query == {"paper": paper}
    keep_list(profile.store, "a", WordList("Renamed", (ListWord("they’re"), ListWord("their"))))
    assert hand_ins.results_route(profile.store, paper).query == {"id": "a"}


def test_a_formula_in_a_name_or_an_answer_stays_text_in_the_csv():
    text = Markbook([handed_in("=1+1", "@SUM(A1)", 'a";-2')]).as_csv().decode("utf-8-sig")
    header, row = csv.reader(io.StringIO(text))
    assert header[:5] == ["pupil", "right", "out of", "their", "they’re"]
    assert row[:5] == ["'=1+1", "0", "2", "'@SUM(A1)", 'a"; -2']


def test_many_links_are_read_from_a_pasted_chat_and_each_result_counts_once(profile):
    ana, ben = handed_in("Ana", "their"), handed_in("Ben", "thier")
    chat = f"Ana: here it is <{link(ana)}>.\r\nBen: {link(ben)}, {link(ana)} {link(ben)[:-9]}"
    found, faults = hand_ins.read_pasted(chat)
    assert faults == [
        "Link 4 was left out. This link is damaged. It may have been cut short when it was copied."
    ]
    assert hand_ins.keep(profile.store, found) == [ana, ben]
    assert hand_ins.keep(profile.store, found) == []
    assert len(profile.store.read(HAND_INS)) == 2


MAILED = {
    "a full stop": lambda link: f"{link}.",
    "an escaped bracket": lambda link: f"{link}%3E",
    "a tracker": lambda link: f"{link}?utm_source=x",
    "a tracker after &amp;": lambda link: f"{link}&amp;utm_medium=mail",
    "a tracker before &amp;": lambda link: link.replace("?", "?utm_source=x&amp;"),
    "an escaped space": lambda link: f"{link[:-20]}%20{link[-20:]}",
    "a line break": lambda link: f"{link[:-20]}\r\n{link[-20:]}",
}
REDIRECTED = {
    "a redirect": lambda link: f"https://filter.example/?url={quote(link, safe='')}&data=05%7C",
    "two redirects": lambda link: f"https://filter.example/?q={quote(quote(link, safe=''))}&sa=D",
}


@pytest.mark.parametrize("mailed", MAILED.values(), ids=MAILED)
def test_a_hand_in_link_opens_whatever_mail_has_done_to_it(mailed):
    ana = handed_in("Ana", "their")
    route = Route.parse(mailed(link(ana)).partition("#")[2])
    assert (route.path, hand_ins.read(route.query["in"])) == ("/lists/results", ana)


@pytest.mark.parametrize("mailed", (MAILED | REDIRECTED).values(), ids=MAILED | REDIRECTED)
def test_a_pasted_hand_in_is_read_whatever_mail_has_done_to_it(mailed):
    ana, ben = handed_in("Ana", "their"), handed_in("Ben", "thier")
    text = f"I got 100% {mailed(link(ana))}\nThanks\n{mailed(link(ben))}"
    assert hand_ins.read_pasted(text) == ([ana, ben], [])


@given(
    st.text("abc", min_size=1, max_size=8),
    st.sampled_from([str, *REDIRECTED.values()]),
    st.integers(8, 80),
    st.text(max_size=12),
)
def test_a_wrapped_and_quoted_hand_in_is_read_whatever_follows_it(name, redirected, width, after):
    pupil = handed_in(name, "their")
    wrapped = fill(redirected(link(pupil)), width, initial_indent="> ", subsequent_indent="> > ")
    assert hand_ins.read_pasted(f"{wrapped} {after}") == ([pupil], [])


def test_a_pasted_hand_in_is_read_before_more_plain_words_than_a_link_may_hold():
    ana = handed_in("Ana", "their")
    assert hand_ins.read_pasted(link(ana) + " and so on" * 5000) == ([ana], [])


@pytest.mark.parametrize(
    ("text", "fault"), [("hello", "no hand-in link"), ("x" * 1_000_001, "too much text")]
)
def test_a_paste_with_no_link_or_too_much_text_says_so(text, fault):
    assert fault in hand_ins.read_pasted(text).faults[0]


def test_an_oversized_or_foreign_hand_in_is_refused_with_its_cause(words):
    forged = LinkFormat("hand-in", tuple, rules=1).write
    codes = {
        "too long": "A" * 16_001,
        "damaged: 2 is too short or too long": forged(("W", [["of", "of"]], "n" * 41, 1), 0),
        "damaged: 1 is too short or too long": forged(("W", [["of", "of"]] * 101, "n", 1), 0),
        "damaged: 1.0.0 is not allowed": forged(("W", [["<b>", "of"]], "n", 1), 0),
        "another part": link_code(WordList("W", (ListWord("of"),)), words),
    }
    for cause, code in codes.items():
        with pytest.raises(LinkError, match=cause):
            hand_ins.read(code)
