"""Two devices with two tabs each, put through all that a player might do to their saves.

What a tab was told is saved must be in storage from then on, until the player removes it.
"""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.core.dailies.log import log_key
from game.core.learning.lexicon import bucket_for
from game.core.lists.wordlists import LISTS, ListWord, WordList, drop_list, keep_list
from game.core.play.runner import Runner
from game.core.play.saved_games import FREE_PLAY, daily_name
from game.core.saves import backup
from game.core.saves.keys import fingerprint
from game.main import save_keys
from tests.clock import FakeClock, open_tab
from tests.games import GAMES
from tests.storage import Memory
from tools.words.data import load_words

WORDS, KEYS = load_words(), save_keys()
TABS = st.tuples(st.integers(0, 1), st.integers(0, 1))
DAYS = {FREE_PLAY: None, "link 1": None, daily_name(25): 25}


class Tab:
    def __init__(self, device):
        self.profile = open_tab(WORDS, device.memory, FakeClock())
        self.store = self.profile.store
        self.editing = None  # a list's id, and the list as it was when it was opened

    def holdings(self):
        """Everything in this tab's sight, as a set of facts that an import must not lose."""
        facts = {("list", each) for each in self.store.read(LISTS).values()}
        facts |= {("word", word) for word, _ in self.profile.lexicon.items()}
        for name, game in GAMES.items():
            for key in game.rules.saved.under_way, game.rules.saved.results:
                facts |= {("game", name, each) for each in self.store.read(key).values()}
            attempts = self.store.read(log_key(name)).values()
            facts |= {("daily", name, each.day) for each in attempts if each.finished}
        return facts


class Device:
    def __init__(self):
        self.memory, self.promised = Memory(), set()
        self.tabs = [Tab(self), Tab(self)]


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices, self.seed = [Device(), Device()], 0

    def at(self, place):
        device = self.devices[place[0]]
        return device, device.tabs[place[1]]

    @rule(
        place=TABS,
        game=st.sampled_from([*GAMES]),
        name=st.sampled_from([*DAYS]),
        moves=st.integers(1, 3),
    )
    def play(self, place, game, name, moves):
        (device, tab), self.seed = self.at(place), self.seed + 1
        rules, new, play_on = GAMES[game]
        runner = Runner.open(tab.profile, rules(WORDS), name)
        replaced = runner and runner.state
        # The player's own moves, and a new game, take the place of what was under this name.
        device.promised -= {("game", game, replaced)}
        if runner is None or runner.state.is_finished:
            runner = Runner.begin(
                tab.profile, rules(WORDS), name, new(WORDS, self.seed, DAYS[name])
            )
        if runner is None:
            return
        runner.resume()
        for _ in range(moves):
            if not runner.state.is_finished:
                play_on(runner, tab.profile.clock)
        runner.pause()
        if tab.store.is_saved(rules.saved.under_way) and tab.store.is_saved(rules.saved.results):
            device.promised.add(("game", game, runner.state))
        for word, _ in tab.profile.lexicon.items():
            if tab.store.is_saved(bucket_for(word), word):
                device.promised.add(("word", word))

    @rule(place=TABS, pick=st.integers(0, 5))
    def open_a_list(self, place, pick):
        _, tab = self.at(place)
        if lists := list(tab.store.read(LISTS).items()):
            tab.editing = lists[pick % len(lists)]

    @rule(place=TABS, name=st.sampled_from(["Week 1", "Урок 2"]), size=st.sampled_from([1, 300]))
    def save_a_list(self, place, name, size):
        (device, tab), self.seed = self.at(place), self.seed + 1
        list_id, original = tab.editing or (f"n{self.seed}", None)
        word_list = WordList(
            name, (ListWord("otter", "x" * size), ListWord("newt", str(self.seed)))
        )
        if tab.store.read(LISTS).get(list_id) == original:
            device.promised -= {("list", original)}
        tab.editing = None
        if tab.store.is_saved(
            LISTS, keep_list(tab.store, list_id, word_list, fingerprint(original))
        ):
            device.promised.add(("list", word_list))

    @rule(place=TABS)
    def delete_a_list(self, place):
        device, tab = self.at(place)
        for list_id, word_list in list(tab.store.read(LISTS).items())[:1]:
            device.promised -= {("list", word_list)}
            drop_list(tab.store, list_id)

    @rule(place=TABS)
    def reload(self, place):
        device, tab = self.at(place)
        tab.store.flush()
        device.tabs[place[1]] = Tab(device)

    @rule(place=TABS, room=st.sampled_from([0, 40, 500, 10**7]))
    def fill_or_free_storage(self, place, room):
        self.at(place)[0].memory.with_room(room)

    @rule(place=TABS)
    def export_and_import_on_the_other_device(self, place):
        source, (device, tab) = self.at(place)[1], self.at((1 - place[0], place[1]))
        report = backup.restore(tab.store, KEYS, backup.export(source.store, KEYS).encode())
        if "unfit" not in report:
            device.promised |= source.holdings()

    @invariant()
    def nothing_reported_as_saved_is_lost_or_damaged(self):
        for device in self.devices:
            fresh = Tab(device)
            assert device.promised <= fresh.holdings()
            assert not fresh.store.problems

    def teardown(self):
        """Given room, importing either way round leaves both with all that either had."""
        tabs = [device.tabs[0] for device in self.devices]
        for device in self.devices:
            device.memory.with_room(10**7)
            for tab in device.tabs:
                assert tab.store.flush()
        everything = tabs[0].holdings() | tabs[1].holdings()
        files = [backup.export(tab.store, KEYS).encode() for tab in tabs]
        for tab, file in zip(tabs, reversed(files), strict=True):
            backup.restore(tab.store, KEYS, file)
            assert set(backup.restore(tab.store, KEYS, file)) <= {"kept"}
        assert [Tab(device).holdings() for device in self.devices] == [everything] * 2


TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = settings(max_examples=60, stateful_step_count=30)
