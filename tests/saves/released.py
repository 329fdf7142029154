"""The real saves in this folder, and the slots that must open them."""

import json
from pathlib import Path

from game.core.play.save_keys import with_shared_slots
from game.core.saves.store import FORMAT, PREFIX
from game.forge.rules import saves as forge
from game.scramble.rules import saves as scramble
from game.vocabula.rules import saves as vocabula

VERSIONS = range(1, FORMAT + 1)
_BY_GAME = {"scramble": scramble.SLOTS, "vocabula": vocabula.SLOTS, "forge": forge.SLOTS}
SLOTS = {PREFIX + slot.key: slot for slot in with_shared_slots(_BY_GAME)}


def folder_of(version):
    return Path(__file__).parent / f"format-{version}"


def storage_of(version=FORMAT):
    return json.loads((folder_of(version) / "storage.json").read_bytes())


def links_of(version):
    return json.loads((folder_of(version) / "links.json").read_bytes())


def export_of(version=FORMAT):
    return (folder_of(version) / "export.json").read_bytes()


# The lexicon's shards are all alike, and would crowd the other keys out of a random choice.
KINDS_OF_KEY = list({key.rstrip("0123456789"): key for key in storage_of()}.values())
