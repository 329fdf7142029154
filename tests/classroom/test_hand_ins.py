"""A hand-in travels by link or by file, and is filed under its list."""

from textwrap import fill
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.rules import post
from game.core.lists import hand_ins
from game.core.lists.entries import ListWord
from game.core.lists.hand_ins import HAND_INS
from game.core.lists.results import results_of, results_with
from game.core.lists.wordlists import LISTS, WordList, link_code
from game.core.saves.links import LinkError, LinkFormat
from game.core.saves.routes import Route
from tests.classroom.helpers import SITE, SPELLINGS, handed_in, listed
from tests.saves.released import links_of, storage_of
from tests.storage import Memory, open_store


def link(hand_in):
    return SITE + post.fragment_of([hand_in])


def test_many_links_are_read_from_a_pasted_chat_and_each_result_counts_once(profile):
    ana, ben = handed_in("Ana", "their"), handed_in("Ben", "thier")
    chat = f"Ana: here it is <{link(ana)}>.\r\nBen: {link(ben)}, {link(ana)} {link(ben)[:-9]}"
    found, faults = post.read_pasted(chat)
    assert faults == [
        "Link 4 was left out. This link is damaged. It may have been cut short when it was copied."
    ]
    assert hand_ins.keep(profile.store, found).new == [ana, ben]
    assert hand_ins.keep(profile.store, found).new == []
    assert len(profile.store.read(HAND_INS)) == 2


def test_a_tablets_tests_travel_as_one_link_or_one_file_in_any_encoding():
    tests = [
        handed_in(name, "their")._replace(taken=5, class_id="c") for name in ("Ana", "Zoë", "")
    ]
    assert post.read_pasted(post.fragment_of(tests)) == (tests, [])
    text = post.file_of(tests, SITE).decode()
    for content in (text.encode("utf-8-sig"), text.replace("\n", "\r\n").encode("utf-16")):
        assert post.read_file(content) == (tests, [])
    assert post.read_file(b"pupil,right\nAna,3") == ([], [post.NOT_OURS])


def test_a_corrected_name_replaces_the_row_in_whatever_order_the_two_arrive(profile):
    first = handed_in("Oliva", "their")._replace(taken=5, renames=1)
    corrected = first._replace(pupil="Olivia", renames=2)
    outcomes = [hand_ins.keep(profile.store, [each]) for each in (first, corrected, first)]
    assert [list(map(len, kept)) for kept in outcomes] == [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    assert hand_ins.held(profile.store) == [corrected]


def test_a_test_that_the_release_stored_under_two_names_counts_once(profile):
    first = handed_in("Oliva", "their")
    profile.store.write(HAND_INS, {"a": first, "b": first._replace(pupil="Olivia")})
    (kept,) = hand_ins.held(profile.store)
    assert kept.pupil == "Olivia"
    hand_ins.drop(profile.store, [kept])
    assert profile.store.read(HAND_INS) == {}


def test_the_releases_results_are_under_their_list_and_its_links_add_nothing_to_them():
    store = open_store(Memory(storage_of(2)))
    links = " ".join(route for name, route in links_of(2).items() if name.startswith("hand-in"))
    assert len(hand_ins.keep(store, post.read_pasted(links).hand_ins).known) == 3
    assert [test.pupil for test in results_of(store, "2711")] == ["Ana", "Zoë", "=Li <b>"]


def test_results_stay_under_a_list_that_is_renamed_reordered_or_slightly_corrected(profile):
    store, test = profile.store, handed_in("Ana", "there", "", "", "")
    hand_ins.keep(store, [test])
    for name, written, query in [
        ("Week 3", ["cat", "dog"], {"paper": test.paper}),
        ("Renamed", reversed(SPELLINGS), {"id": "a"}),
        ("Week 3", [*SPELLINGS[:3], "coffee"], {"id": "a"}),
    ]:
        store.write(LISTS, {"a": listed(*written, name=name)})
        assert results_with(store, test).route.query == query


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
    assert post.read_pasted(text) == ([ana, ben], [])


@given(
    st.text("abc", min_size=1, max_size=8),
    st.sampled_from([str, *REDIRECTED.values()]),
    st.integers(8, 80),
    st.text(max_size=12),
)
def test_a_wrapped_and_quoted_hand_in_is_read_whatever_follows_it(name, redirected, width, after):
    pupil = handed_in(name, "their")
    wrapped = fill(redirected(link(pupil)), width, initial_indent="> ", subsequent_indent="> > ")
    assert post.read_pasted(f"{wrapped} {after}") == ([pupil], [])


def test_a_pasted_hand_in_is_read_before_more_plain_words_than_a_link_may_hold():
    ana = handed_in("Ana", "their")
    assert post.read_pasted(link(ana) + " and so on" * 5000) == ([ana], [])


@pytest.mark.parametrize(
    ("text", "fault"), [("hello", "no hand-in link"), ("x" * 1_000_001, "too much text")]
)
def test_a_paste_with_no_link_or_too_much_text_says_so(text, fault):
    assert fault in post.read_pasted(text).faults[0]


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
