"""Export and import: everything in the store as one JSON file."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from game.core.lists.sheets import SheetError, decode_text
from game.core.saves import codec
from game.core.saves.codec import DecodeError
from game.core.saves.store import DAMAGED, FORMAT, NewerFormatError, SaveKey, Store, unwrap

LARGEST_FILE = 10 * 1024 * 1024
APP = "inkhoard"


class BackupError(Exception):
    """Its message is for the player."""


class Gain(NamedTuple):
    """What an import changed under one label."""

    label: str
    added: int  # new entries; 0 if it only updated old ones


def export(store: Store, slots: Iterable[SaveKey[Any]]) -> str:
    """What this version cannot read is exported too, as it stands, under `unread`."""
    for slot in slots:
        store.read(slot)  # sets any damage aside, or import would refuse the whole file for it
    saved, unread = {}, {}
    for key, text in store.texts():
        try:
            if key.startswith(DAMAGED):
                unread[key] = text
            else:
                saved[key] = unwrap(text)
        except (DecodeError, NewerFormatError):
            unread[key] = text
    return codec.dumps({"app": APP, "v": FORMAT, "saved": saved, "unread": unread})


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise BackupError("That file is over 10 MB, which is more than any Inkhoard export.")


def restore(store: Store, slots: Iterable[SaveKey[Any]], file: bytes) -> list[Gain]:
    """Merges an export into the store. Nothing is written unless the whole file is sound."""
    saved = _saved_in(file)
    incoming = [(slot, _checked(slot, saved[slot.key])) for slot in slots if slot.key in saved]
    gains: dict[str, int] = {}
    for slot, imported in incoming:
        before = store.read(slot)
        after = store.update(slot, partial(_merged, slot, imported))
        if after is not before:
            added = len(after) - len(before) if isinstance(after, dict) else 0
            gains[slot.label] = gains.get(slot.label, 0) + added
    return [Gain(*gain) for gain in gains.items()]


def _saved_in(file: bytes) -> dict[str, object]:
    check_size(len(file))
    try:
        document = codec.parse(decode_text(file))
    except SheetError:
        raise BackupError("That file is not an Inkhoard export: it is not JSON text.") from None
    except DecodeError as error:
        raise BackupError(f"That file cannot be imported: {error}.") from None
    match document:
        case {"app": "inkhoard", "v": int(version)} if version > FORMAT:
            raise BackupError("That file comes from a newer Inkhoard. Update, then import it.")
        case {"app": "inkhoard", "v": version, "saved": dict(saved)} if version == FORMAT:
            return saved
    raise BackupError("That file is not an Inkhoard export.")


def _checked(slot: SaveKey[Any], data: object) -> Any:
    try:
        return codec.decode(slot.kind, data)
    except DecodeError as error:
        raise BackupError(f"That file is damaged in its {slot.label}: {error}.") from None


def _merged(slot: SaveKey[Any], imported: Any, stored: Any) -> Any:
    if slot.merge:
        merged = slot.merge(stored, imported)
    else:
        merged = imported if stored == slot.empty else stored
    return stored if merged == stored else merged
