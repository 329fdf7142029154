"""Every code that a release put in a link is still read whole."""

import base64
import json
import zlib
from urllib.parse import parse_qsl, urlsplit

import pytest

from game.core.lists import hand_ins
from game.core.lists.wordlists import find_list
from game.core.saves import codec
from game.forge.rules import challenge as forge
from game.forge.rules.board.dealer import dealer_for
from game.scramble.rules import new_rounds as scramble
from game.vocabula.rules import new_rounds as vocabula
from tests.saves.released import VERSIONS, holds_all_of, links_of, recorded
from tests.storage import open_store

READERS = {
    "scramble": scramble.LINKS.read,
    "vocabula": vocabula.LINKS.read,
    "forge": forge.read_link,
    "list": lambda code, words: find_list({"list": code}, open_store(), words),
    "hand-in": lambda code, _: hand_ins.read(code),
}
CODES = {
    (version, name): code
    for version in VERSIONS
    for name, route in links_of(version).items()
    for field, code in parse_qsl(urlsplit(route).query)
    if field in ("c", "list", "in")
}


def unpacked(code):
    """It reads the format as the docs give it, with none of the game's code."""
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(code + "==")))


@pytest.mark.parametrize(("version", "name"), CODES)
def test_a_released_code_is_read_with_all_that_it_holds(words, version, name):
    kind, _, _, payload = unpacked(code := CODES[version, name])
    assert holds_all_of(json.loads(codec.dumps(READERS[kind](code, words))), payload)


@pytest.mark.parametrize(
    "name", [name for name, route in links_of(2).items() if route.startswith("/forge/challenge")]
)
def test_a_run_of_the_second_release_replays_to_the_score_that_its_link_showed(words, name):
    challenge = forge.read_link(CODES[2, name], words)
    *_, (run, _) = forge.verified(challenge, dealer_for(challenge.setup, words))
    assert run.tally.score == int(recorded(2, "views")["links"][name][0]["to-beat"])
