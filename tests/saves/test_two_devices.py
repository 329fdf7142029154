"""Examples of what a merge makes of each thing. `test_devices.py` tries them in any order."""

import json
from dataclasses import replace

import pytest

from game.core.dailies.log import DailyLog
from game.core.learning import courses
from game.core.learning.lessons import Learned, Reviewed
from game.core.learning.levels import ESTIMATES
from game.core.learning.lexicon import bucket_for
from game.core.learning.repetition import Grade
from game.core.lists.wordlists import DRAFT, LISTS, Draft, drop_list
from game.core.play.occasions import Daily
from game.core.play.runner import Runner
from game.core.saves.routes import Route
from game.core.saves.settings import SETTINGS
from game.forge.rules.classic.records import RECORDS
from game.forge.rules.expedition.progress import PROGRESS
from game.scramble.rules.moves import Press
from game.scramble.rules.saves import ROUNDS, SCORES
from game.study.rules.game import Study
from game.study.rules.moves import Press as StudyPress
from tests.clock import DAY
from tests.games import GAMES
from tests.saves.carrying import (
    TODAY,
    carry,
    device,
    exchange,
    exported,
    imported,
    play,
    save_list,
    shelf,
)
from tests.study.player import EXAM, Player


@pytest.fixture
def phone():
    return device()


@pytest.fixture
def laptop():
    return device()


def star(profile, word, is_starred=True):
    profile.lexicon.change(word, lambda record: record._replace(starred=is_starred))


def switch(profile, **changes):
    profile.store.update(SETTINGS, lambda settings: replace(settings, **changes))


def earn(profile, renown):
    profile.store.update(
        PROGRESS, lambda it: replace(it, runs=it.runs + 1, renown=it.renown + renown)
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_daily_begun_here_and_finished_there_shows_its_result_here(phone, laptop, game):
    rules = play(phone, game, 1, day=TODAY).rules
    carry(phone, laptop)
    finished = play(laptop, game, None, day=TODAY).state
    exchange(laptop, phone)
    assert rules.saved.unfinished(phone.store) == {}
    assert Daily.on(TODAY, phone, rules).open(Route(f"/{game}/daily", {})).state == finished
    assert DailyLog(phone.store, game).streaks(TODAY).current == 1


def test_a_daily_finished_on_both_has_one_result_under_its_own_name(phone, laptop):
    runner = play(phone, "scramble", 0, day=TODAY)
    runner.resume()
    runner.play(Press.HINT)
    worse, better = (play(each, "scramble", None, day=TODAY).state for each in (phone, laptop))
    assert worse.score < better.score
    exchange(phone, laptop)
    assert ROUNDS.all(phone.store) == {"day 2026-12-25": better}
    assert DailyLog(phone.store, "scramble").get(TODAY).score == better.score


@pytest.mark.parametrize("game", GAMES)
def test_a_file_from_the_middle_of_a_game_does_not_bring_it_back(phone, game):
    saved = play(phone, game, 1).rules.saved
    file = exported(phone)
    play(phone, game, None)
    play(phone, game, None, seed=2)  # so that even its result is gone
    before = phone.store.read(SCORES), phone.store.read(RECORDS)
    report = imported(phone, file)
    assert (report.summary()[:11], report.deleted) == ("Nothing new", {})
    assert saved.unfinished(phone.store) == {}
    assert (phone.store.read(SCORES), phone.store.read(RECORDS)) == before


def test_a_game_that_was_only_looked_at_gives_way_to_its_later_moment(phone, laptop):
    play(phone, "vocabula", 1)
    carry(phone, laptop)
    later = play(laptop, "vocabula", 1).state
    runner = play(phone, "vocabula", 0)
    runner.amend(replace(runner.state, shuffles=1))
    exchange(laptop, phone)
    assert runner.rules.saved.all(phone.store) == {"free": later}
    runner = play(phone, "vocabula", 0)
    runner.amend(replace(runner.state, shuffles=2))
    finished = play(laptop, "vocabula", None).state
    exchange(laptop, phone)
    assert runner.rules.saved.all(phone.store) == {"free": finished}


def test_a_game_played_on_differently_is_kept_twice_and_no_more(phone, laptop):
    play(phone, "scramble", 0)
    carry(phone, laptop)
    runner = play(laptop, "scramble", 0)
    runner.resume()
    runner.play(Press.HINT)
    play(laptop, "scramble", 1)
    for _ in range(2):
        play(phone, "scramble", 1)
        carry(phone, laptop)
        assert len(ROUNDS.unfinished(laptop.store)) == 2
    exchange(phone, laptop)
    assert sorted(len(each.outcomes) for each in ROUNDS.all(phone.store).values()) == [1, 2]


def test_a_replay_outlasts_an_import_though_its_first_result_is_there(phone, laptop):
    play(phone, "scramble", None)
    replay = play(phone, "scramble", 0).state
    exchange(phone, laptop)
    assert ROUNDS.unfinished(laptop.store) == {"free": replay}


def test_a_game_that_was_quit_there_is_named_here_and_can_be_brought_back(phone, laptop):
    state = play(phone, "scramble", 1).state
    carry(phone, laptop)
    play(laptop, "scramble", 0).quit()
    report = carry(laptop, phone)
    assert (ROUNDS.all(phone.store), [*report.deletions().values()]) == (
        {},
        ["a game that was quit"],
    )
    report.bring_back(*report.deleted)
    assert ROUNDS.all(phone.store) == {"free": state}


def test_a_month_of_corrections_on_both_devices_leaves_one_list(phone, laptop):
    meanings = {"otter": "", "newt": ""}
    for day in range(30):
        source, target = (phone, laptop) if day % 2 else (laptop, phone)
        meanings["otter"] = f"Meaning {day}"
        save_list(source, **meanings)
        assert not carry(source, target).has_notes
    assert shelf(phone) == shelf(laptop) == [("Week 1", meanings)]


def test_a_list_changed_on_both_merges_by_entry_and_the_report_shows_the_other(phone, laptop):
    save_list(phone, otter="old", newt="old", vole="old")
    carry(phone, laptop)
    save_list(phone, otter="first", heron="added", newt="old")
    laptop.clock.run_for(60_000)
    save_list(laptop, "Animals", otter="second", newt="changed", vole="old", stoat="added")
    report = exchange(phone, laptop)
    ((name, words),) = shelf(phone)
    assert (name, list(words)) == ("Animals", ["otter", "heron", "newt", "stoat"])
    assert (words["otter"], words["newt"]) == ("second", "changed")
    assert report.clashes == ["Animals: otter: “second” replaced “first”"]
    assert list(report.deletions().values()) == ["vole (in Animals)"]


def test_a_new_order_outlasts_a_later_edit_elsewhere(phone, laptop):
    save_list(phone, otter="", newt="")
    carry(phone, laptop)
    save_list(phone, newt="", otter="")
    laptop.clock.run_for(60_000)
    save_list(laptop, otter="swims", newt="")
    exchange(phone, laptop)
    assert list(shelf(laptop)[0][1].items()) == [("newt", ""), ("otter", "swims")]


def test_two_deletions_that_would_empty_a_list_leave_the_later_list(phone, laptop):
    save_list(phone, otter="", newt="")
    carry(phone, laptop)
    save_list(phone, otter="")
    laptop.clock.run_for(60_000)
    save_list(laptop, newt="")
    exchange(phone, laptop)
    assert shelf(phone) == [("Week 1", {"newt": ""})]


def test_a_list_saved_on_both_devices_is_one_list_and_keeps_its_course(phone, laptop):
    save_list(phone, list_id="a", otter="")
    save_list(laptop, list_id="b", otter="")
    courses.set_pace(laptop.store, "id=b", 5)
    assert not exchange(phone, laptop).has_notes
    assert (list(phone.store.read(LISTS)), courses.begun(phone.store)) == (["a"], ["id=a"])


def test_what_was_deleted_stays_deleted_is_named_and_can_be_brought_back(phone, laptop):
    save_list(phone, otter="")
    for word in "otter", "newt":
        phone.apply(Learned(word), "scramble")
    star(phone, "newt")
    carry(phone, laptop)
    old_file = exported(laptop)
    drop_list(phone.store, "a")
    phone.lexicon.remove("otter")
    star(phone, "newt", is_starred=False)
    assert imported(phone, old_file).deletions() == {
        "Left out, as deleted here (lexicon)": "otter",
        "Left out, as deleted here (word lists)": "Week 1",
    }
    report = exchange(phone, laptop)
    assert (shelf(laptop), dict(laptop.lexicon.items())["newt"].starred) == ([], False)
    assert "otter" not in laptop.lexicon
    report.bring_back("Removed, as deleted on the other device (word lists)")
    exchange(laptop, phone)
    assert (shelf(phone), "otter" in phone.lexicon) == ([("Week 1", {"otter": ""})], False)


def test_a_deletion_gives_way_to_a_change_that_it_never_saw_however_early(laptop):
    slow = device(day=TODAY - 20)
    save_list(laptop, otter="")
    carry(laptop, slow)
    save_list(slow, otter="swims")
    drop_list(laptop.store, "a")
    exchange(laptop, slow)
    assert shelf(laptop) == [("Week 1", {"otter": "swims"})]


def test_three_devices_agree_after_one_round_though_a_clashing_change_was_deleted(phone, laptop):
    tablet = device(day=TODAY + 1)
    for each, pace in (phone, 1), (tablet, 2):
        each.store.write(ESTIMATES, {"2026-12-25": pace})
    carry(tablet, laptop)
    carry(phone, laptop)
    tablet.store.write(ESTIMATES, {})
    phone.store.write(ESTIMATES, {"2026-12-25": 3})
    for source, target in (phone, laptop), (laptop, tablet), (tablet, phone), (tablet, laptop):
        carry(source, target)
    assert (
        phone.store.read(ESTIMATES) == laptop.store.read(ESTIMATES) == tablet.store.read(ESTIMATES)
    )


def test_a_clock_that_was_years_ahead_wins_nothing_afterwards(phone, laptop):
    phone.store.stamper = phone.store.stamper._replace(now=lambda: 4 * 10**9)
    save_list(phone, otter="from the future")
    carry(phone, laptop)
    save_list(laptop, otter="corrected")
    exchange(phone, laptop)
    assert shelf(phone)[0][1] == {"otter": "corrected"}

    phone.store.stamper = phone.store.stamper._replace(now=phone.clock.now)
    save_list(phone, otter="earlier")
    laptop.clock.run_for(60_000)
    save_list(laptop, otter="later")
    exchange(phone, laptop)
    assert shelf(phone)[0][1] == {"otter": "later"}


def test_a_word_reviewed_on_both_has_the_later_schedule_and_the_others_star(phone, laptop):
    phone.apply(Learned("otter"), "scramble")
    carry(phone, laptop)
    laptop.clock.run_for(DAY * 1000)
    laptop.apply(Reviewed("otter", Grade.EASY), "study")
    phone.apply(Reviewed("otter", Grade.AGAIN), "study")
    phone.clock.run_for(2 * DAY * 1000)
    star(phone, "otter")
    later = laptop.lexicon.get("otter").memory
    exchange(phone, laptop)
    assert (phone.lexicon.get("otter").memory, laptop.lexicon.get("otter").starred) == (later, True)


def test_the_days_words_its_pace_and_its_finished_sitting_all_arrive(phone, laptop):
    courses.set_pace(phone.store, EXAM, 3)
    player = Player.of_course(phone)
    player.play(StudyPress.NEXT)
    carry(phone, laptop)
    player.finish()
    courses.note_sitting(laptop.store, EXAM, TODAY, ["zenith"], is_under_way=True)
    courses.set_pace(phone.store, EXAM, 5)
    exchange(phone, laptop)
    course = courses.course_named(EXAM, laptop.store)
    assert (course.per_day, len(course.met_on(TODAY)), course.is_under_way) == (5, 4, False)
    assert Study.saved.unfinished(laptop.store) == {}


def test_a_sitting_on_each_device_leaves_both(phone, laptop):
    for profile, pace in (phone, 3), (laptop, 5):
        courses.set_pace(profile.store, EXAM, pace)
        player = Player.of_course(profile)
        player.runner.amend(replace(player.state, seed=pace))
    exchange(phone, laptop)
    rules, sittings = Study(phone.words), Study.saved.unfinished(phone.store)
    assert {Runner.open(phone, rules, name).state.seed for name in sittings} == {3, 5}


def test_an_unsaved_list_on_each_device_leaves_both_in_the_editor(phone, laptop):
    phone.store.write(DRAFT, Draft("Trees", "oak\nelm"))
    laptop.store.write(DRAFT, Draft("", "oak\notter"))
    exchange(phone, laptop)
    draft = phone.store.read(DRAFT)
    assert (draft.name, sorted(draft.text.split())) == ("Trees", ["elm", "oak", "otter"])


def test_renown_is_the_total_of_both_with_what_they_shared_counted_once(phone, laptop):
    earn(phone, 5)
    carry(phone, laptop)
    earn(phone, 40)
    earn(laptop, 30)
    for _ in range(2):
        exchange(phone, laptop)
        assert (phone.store.read(PROGRESS).renown, phone.store.read(PROGRESS).runs) == (75, 3)


def test_a_switch_turned_on_and_off_stays_off_and_blocks_no_other(phone, laptop):
    switch(phone, untimed=True, sound=True)
    laptop.clock.run_for(60_000)
    switch(laptop, untimed=True)
    switch(laptop, untimed=False)
    exchange(phone, laptop)
    assert (laptop.store.read(SETTINGS).untimed, laptop.store.read(SETTINGS).sound) == (False, True)


def test_after_erasing_a_backup_restores_what_had_been_deleted_and_adds_to_new_play(phone):
    save_list(phone, otter="")
    earn(phone, 40)
    backup = exported(phone)
    drop_list(phone.store, "a")
    phone.store.erase()
    earn(phone, 2)
    assert not imported(phone, backup).has_notes
    assert (len(shelf(phone)), phone.store.read(PROGRESS).renown) == (1, 42)


def test_damage_is_no_deletion_so_the_other_device_mends_it(phone, laptop):
    phone.apply(Learned("otter"), "scramble")
    carry(phone, laptop)
    name, memory = f"inkhoard:{bucket_for('otter').name}", phone.store.memory
    stored = json.loads(memory[name])
    memory[name] = json.dumps(stored | {"data": {"otter": "?"}})
    assert "otter" not in phone.lexicon
    exchange(phone, laptop)
    assert "otter" in phone.lexicon


def test_what_did_not_fit_is_not_taken_for_deleted(phone, laptop):
    save_list(phone, "Short", "a", otter="")
    save_list(phone, "Long", "b", otter="x" * 300, newt="x" * 300)
    laptop.store.memory.with_room(500)
    assert carry(phone, laptop).unfit == {"word lists": 1}
    laptop.store.memory.with_room(10**6)
    drop_list(laptop.store, "a")
    exchange(laptop, phone)
    assert [name for name, _ in shelf(laptop)] == ["Long"]


def test_what_was_exported_from_full_storage_and_then_lost_comes_back_once(phone):
    earn(phone, 5)
    phone.store.memory.fault = "full"
    earn(phone, 10)
    save_list(phone, otter="")
    file, later = exported(phone), device(phone.store.memory)
    earn(later, 1)
    imported(later, file)
    assert (later.store.read(PROGRESS).renown, len(shelf(later))) == (16, 1)
