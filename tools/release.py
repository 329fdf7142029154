"""The releases, built from this clone's history, to measure against and to update from."""

import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from inkhoard.folder import read_folder
from tools.cache import Files
from tools.errors import CommandError
from tools.paths import CACHE, ROOT

RELEASES = ("268984c", "2082ba6")  # oldest first
COMMIT = RELEASES[-1]


def release_files(commit: str = COMMIT) -> Files:
    """A release is built once, by its own `dev.py` and with its own locked packages."""
    site = CACHE / f"release-{commit}"
    if not (site / "sw.js").exists():  # The last file to be written.
        print(f"Building the release, {commit}...", file=sys.stderr)
        with tempfile.TemporaryDirectory() as name:
            checkout, archive = Path(name), Path(name, "release.zip")
            git = subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT)
            if git.returncode:
                raise CommandError(f"This needs commit {commit}. Try: git fetch --unshallow")
            with ZipFile(archive) as files:
                files.extractall(checkout)
            build = [sys.executable, "dev.py", "build", "--out", str(site)]
            if subprocess.run(build, cwd=checkout, stdout=sys.stderr).returncode:
                raise CommandError(f"{commit} could not be built. See the messages above.")
    return read_folder(site)
