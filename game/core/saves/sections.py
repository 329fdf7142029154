"""This reads an export of any format, and checks it whole. Each player in it is a section."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.core.saves import codec
from game.core.saves.codec import DecodeError, NewerDataError
from game.core.saves.decoding import decoded
from game.core.saves.keys import SaveKey, without
from game.core.saves.players import IDENTITY, MOST_PLAYERS, ROSTER, Identity, prefix_in
from game.core.saves.replicas import Replica
from game.core.saves.settings import DEVICE, LINK
from game.core.saves.values import damaged_key

FORMAT = 3
# A browser stores about five million characters, and the file spends at most six bytes on each.
LARGEST_FILE = 64 * 1024 * 1024
NEVER_EXPORTED: tuple[SaveKey[Any], ...] = (DEVICE, ROSTER, LINK)

_NOT_OURS = "That file is not an Inkhoard export."


class BackupError(Exception):
    """Its message is for the player."""


class NewerFileError(BackupError):
    def __init__(self) -> None:
        super().__init__("That file comes from a newer Inkhoard. Update, then import it.")


@dataclass
class Section:
    replicas: dict[SaveKey[Any], Replica] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)  # names of keys that this version lacks
    unreadable: list[str] = field(default_factory=list)  # labels of damaged or newer values

    @property
    def identity(self) -> Identity:
        identity: Identity = self.read(IDENTITY)
        return identity

    def read(self, key: SaveKey[Any]) -> Any:
        return self.replicas[key].value if key in self.replicas else key.empty

    def add(self, key: SaveKey[Any], replica: Replica) -> None:
        for home, each in _homes(key, replica._replace(writer="")):
            held = self.replicas.get(home)
            self.replicas[home] = held.merged(home, each, []) if held else each


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise BackupError("That file is over 64 MB, which is more than any Inkhoard export.")


def read_sections(file: bytes, keys: Sequence[SaveKey[Any]]) -> list[Section]:
    """Raises `BackupError` unless all that the file offers as saved is sound."""
    known = {key.name: key for key in keys}
    sections = [each for player in _players_in(_parsed(file)) for each in _sections(player, known)]
    if len(sections) > MOST_PLAYERS:
        raise BackupError(f"That file holds more than {MOST_PLAYERS} players.")
    return sections or [Section()]


def _parsed(file: bytes) -> object:
    check_size(len(file))
    try:
        text = file.decode(json.detect_encoding(file)).strip("\x1a \t\r\n")
    except UnicodeDecodeError:
        raise BackupError(f"{_NOT_OURS[:-1]}: it is not JSON text.") from None
    if not text:
        raise BackupError("That file is empty.")
    try:
        return codec.parse(text)
    except DecodeError as error:
        raise BackupError(f"That file cannot be imported: {error}.") from None


def _players_in(document: object) -> list[object]:
    match document:
        case {"app": "inkhoard", "v": int(version)} if version > FORMAT:
            raise NewerFileError
        case {"app": "inkhoard", "v": 3, "stamps": dict(), "others": list(others)}:
            return [document, *others]
        case {"app": "inkhoard", "v": 2}:
            return [document]
        case {"app": "inkhoard", "v": 1, **rest}:
            return [{**rest, "versions": {}}]
    raise BackupError(_NOT_OURS)


def _sections(player: Any, known: Mapping[str, SaveKey[Any]]) -> list[Section]:
    """A tab of an older release exports the other players too, under their prefixed names."""
    match {"stamps": {}, "unread": {}, **player} if isinstance(player, dict) else None:
        case {
            "saved": dict(saved),
            "versions": dict(versions),
            "stamps": dict(stamps),
            "unread": dict(unread),
        }:
            sections: dict[str, Section] = defaultdict(Section)
        case _:
            raise BackupError(_NOT_OURS)
    skipped = {key.name for key in NEVER_EXPORTED}

    def exported(entries: Mapping[str, Any]) -> Iterator[tuple[Section, str, str, Any]]:
        for full_name, entry in entries.items():
            prefix = prefix_in(full_name)
            name = (damaged_key(full_name) or full_name).removeprefix(prefix)
            if name in known:
                yield sections[prefix], full_name, name, entry
            elif name not in skipped:
                sections[prefix].unknown.append(codec.well_formed(name[:40]))

    for section, full_name, name, data in exported(saved):
        version, key = versions.get(full_name, 1), known[name]
        section.add(key, _checked(key, version, data, stamps.get(full_name, {})))
    for section, _, name, text in exported(unread):
        replica, problem = decoded(known[name], str(text))
        if problem:
            section.unreadable.append(problem.label)
        else:
            section.add(known[name], replica)
    return [sections[prefix] for prefix in sorted(sections)]


def _checked(key: SaveKey[Any], version: object, data: object, stamps: object) -> Replica:
    try:
        return Replica.of(codec.decode(key.kind, key.migrated(version, data)), stamps)
    except NewerDataError:
        raise NewerFileError from None
    except DecodeError as error:
        raise BackupError(f"That file is damaged in its {key.label}: {error}.") from None


def _homes(key: SaveKey[Any], replica: Replica) -> Iterator[tuple[SaveKey[Any], Replica]]:
    """Older releases could leave an entry under the wrong key. A stamp holds only under its own."""
    strays: dict[SaveKey[Any], dict[str, Any]] = defaultdict(dict)
    for name, entry in replica.value.items() if key.home else ():
        if key.home and name not in replica.parts and (home := key.home(name, entry)) is not key:
            strays[home][name] = entry
    for home, entries in strays.items():
        replica = replica._replace(value=without(replica.value, *entries))
        yield home, Replica(entries)
    yield key, replica
