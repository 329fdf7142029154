"""The list of all that is stored, which export and import go through."""

from collections.abc import Sequence
from typing import Any

from game.core.dailies.log import given_up_key, log_key
from game.core.learning.lexicon import BUCKETS
from game.core.lists.wordlists import DRAFT, EDITS, LISTS
from game.core.play.manifest import Manifest, dailies_of
from game.core.play.profile import ANSWERS
from game.core.play.rivals.people import OWN_MARKS
from game.core.play.rivals.replies import ACCEPTED
from game.core.play.rivals.tallies import MATCHES, NAMES
from game.core.saves.keys import SaveKey
from game.core.saves.players import IDENTITY
from game.core.saves.settings import SETTINGS, TAUGHT


def every_key(games: Sequence[Manifest]) -> list[SaveKey[Any]]:
    """Lists come last: where an import does not all fit, they are the likeliest cause."""
    keys: list[SaveKey[Any]] = [IDENTITY, SETTINGS, TAUGHT, *BUCKETS, ANSWERS]
    keys += [key(daily.name) for daily in dailies_of(games) for key in (log_key, given_up_key)]
    for rules in (each for game in games for each in game.load_all_rules()):
        keys += [rules.saved.under_way, rules.saved.results, *rules.other_keys]
    return [*keys, OWN_MARKS, NAMES, MATCHES, ACCEPTED, DRAFT, EDITS, LISTS]
