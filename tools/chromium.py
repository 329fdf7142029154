"""Finds or installs a Chromium for Playwright to drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright

from tools.errors import CommandError

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# The same engine with no browser round it, which makes a visit a sixth cheaper.
SHELL = "chromium-headless-shell"
DEBIAN = Path("/etc/debian_version")
# Chromium builds its address bar as a web page in every new context, which doubles the cost of a
# visit. This flag replaces Playwright's own, so from the second line on it repeats that.
FEATURES_OFF = """
    InitialWebUI PreloadTopChromeWebUI WebUIOmniboxAimPopup WebUIOmniboxPopup WebUIReloadButton
    AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
    PreconnectToSearch SpareRendererForSitePerProcess
"""
FLAGS = [
    f"--disable-features={','.join(FEATURES_OFF.split())}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # No test may reach a real service.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# The tests keep every core busy, so work that V8 does ahead of need or on spare threads is waste.
SPARING_V8 = [
    # Only a reused page lives long enough for optimising to pay. The unit is roughly bytes run.
    "--wasm-tiering-budget=600000000",
    "--max-opt=2",  # JavaScript stops at the quicker of its two optimising compilers.
    "--wasm-lazy-validation",
    "--single-threaded-gc",
]

# With no GPU, drawing pixels is a large part of a page's cost. A transparent page is laid out,
# animated and hit-tested as ever, but never drawn, unless <html> is given `data-drawn`.
SKIP_DRAWING = """
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync(`
  html:not([data-drawn]), html:not([data-drawn]) dialog, ::backdrop { opacity: 0 !important }
`);
"""


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(**options_for_tests(playwright))


def options_for_tests(playwright: Playwright) -> dict[str, Any]:
    path = _chosen() or shutil.which(SHELL) or executable(playwright)
    return {"executable_path": path, "args": [*FLAGS, f"--js-flags={' '.join(SPARING_V8)}"]}


def launch_with_profile(playwright: Playwright, profile: str, **options: Any) -> BrowserContext:
    """As a player has it: what a page stores in this folder outlasts the browser."""
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=executable(playwright), args=FLAGS, **options
    )


def executable(playwright: Playwright) -> str:
    found = _chosen() or _on_path() or _downloaded(playwright) or _from_debian()
    if found is None:
        raise CommandError(
            "The browser tests need Chromium or Chrome. Install one, set INKHOARD_BROWSER to its "
            f"path, or run: {sys.executable} -m playwright install --with-deps chromium"
        )
    return found


def _chosen() -> str | None:
    name = os.environ.get("INKHOARD_BROWSER")
    if name and not shutil.which(name):
        raise CommandError(f"INKHOARD_BROWSER is {name!r}, which is not a program.")
    return shutil.which(name) if name else None


def _on_path() -> str | None:
    return next(filter(None, map(shutil.which, (*NAMES, SHELL))), None)


def _downloaded(playwright: Playwright) -> str | None:
    path = Path(playwright.chromium.executable_path)
    if not path.exists():
        print("No Chromium on PATH: trying Playwright's download...", file=sys.stderr)
        _run(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    return str(path) if path.exists() else None


def _from_debian() -> str | None:
    if sys.platform != "linux" or not DEBIAN.exists() or os.geteuid() != 0:
        return None
    print("Running as root on Debian: installing chromium with apt-get...", file=sys.stderr)
    _run("apt-get", "update")
    _run("apt-get", "install", "--yes", "chromium", "fonts-noto-color-emoji")
    _run("apt-get", "install", "--yes", SHELL)  # Apart, as not every release has it.
    return _on_path()


def _run(*command: str) -> None:
    subprocess.run(command, stdout=sys.stderr, check=False)
