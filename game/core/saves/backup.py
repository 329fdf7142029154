"""Export and import: everything in the store as one JSON file."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Literal, get_args

from game.core.saves import codec
from game.core.saves.codec import DecodeError, NewerDataError
from game.core.saves.keys import SaveKey, changed_entries
from game.core.saves.settings import DEVICE
from game.core.saves.store import Store

FORMAT = 2
# A browser stores about five million characters, and the file spends at most six bytes on each.
LARGEST_FILE = 64 * 1024 * 1024

# What became of an entry of the file. One that is "kept" changed nothing here.
Fate = Literal["added", "updated", "kept", "unfit", "unknown"]
Report = dict[Fate, Counter[str]]  # counted by label

_NOT_OURS = "That file is not an Inkhoard export."
_NEWER = "That file comes from a newer Inkhoard. Update, then import it."


class BackupError(Exception):
    """Its message is for the player."""


def export(store: Store, keys: Sequence[SaveKey[Any]]) -> str:
    """What this version cannot read is exported too, as it stands, under `unread`."""
    saved = {key: value for key in keys if (value := store.read(key)) != key.empty}
    understood = {key.name for key in (*keys, DEVICE) if not store.is_protected(key)}
    document = {
        "app": "inkhoard",
        "v": FORMAT,
        "versions": {key.name: key.version for key in saved},
        "saved": {key.name: value for key, value in saved.items()},
        "unread": {name: store.texts.get(name) for name in store.names() if name not in understood},
    }
    return codec.dumps(document, ascii_only=True)  # so that it survives any editor's encoding


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise BackupError("That file is over 64 MB, which is more than any Inkhoard export.")


def restore(store: Store, keys: Sequence[SaveKey[Any]], file: bytes) -> Report:
    """Merges an export into the store. Nothing is written unless the whole file is sound."""
    saved, versions = _contents(file)
    incoming = [
        each
        for key in keys
        if key.name in saved
        for each in _homes(key, _checked(key, versions.get(key.name, 1), saved[key.name]))
    ]
    report: Report = defaultdict(Counter)
    for key, imported in incoming:
        for fate in _fates(*store.offer(key, partial(key.merged, other=imported))):
            report[fate][key.label] += 1
    for name in sorted(saved.keys() - {key.name for key in keys}):
        report["unknown"][codec.well_formed(name[:40])] += 1
    return dict(report)


def _contents(file: bytes) -> tuple[dict[str, object], dict[str, object]]:
    check_size(len(file))
    try:
        text = file.decode(json.detect_encoding(file)).strip("\x1a \t\r\n")
    except UnicodeDecodeError:
        raise BackupError(f"{_NOT_OURS[:-1]}: it is not JSON text.") from None
    if not text:
        raise BackupError("That file is empty.")
    try:
        document = codec.parse(text)
    except DecodeError as error:
        raise BackupError(f"That file cannot be imported: {error}.") from None
    match document:
        case {"app": "inkhoard", "v": int(version)} if version > FORMAT:
            raise BackupError(_NEWER)
        case {"app": "inkhoard", "v": 2, "saved": dict(saved), "versions": dict(versions)}:
            return saved, versions
        case {"app": "inkhoard", "v": 1, "saved": dict(saved)}:
            return saved, {}
    raise BackupError(_NOT_OURS)


def _checked(key: SaveKey[Any], version: object, data: object) -> Any:
    try:
        return codec.decode(key.kind, key.migrated(version, data))
    except NewerDataError:
        raise BackupError(_NEWER) from None
    except DecodeError as error:
        raise BackupError(f"That file is damaged in its {key.label}: {error}.") from None


def _homes(key: SaveKey[Any], value: Any) -> list[tuple[SaveKey[Any], Any]]:
    """Divides the value among the keys in which its entries belong."""
    if key.home is None:
        return [(key, value)]
    homes: dict[SaveKey[Any], dict[str, Any]] = defaultdict(dict)
    for name, entry in value.items():
        homes[key.home(name, entry)][name] = entry
    return list(homes.items())


def _fates(before: Any, wanted: Any, after: Any) -> Iterator[Fate]:
    if wanted == before:
        yield "kept"
    elif not isinstance(wanted, Mapping):
        yield "updated" if after == wanted else "unfit"
    else:
        for name in changed_entries(before, wanted):
            fits = after.get(name) == wanted.get(name)
            yield "unfit" if not fits else "updated" if name in before else "added"


def describe(report: Report) -> str:
    """Puts the report in sentences."""
    added, updated, kept, unfit, unknown = (report.get(fate, Counter()) for fate in get_args(Fate))
    if not (added or updated or unfit or unknown):
        return "Nothing new: everything in that file is already here, or is superseded."
    gained = added + updated
    parts = {
        "Imported": [f"{each} ({added[each]:,} new)" if added[each] else each for each in gained],
        "Kept as it was": [label for label in kept if label not in gained + unfit],
        "Did not fit in this browser’s storage": [f"{label} ({n:,})" for label, n in unfit.items()],
        "Left out, as this version does not know it": list(unknown)[:5],
    }
    told = " ".join(f"{heading}: {', '.join(each)}." for heading, each in parts.items() if each)
    return f"{told} Keep the file, make room, and import it again." if unfit else told
