"""A model of what people did to their saves, which knows nothing of stamps.

It keeps every deed for ever, with the deeds that its doer knew of. A device knows its own deeds,
and those that files have brought. From these alone follows what the device must hold.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, is_dataclass

from game.core.learning.courses import COURSES
from game.core.learning.lexicon import BUCKETS
from game.core.lists.wordlists import LISTS
from game.core.saves import codec
from game.core.saves.entries import Entries
from game.main import MANIFESTS, save_keys

KEYS = save_keys()
SAVED = [rules.saved for manifest in MANIFESTS for rules in manifest.load_all_rules()]
GAMES_OF = {key: saved for saved in SAVED for key in (saved.under_way, saved.results)}
JOINS_ITS_GAMES = "vocabula:journey"  # Two attempts at a page become a third.
TOTALS = {
    "forge:records": ("runs", "wins", "words"),
    "forge:expedition": ("runs", "wins", "renown", "early_defeats"),
}
CHOICES_IN = {LISTS: ("name",), COURSES: ("per_day",)} | dict.fromkeys(
    BUCKETS, ("starred", "meaning")
)


@dataclass(frozen=True, eq=False)
class Deed:
    path: tuple  # a key, and then the names that lead to one thing in it
    before: object
    after: object  # None if it was deleted
    knew_of: frozenset  # the deeds on this thing


def things_in(values):
    """Gives, by path, each thing of these keys' values that a person can change by itself."""
    things = {}
    for key, value in values.items():
        if key in GAMES_OF:
            things |= {(GAMES_OF[key], codec.dumps(state)): state for state in value.values()}
        elif isinstance(key.rule, Entries):
            for name, entry in value.items():
                things[key, name] = entry
                things |= {(key, name, it): getattr(entry, it) for it in CHOICES_IN.get(key, ())}
                if key is LISTS:
                    things |= {(key, name, "row", row.spelling): row for row in entry.words}
        else:
            things[key,] = value
            own_fields = vars(value) if is_dataclass(value) and key.merge is None else ()
            things |= {(key, it): getattr(value, it) for it in TOTALS.get(key.name, own_fields)}
    return things


def by_path(deeds):
    grouped = defaultdict(list)
    for deed in deeds:
        grouped[deed.path].append(deed)
    return grouped


def deeds_between(before, after, known):
    old, new, history = things_in(before), things_in(after), by_path(known)
    changed = (path for path in old | new if old.get(path) != new.get(path))
    return {Deed(it, old.get(it), new.get(it), frozenset(history[it])) for it in changed}


def last_of(deeds):
    """Gives the deeds that no other was done in knowledge of."""
    return [deed for deed in deeds if not any(deed in other.knew_of for other in deeds)]


def check(values, known):
    """Asserts that one owner's values on a device are what the deeds known there call for."""
    held, history = things_in(values), by_path(known)
    unset = things_in({key: key.empty for key in values})
    for path in held.keys() | history.keys():
        deeds, key = history.get(path, []), path[0]
        if key in SAVED:
            _check_game(path, held, history)
        elif len(path) > 2 and any(deed.after is None for deed in history[path[:2]]):
            continue  # An entry that outlives its deletion comes back whole.
        elif not deeds:
            assert held[path] == unset.get(path), f"{key.name} {path[1:]} came from nowhere"
        elif len(path) == 2 and path[1] in TOTALS.get(key.name, ()):
            total = sum(deed.after - deed.before for deed in deeds)
            assert held[path] == total, f"{key.name} {path[1]} was miscounted"
        else:
            _check_thing(path, held.get(path), deeds)
    for saved in SAVED:
        _check_nothing_is_doubled(saved, values)


def _check_thing(path, value, deeds):
    last, about = last_of(deeds), f"{path[0].name} {path[1:]}"
    kept = [deed.after for deed in last if deed.after is not None]
    assert kept or value is None, f"{about} was revived"
    assert value is not None or not kept, f"{about} was lost"
    is_choice = len(path) > 2 or (len(path) == 2 and not isinstance(path[0].rule, Entries))
    if len(last) == 1:
        assert value == last[0].after, f"{about} lost a change made on one side only"
    elif is_choice and kept:
        rivals = (deed for deed in deeds if any(deed not in each.knew_of for each in last))
        assert value in [deed.after for deed in rivals], f"{about} is what nobody chose"


def _check_game(path, held, history):
    saved, _ = path
    if saved.under_way.name.startswith(JOINS_ITS_GAMES):
        return
    last = last_of(history.get(path, []))
    alive = [deed.after for deed in last if deed.after is not None]
    assert alive or path not in held, f"a game of {saved.game} was revived"
    # Two devices that come to the very same state hold one game, which either may quit.
    if len(alive) == len(last) and path not in held and alive[0].day is None:
        so_far = saved.trail(alive[0])
        others = (it for it in history if it[0] is saved and it != path)
        played = (deed.after for it in others for deed in history[it] if deed.after)
        is_played_on = any(saved.trail(state)[: len(so_far)] == so_far for state in played)
        assert is_played_on, f"a game of {saved.game} was lost"


def _check_nothing_is_doubled(saved, values):
    for key in values.keys() & {saved.under_way, saved.results}:
        games = Counter(
            (name.partition("~")[0], codec.dumps(it)) for name, it in values[key].items()
        )
        assert set(games.values()) <= {1}, f"a game of {saved.game} was doubled"
