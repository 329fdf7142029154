"""The last release, built from this clone's history, to measure against and to update from."""

import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from inkhoard.folder import read_folder
from tools.cache import Files
from tools.errors import CommandError
from tools.paths import CACHE, ROOT

COMMIT = "268984c"


def release_files() -> Files:
    """Built once, by its own `dev.py` and with its own locked packages."""
    site = CACHE / f"release-{COMMIT}"
    if not (site / "sw.js").exists():  # The last file to be written.
        print(f"Building the release, {COMMIT}...", file=sys.stderr)
        with tempfile.TemporaryDirectory() as name:
            checkout, archive = Path(name), Path(name, "release.zip")
            git = subprocess.run(["git", "archive", "--output", archive, COMMIT], cwd=ROOT)
            if git.returncode:
                raise CommandError(f"This needs commit {COMMIT}. Try: git fetch --unshallow")
            with ZipFile(archive) as files:
                files.extractall(checkout)
            build = [sys.executable, "dev.py", "build", "--out", str(site)]
            if subprocess.run(build, cwd=checkout, stdout=sys.stderr).returncode:
                raise CommandError(f"{COMMIT} could not be built. See the messages above.")
    return read_folder(site)
