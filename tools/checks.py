"""`python dev.py test`: every check that a change must pass."""

import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tools.paths import ROOT

MOST_WORKERS = 4  # Each holds a browser, and several Pythons in it.
LINTERS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    # This finds any use of what Windows lacks, in the code that deals with the operating system.
    [
        *("mypy", "--platform=win32", "--cache-dir=.mypy_cache/win32", "--config-file="),
        *("--follow-imports=skip", "--no-site-packages", "--ignore-missing-imports"),
        *("dev.py", "inkhoard", "tools"),
    ],
    ["lint-imports"],
)


class Extra(NamedTuple):
    """Tests that need more than a fresh clone has, and so run only when they are asked for."""

    file: str
    about: str


EXTRAS = {
    "--all-browsers": Extra("test_other_browsers.py", "also play every mode in Firefox and WebKit"),
    "--from-release": Extra("test_from_release.py", "also build each release, and update it"),
    "--anki": Extra("test_anki.py", "also install Anki's library, and exchange files with it"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    for flag, extra in EXTRAS.items():
        parser.add_argument(
            flag, dest="extras", action="append_const", const=flag, help=extra.about
        )
    parser.epilog = "Any other argument goes to pytest."
    parser.set_defaults(passed_on=[], extras=[])


def run(args: argparse.Namespace) -> int:
    from tools.site import build  # `--help` works with nothing installed.

    # The site is built first, so that the workers find it cached. Its word data takes one core,
    # and the other has what runs in other processes: Node, and then the linters.
    with ThreadPoolExecutor(1) as beside:
        prepared = beside.submit(_prepare_python_and_browser)
        linted = beside.map(_lints_clean, LINTERS)
        build.word_data()
        prepared.result()
        build.site_files()
        tests_pass = _tests_pass([*(args.passed_on or _in_parallel()), *args.extras])
    failed = [" ".join(each) for each, passed in zip(LINTERS, linted, strict=True) if not passed]
    if not tests_pass:
        failed.append("pytest")
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


def _prepare_python_and_browser() -> None:
    from playwright.sync_api import sync_playwright

    from tools import chromium
    from tools.site import bytecode, runtime

    with sync_playwright() as playwright:
        chromium.executable(playwright)
    runtime.runtime_files()
    bytecode.bundles()


def _in_parallel() -> list[str]:
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    return [f"--numprocesses={workers}", "--dist=worksteal"]


def _lints_clean(command: list[str]) -> bool:
    """A linter's report is printed whole, so that pytest's progress does not break it up."""
    nice = ["nice", "-n19"] if shutil.which("nice") else []  # It runs while tests wait for frames.
    result = subprocess.run(
        [*nice, *_installed(command)], cwd=ROOT, capture_output=True, encoding="utf-8", check=False
    )
    print(f"\n$ {' '.join(command)}\n{result.stdout}{result.stderr}", end="", flush=True)
    return result.returncode == 0


def _tests_pass(arguments: list[str]) -> bool:
    command = ["pytest", *arguments]
    print(f"\n$ {' '.join(command)}", flush=True)
    return subprocess.run(_installed(command), cwd=ROOT, check=False).returncode == 0


def _installed(command: list[str]) -> list[str]:
    return [str(Path(sys.executable).parent / command[0]), *command[1:]]
