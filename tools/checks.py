"""`python dev.py test`: every check that a change must pass."""

import argparse
import subprocess
import sys
from pathlib import Path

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


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--all-browsers", action="store_true", help="also play each game in Firefox and WebKit"
    )
    parser.epilog = "Any other argument goes to pytest."
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    failed = [" ".join(linter) for linter in LINTERS if not _passes(linter)]
    # Once here, so that parallel workers neither install a browser nor fill the cache twice.
    with sync_playwright() as playwright:
        chromium.executable(playwright)
    site_files()
    if not _passes(["pytest", *_pytest_arguments(args)]):
        failed.append("pytest")
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


def _pytest_arguments(args: argparse.Namespace) -> list[str]:
    everything = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    return (args.passed_on or everything) + ["--all-browsers"] * args.all_browsers


def _passes(command: list[str]) -> bool:
    print(f"\n$ {' '.join(command)}", flush=True)
    program = Path(sys.executable).parent / command[0]
    return subprocess.run([program, *command[1:]], cwd=ROOT, check=False).returncode == 0
