"""A test is set, taken on a shared tablet, and reaches the teacher."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.classroom.rules import post
from game.classroom.rules.conditions import Choices, Conditions, choices_for, choose
from game.classroom.rules.papers import TooLongError
from game.classroom.rules.rosters import save_class
from game.core.lists import hand_ins
from game.core.lists.entries import ListWord
from game.core.lists.languages import set_language
from game.core.lists.named import earlier_copy
from game.core.lists.results import results_of
from game.core.lists.wordlists import keep_list
from game.core.saves.routes import Route
from game.study.rules import planning
from game.study.rules.moves import Enter, Press, Sign
from tests.classroom.helpers import link_to, listed, paper_at, take, tray
from tests.clock import open_tab
from tests.saves.released import links_of, storage_of
from tests.storage import Memory
from tools.words.data import load_words

SHORT = listed("from", "of", name="Week 1")
OWN = "#/lists/test?id=a"


@pytest.mark.parametrize(
    "ending",
    [
        "&practice",
        "&practice.",
        "&practice%3E",
        "&practice?utm_source=x",
        "&amp;practice",
        "%20&prac\ntice",
    ],
)
def test_a_link_for_practice_opens_practice_whatever_mail_has_done_to_it(profile, ending):
    opened = paper_at(profile, link_to(profile, SHORT) + ending)
    assert (opened.purpose, opened.named.word_list) == ("spelling", SHORT)
    assert paper_at(profile, link_to(profile, SHORT) + ".").purpose == "test"


def test_only_its_own_address_and_list_open_an_attempt(profile):
    test = paper_at(profile, link_to(profile, SHORT))
    begun, address = take(test, 1, "form"), test.attempt(1).route
    assert test.open(address).state == begun.state
    assert test.open(test.route) is None
    assert paper_at(profile, link_to(profile, listed("from"))).open(address) is None


def test_a_named_attempt_waits_while_another_pupil_starts_and_a_nameless_one_does_not(profile):
    test = paper_at(profile, link_to(profile, SHORT))
    take(test, 1, "from", pupil="Ana")
    take(test, 2, "form")
    assert [each.pupil for each in test.unfinished().values()] == ["Ana", ""]
    test.abandon_nameless()
    assert [each.pupil for each in test.unfinished().values()] == ["Ana"]


def test_practice_that_is_ended_unanswered_leads_back_to_its_test(profile):
    paper = paper_at(profile, link_to(profile, SHORT))
    test = take(paper, 1, "form", "of")
    practice = paper.attempt(2).begin(planning.by_ear(["from"], 2, "spelling", test.name))
    practice.resume()
    practice.play(Press.END)
    assert paper.arrive(paper.attempt(2).route).state == test.state


def test_on_the_device_that_set_it_a_test_is_in_the_table_at_once_and_stays_removed(profile):
    keep_list(profile.store, "a", SHORT)
    take(paper_at(profile, link_to(profile, SHORT)), 1, "from", "of", Sign("On a tablet"))
    take(paper_at(profile, OWN), 2, "from", "of", Sign("Ana"))
    choose(profile.store, "a", Choices())
    take(paper_at(profile, link_to(profile, SHORT)), 3, "from", "of", Sign("Ben"))
    assert [test.pupil for test in results_of(profile.store, "a")] == ["Ana", "Ben"]
    assert [test.pupil for test in tray(profile)] == ["On a tablet"]
    hand_ins.drop(profile.store, results_of(profile.store, "a"))
    paper_at(profile, OWN).arrive(Route.parse(OWN))
    assert results_of(profile.store, "a") == []


def test_the_tests_that_the_release_left_on_a_tablet_are_there_to_hand_in(words):
    saved = {key: text for key, text in storage_of(2).items() if key.endswith("spelling:results")}
    tablet, route = open_tab(words, Memory(saved)), links_of(2)["spelling test"]
    paper_at(tablet, route).arrive(Route.parse(route))
    assert [(it.pupil, it.taken) for it in tray(tablet)] == [("Ana", 0), ("Zoë", 0), ("=Li <b>", 0)]


def test_a_link_carries_the_teachers_choices_and_only_what_a_test_needs(profile, words):
    store, sentence = profile.store, "A card from Gran."
    entries = (ListWord("from", "desde", sentence), ListWord("their", "su"))
    keep_list(store, "a", listed(*entries))
    set_language(store, "a", "en-GB")
    save_class(store, "c", "4B", ["Sam King", "Ana Okafor", "Sam Bell"])
    choose(store, "a", Choices("never", True, "c", with_names=True))
    sent = paper_at(profile, OWN).link(is_practice=False, is_brief=True)
    opened = paper_at(open_tab(words), sent.fragment)
    assert opened.conditions == Conditions("never", True, "c", ("Ana", "Sam B", "Sam K"))
    assert opened.named.word_list.words == (ListWord("from", "", sentence), entries[1])
    assert {(card.shown, card.language) for card in opened.library.cards.values()} == {
        ("never", "en-GB")
    }
    practice = paper_at(profile, OWN).link(is_practice=True, is_brief=False)
    assert paper_at(profile, practice.fragment).conditions == Conditions(capitals=True)
    assert choices_for(store, "next week") == Choices("never", None, "c", with_names=True)


def test_a_list_of_101_words_is_too_long_for_a_test(profile):
    keep_list(
        profile.store, "a", listed(*(f"{'a' * (n // 10 + 1)}-{'b' * (n % 10)}" for n in range(101)))
    )
    with pytest.raises(TooLongError, match="at most 100 words, and this list has 101"):
        paper_at(profile, OWN)


@pytest.mark.parametrize(
    ("sent", "copy"),
    [
        (listed("receive", "believe", "friend", name="Week 1"), "a"),
        (listed("recieve", "believe", "field", name="Week 1, corrected"), "a"),
        (listed("recieve", "believe", "friend", name="Week 1"), ""),
        (listed("believe", name="Most missed"), ""),
    ],
)
def test_a_corrected_list_finds_the_copy_that_it_would_replace(sent, copy):
    lists = {"a": listed("recieve", "believe", "friend", name="Week 1"), "b": listed("cat")}
    assert earlier_copy(lists, sent) == copy


class SharedTablet(RuleBasedStateMachine):
    """Pupils take turns at one tab. A turn ends when the door, or the tray, is on the screen."""

    def __init__(self):
        super().__init__()
        self.memory, self.teacher = Memory(), open_tab(load_words())
        self.link = link_to(self.teacher, SHORT)
        self.history, self.at = [Route.parse(self.link)], 0
        self.turn, self.seeds, self.sent = 0, 0, []
        self.turn_of, self.finished = {}, {}  # by seed
        self.reload()

    @rule()
    def reload(self):
        self.tablet = open_tab(load_words(), self.memory)
        self.paper = paper_at(self.tablet, self.link)
        self.runner = self.paper.arrive(self.history[self.at])
        if self.runner:
            self.runner.resume()
        else:
            self.turn += 1

    def go(self, route, *, replace=False):
        self.at += not replace
        self.history[self.at :] = [route, *(self.history[self.at + 1 :] if replace else ())]
        self.reload()

    def is_at_a_result(self):
        return self.runner and self.runner.state.is_finished and not self.runner.state.course

    def begin(self, sitting, *, replace):
        self.turn_of[sitting.seed] = self.turn
        self.paper.attempt(sitting.seed).begin(sitting)
        self.go(self.paper.attempt(sitting.seed).route, replace=replace)

    @precondition(lambda self: not self.runner)
    @rule(name=st.sampled_from(["", "Ana"]), answers=st.integers(0, 3))
    def start(self, name, answers):
        self.seeds += 1
        self.paper.abandon_nameless()
        self.begin(self.paper.plan(self.seeds, name), replace=True)
        for _ in range(answers):
            self.answer()

    @precondition(lambda self: self.runner and not self.runner.state.is_finished)
    @rule()
    def answer(self):
        self.runner.play(Enter(f"typed in {self.runner.state.seed}"))
        self.runner.play(Press.NEXT)
        state = self.runner.state
        self.turn_of[state.seed] = self.turn  # Whoever carries a test on has made it theirs.
        if self.is_at_a_result():
            self.finished[state.seed] = state.pupil

    @precondition(is_at_a_result)
    @rule(name=st.sampled_from(["", "Ana", "Ben"]))
    def sign(self, name):
        self.runner.play(Sign(name))
        self.finished[self.runner.state.seed] = name

    @precondition(is_at_a_result)
    @rule()
    def practise(self):
        self.seeds += 1
        self.begin(planning.by_ear(["of"], self.seeds, "spelling", self.runner.name), replace=False)

    @precondition(lambda self: self.runner and self.runner.state.course)
    @rule()
    def back_to_my_test(self):
        self.go(self.paper.route_to(self.runner.state.course))

    @precondition(is_at_a_result)
    @rule()
    def next_pupil(self):
        self.go(self.paper.route, replace=True)

    @rule(ending=st.sampled_from(["", "&sealed"]))
    def open_the_link_or_the_tray(self, ending):
        self.go(Route.parse(self.link + ending))

    @rule(step=st.sampled_from([-1, -2, 1]))
    def back_or_forward(self, step):
        self.at = min(max(0, self.at + step), len(self.history) - 1)
        self.reload()

    @precondition(lambda self: self.finished)
    @rule()
    def send(self):
        own = [self.paper.filing.hand_in(self.runner.state)] if self.is_at_a_result() else []
        self.sent.append(post.fragment_of(own or tray(self.tablet)))

    @precondition(lambda self: self.sent)
    @rule(data=st.data())
    def a_link_arrives(self, data):
        self.receive(data.draw(st.sampled_from(self.sent)))

    def receive(self, link):
        hand_ins.keep(self.teacher.store, post.read_pasted(link).hand_ins)

    @invariant()
    def no_pupil_sees_anothers_paper(self):
        if self.runner and (self.runner.state.is_finished or self.runner.state.course):
            assert self.turn_of[self.runner.state.seed] == self.turn

    def teardown(self):
        for link in [post.fragment_of(tray(self.tablet)), *self.sent] if self.finished else []:
            self.receive(link)
        table = [(it.attempt, it.pupil, it.tries[0][1]) for it in hand_ins.held(self.teacher.store)]
        assert sorted(table) == [
            (n, name, f"typed in {n}") for n, name in sorted(self.finished.items())
        ]


TestEachTestReachesTheTableOnceAndNoPupilSeesAnothers = SharedTablet.TestCase
SharedTablet.TestCase.settings = settings(max_examples=60, stateful_step_count=30)
