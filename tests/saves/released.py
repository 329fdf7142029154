"""The real saves in this folder, and the keys that must open them."""

import json
from pathlib import Path

from game.main import save_keys

VERSIONS = sorted(int(path.name[7:]) for path in Path(__file__).parent.glob("format-*"))
KEYS = {f"inkhoard:{key.name}": key for key in save_keys()}
# The first release stored these with each run. A run's set-up now says the same.
IMPLIED = {"rules": 1, "dictionary": 1868843006}


def folder_of(version):
    return Path(__file__).parent / f"format-{version}"


def recorded(version, name):
    return json.loads((folder_of(version) / f"{name}.json").read_bytes())


def storage_of(version=1, size=""):
    """The first format's small save is the default, as it is the quickest to open."""
    return recorded(version, f"{size}storage")


def links_of(version):
    return recorded(version, "links")


def export_of(version=1, size=""):
    return (folder_of(version) / f"{size}export.json").read_bytes()


def holds_all_of(now, then):
    """A later release may add fields to JSON, but may drop or change none."""
    if isinstance(then, dict) and isinstance(now, dict):
        return all(holds_all_of((IMPLIED | now).get(key, ...), then[key]) for key in then)
    if isinstance(then, list) and isinstance(now, list):
        return len(now) >= len(then) and all(map(holds_all_of, now, then))
    return now == then


def read_all(store):
    """A finished game is the same whether or not it has been moved to the results yet."""
    values = {name: store.read(key) for name, key in KEYS.items()}
    del values["inkhoard:player"]  # An export gives the player an id.
    for name in [name for name in values if name.endswith(":results")]:
        under_way = name.replace(":results", ":seats")
        values[under_way] = values.pop(name) | values[under_way]
    return values


# The lexicon's buckets are all alike, and would crowd the other keys out of a random choice.
KINDS_OF_KEY = list({key.rstrip("0123456789"): key for key in storage_of() if key in KEYS}.values())
