"""Keeps the results of slow build steps, keyed by the content of their inputs."""

import hashlib
import json
import os
import pickle
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.paths import CACHE, ROOT

Files = dict[str, bytes]


def cached(name: str, inputs: Iterable[Path], make: Callable[[], Files]) -> Files:
    """The files that `make` gives, made anew only when an input or an npm package changes."""
    key = hashlib.sha256()
    for path in sorted({*inputs, ROOT / "package-lock.json"}):
        key.update(hashlib.sha256(path.name.encode() + path.read_bytes()).digest())
    entry = CACHE / f"{name}-{key.hexdigest()[:16]}.pickle"
    if entry.exists():
        kept: Files = pickle.loads(entry.read_bytes())
        return kept
    files = make()
    CACHE.mkdir(exist_ok=True)
    # Parallel test workers may race to write the same entry.
    draft = entry.with_suffix(f".{os.getpid()}.tmp")
    draft.write_bytes(pickle.dumps(files))
    draft.replace(entry)
    return files


def compact_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def digest(files: Files) -> str:
    total = hashlib.sha256()
    for name, body in sorted(files.items()):
        total.update(f"{name}\0{len(body)}\0".encode())
        total.update(body)
    return total.hexdigest()[:10]
