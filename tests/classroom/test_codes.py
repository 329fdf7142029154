"""A link becomes codes that a camera can read, and the scanner makes tests of them again."""

import pytest
import segno
from hypothesis import given, settings
from hypothesis import strategies as st

from game.classroom.rules import post
from game.classroom.rules.qr_codes import codes_of, segments
from game.classroom.rules.scanning import BLURRED_FRAMES, FOREIGN, UNREADABLE, Scanning
from game.core.lists import hand_ins
from game.core.lists.entries import ListWord
from game.core.rng import Rng
from game.core.saves.links import LinkError, length_warning
from tests.classroom.helpers import SITE, handed_in, link_to, listed, paper_at
from tests.storage import open_store
from tools.paths import WORDS
from tools.words.children import read_sentences


def version(text):
    return segno.make_qr(segments(text), error="L", mask=2).version


def with_sentences(count):
    rows = Rng(1).shuffled(read_sentences(WORDS))[:count]
    return listed(*(ListWord(word, "", sentence) for _, word, sentence in rows))


def tablets_tests(count):
    week = with_sentences(20)
    rng = Rng(count)
    answers = [["".join(rng.shuffled(it.written)) for it in week.words] for _ in range(count)]
    return [handed_in(f"Pupil {n}", *answers[n], week=week, taken=n + 1) for n in range(count)]


def test_every_code_is_version_20_or_less_and_a_whole_one_opens_with_a_plain_camera(profile):
    whole = []
    for count in (1, *range(20, 44, 3)):
        week = with_sentences(count)
        codes = codes_of(SITE, link_to(profile, week))
        assert max(map(version, codes)) <= 20
        if len(codes) == 1:
            assert paper_at(profile, codes[0].removeprefix(SITE)).named.word_list == week
            whole.append(count)
    assert 23 <= max(whole) < 41


@settings(max_examples=10)
@given(st.randoms(use_true_random=False))
def test_the_parts_of_two_tablets_are_joined_in_any_order(random):
    tests, store = TWO_TABLETS, open_store()
    codes = [
        code for half in (tests[:15], tests[15:]) for code in codes_of(SITE, post.fragment_of(half))
    ]
    assert len(codes) >= 4
    scanning = Scanning(store)
    for code in random.sample(codes * 2, len(codes) * 2):
        assert "fault" not in [news.kind for news in scanning.see([code])]
    assert sorted(hand_ins.held(store)) == sorted(tests)


TWO_TABLETS = tablets_tests(30)


def test_a_test_in_parts_is_joined_into_its_link(profile):
    link, scanning = link_to(profile, with_sentences(60)), Scanning(open_store())
    *parts, last = map(scanning.read, codes_of(SITE, link))
    assert parts[0].text == f"1 of {len(parts) + 1} parts read. Keep it in sight."
    assert last.route.fragment == link


def test_a_code_is_news_once_and_says_whose_it_is():
    scanning, code = Scanning(open_store()), SITE + post.fragment_of([handed_in("Ana", "their")])
    frames = [[code], [code], [], [None], [code], ["hello"], [code]]
    told = [news.text for frame in frames for news in scanning.see(frame)]
    assert told == ["Arrived: Ana.", FOREIGN, "Already here: Ana."]


def test_a_damaged_code_is_named_and_adds_nothing():
    store, whole = open_store(), post.fragment_of(TWO_TABLETS)
    first, *rest = codes_of(SITE, whole)
    for codes in ([whole[:-30]], [first[:-3] + "abc", *rest], [f"{SITE}#/class/scan?part=0.3.2.x"]):
        *_, news = map(Scanning(store).read, codes)
        assert news.text.startswith("This code is damaged.")
    scanning = Scanning(store)
    assert [it.text for _ in range(2 * BLURRED_FRAMES) for it in scanning.see([None])] == [
        UNREADABLE
    ]
    assert hand_ins.held(store) == []


def test_a_link_or_a_code_that_is_too_long_says_so():
    assert length_warning("x" * 2000) == ""
    assert "2,001 characters, this link is too long for Google Classroom" in length_warning(
        "x" * 2001
    )
    with pytest.raises(LinkError, match="too long for QR codes"):
        codes_of(SITE, "#/" + "x" * 20_000)
