"""The real saves in this folder, and the keys that must open them."""

import json
from pathlib import Path

from game.core.saves.store import PREFIX
from game.main import save_keys

VERSIONS = sorted(int(path.name[7:]) for path in Path(__file__).parent.glob("format-*"))
KEYS = {PREFIX + key.name: key for key in save_keys()}


def folder_of(version):
    return Path(__file__).parent / f"format-{version}"


def storage_of(version=VERSIONS[-1], size=""):
    return json.loads((folder_of(version) / f"{size}storage.json").read_bytes())


def links_of(version):
    return json.loads((folder_of(version) / "links.json").read_bytes())


def export_of(version=VERSIONS[-1], size=""):
    return (folder_of(version) / f"{size}export.json").read_bytes()


def read_all(store):
    """A finished game is the same whether or not it has been moved to the results yet."""
    values = {name: store.read(key) for name, key in KEYS.items()}
    for name in [name for name in values if name.endswith(":results")]:
        under_way = name.replace(":results", ":seats")
        values[under_way] = values.pop(name) | values[under_way]
    return values


# The lexicon's buckets are all alike, and would crowd the other keys out of a random choice.
KINDS_OF_KEY = list({key.rstrip("0123456789"): key for key in storage_of() if key in KEYS}.values())
