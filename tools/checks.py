"""`python dev.py test`: every check that a change must pass."""

import argparse
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tools import chromium
from tools.paths import ROOT
from tools.site.build import site_files

LINTERS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    # With a cache of its own, or each run would throw away the other's.
    ["mypy", "--platform", "win32", "--cache-dir", ".mypy_cache/win32"],
    ["lint-imports"],
)


class Extra(NamedTuple):
    """Tests that need more than a fresh clone has, and so run only when they are asked for."""

    file: str
    about: str


EXTRAS = {
    "--all-browsers": Extra("test_other_browsers.py", "also play every mode in Firefox and WebKit"),
    "--from-release": Extra("test_from_release.py", "also build each release, and update it"),
    "--anki": Extra("test_anki.py", "also install Anki's library, and import our export with it"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    for flag, extra in EXTRAS.items():
        parser.add_argument(
            flag, dest="extras", action="append_const", const=flag, help=extra.about
        )
    parser.epilog = "Any other argument goes to pytest."
    parser.set_defaults(passed_on=[], extras=[])


def run(args: argparse.Namespace) -> int:
    with ThreadPoolExecutor(1) as beside:  # The linters and the build each use only one core.
        linted = beside.map(_passes, LINTERS)
        # Once here, so that parallel workers neither install a browser nor fill the cache twice.
        with sync_playwright() as playwright:
            chromium.executable(playwright)
        site_files()
    failed = [" ".join(each) for each, passed in zip(LINTERS, linted, strict=True) if not passed]
    if not _passes(["pytest", *_pytest_arguments(args)]):
        failed.append("pytest")
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


def _pytest_arguments(args: argparse.Namespace) -> list[str]:
    everything = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    return [*(args.passed_on or everything), *args.extras]


def _passes(command: list[str]) -> bool:
    print(f"\n$ {' '.join(command)}", flush=True)
    program = Path(sys.executable).parent / command[0]
    return subprocess.run([program, *command[1:]], cwd=ROOT, check=False).returncode == 0
