"""Names the files that must match each other after their content.

A page then gets the very files it was built with, whatever a cache on the way still holds.
"""

import base64
import hashlib
import re
from collections import defaultdict
from collections.abc import Mapping

from tools.cache import Files, digest

# Scripts in one of these folders import each other by name, so the folder takes the fingerprint.
SCRIPT_FOLDERS = ("boot", "pyodide", "pyscript", "scanner")
# Matches the served paths that hold a fingerprint, in Python and in JavaScript.
FINGERPRINTED = r"^(assets|data)\/"


def is_boot_data(path: str) -> bool:
    """Says whether this is word data that the loader fetches before Python starts."""
    return path.startswith("data/") and path.count("/") == 1


def file_hash(body: bytes) -> str:
    """Gives the hash against which the loader checks a download."""
    return hashlib.sha256(body).hexdigest()[:10]


def integrity(body: bytes) -> str:
    """Gives the hash against which the browser itself checks a script."""
    return f"sha256-{base64.b64encode(hashlib.sha256(body).digest()).decode()}"


def fingerprint(files: Files) -> dict[str, str]:
    """Gives the served path of each file that is renamed."""
    folders: dict[str, Files] = defaultdict(dict)
    urls = {}
    for path, body in sorted(files.items()):
        folder, _, name = path.partition("/")
        if folder in SCRIPT_FOLDERS:
            folders[folder][name] = body
        elif folder in ("python", "data"):
            stem, _, suffix = name.partition(".")
            home = "assets" if folder == "python" else folder
            # Some servers would undo the gzip of a `.gz`, and the file would fail its check.
            urls[path] = f"{home}/{stem}-{file_hash(body)}.{re.sub('gz$', 'bin', suffix)}"
    for folder, members in folders.items():
        home = f"assets/{folder}-{digest(members)}"
        urls |= {f"{folder}/{name}": f"{home}/{name}" for name in members}
    return urls


def snapshot_name(urls: Mapping[str, str]) -> str:
    """The name changes with the code and the words that a snapshot holds, and with nothing else."""
    held = (url for path, url in urls.items() if url.startswith("assets/") or is_boot_data(path))
    return f"snapshot-{digest(dict.fromkeys(held, b''))}"
