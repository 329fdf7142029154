"""Fills in index.html: one request brings the first screen, with its styles."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Mapping

from tools.cache import Files
from tools.errors import CommandError
from tools.paths import ROOT
from tools.site.actions import check_actions
from tools.site.assets import file_hash, is_boot_data, snapshot_name
from tools.site.games import for_each_game
from tools.site.runtime import empty_lock_file

TOPIC_SERVICES = ("https://api.datamuse.com", "https://api.dictionaryapi.dev")
REDIRECTS = {"daily": "#/vocabula/daily", "lexicon": "#/lexicon"}
VERSION_SLOT = "(version)"  # Filled last, as the version is a digest of everything else.
PYTHON_FILES = ("pyodide/pyodide.asm.wasm", "python/stdlib.zip.gz", "python/game.zip.gz")


def index_page(
    css: str, templates: Mapping[str, str], files: Files, urls: Mapping[str, str], address: str
) -> bytes:
    early = _without_comments((ROOT / "boot" / "early.js").read_text("utf-8"))
    markup = {
        name: _tidy(for_each_game(_with_parts(name, templates), templates))
        for name in sorted(templates)
    }
    check_actions(markup)
    chrome = markup.pop("chrome.html", "")
    screens = "\n".join(text for name, text in markup.items() if name.endswith(".html"))
    return fill(
        _tidy((ROOT / "index.html").read_text("utf-8")),
        policy=_policy(css, early),
        styles=f"<style>{css}</style>",
        preloads=_preloads(files, urls),
        chrome=chrome,
        templates=screens,
        home=_home(screens),
        early=f"<script>{early}</script>",
        build=json.dumps(_build_facts(files, urls), separators=(",", ":")),
        loader=urls["boot/loader.js"],
        loader_integrity=integrity(files["boot/loader.js"]),
        address=html.escape(address),
    )


def fill(page: str, **slots: str) -> bytes:
    """Puts each value in place of its `{{ name }}`."""
    return re.sub(r"\{\{ (\w+) \}\}", lambda slot: slots[slot[1]], page).encode()


def integrity(body: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(body).digest()).decode()}"


def hash_source(inline: str) -> str:
    """How a content security policy allows one inline script or style."""
    return f"'{integrity(inline.encode())}'"


def not_found_page(address: str) -> bytes:
    """It is served at any depth, so it holds all that it needs. Without one, some hosts answer a
    missing file with index.html."""
    page = (ROOT / "tools" / "site" / "404.html").read_text("utf-8")
    style = page.partition("<style>")[2].partition("</style>")[0]
    return fill(page, style_hash=hash_source(style), home=html.escape(address or "/"))


def redirect_pages() -> Files:
    return {
        f"{path}/index.html": (
            '<!doctype html><html lang="en"><meta charset="utf-8"><title>Inkhoard</title>'
            f'<meta http-equiv="refresh" content="0; url=../{route}">'
            f'<link rel="icon" href="data:,"><a href="../{route}">Open Inkhoard</a></html>\n'
        ).encode()
        for path, route in REDIRECTS.items()
    }


def _policy(css: str, early: str) -> str:
    directives = {
        "default-src": "'none'",
        "script-src": f"'self' 'wasm-unsafe-eval' {hash_source(early)}",
        "style-src": hash_source(css),
        "connect-src": " ".join(["'self'", *TOPIC_SERVICES]),
        "img-src": "'self' data:",
        "font-src": "'self'",
        "media-src": "'self'",
        "manifest-src": "'self'",
        "worker-src": "'self'",
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    return "; ".join(f"{name} {sources}" for name, sources in directives.items())


def _preloads(files: Files, urls: Mapping[str, str]) -> str:
    """Every module of the start, so that each is checked and none waits for its importer."""
    return "".join(
        f'<link rel="modulepreload" href="{urls.get(path, path)}" integrity="{integrity(body)}">'
        for path, body in sorted(files.items())
        if path.endswith(".js") and not path.endswith(("-worker.js", ".asm.js", "/loader.js"))
    )


def _build_facts(files: Files, urls: Mapping[str, str]) -> dict[str, object]:
    """What the loader needs to know about this build."""
    needed = [*PYTHON_FILES, *sorted(filter(is_boot_data, files))]
    return {
        "urls": urls,
        "sizes": {path: len(files[path]) for path in needed},
        # Other files have their hash in their name.
        "hashes": {path: file_hash(files[path]) for path in (PYTHON_FILES[0], "pyscript.toml")},
        "glueIntegrity": integrity(files["pyodide/pyodide.asm.js"]),
        "snapshot": snapshot_name(urls),
        "version": VERSION_SLOT,
        "lock": empty_lock_file(),
    }


def _home(screens: str) -> str:
    found = re.search(r'<template id="home"[^>]*>(.*?)</template>', screens, re.DOTALL)
    if found and "<template" in found[1]:
        raise CommandError('<template id="home"> cannot hold another template.')
    return found[1] if found else ""


def _with_parts(name: str, templates: Mapping[str, str]) -> str:
    """Puts `templates/parts/mute.part` in place of `{{> parts/mute }}`."""
    if name not in templates:
        raise CommandError(f"A template includes templates/{name}, which does not exist.")
    return re.sub(
        r"\{\{> (\S+) \}\}", lambda part: _with_parts(f"{part[1]}.part", templates), templates[name]
    )


def _tidy(markup: str) -> str:
    """Drops comments and indentation."""
    return re.sub(r"\n\s+", "\n", re.sub(r"<!--.*?-->", "", markup, flags=re.DOTALL))


def _without_comments(script: str) -> str:
    lines = map(str.strip, script.splitlines())
    return "\n".join(line for line in lines if line and not line.startswith("//"))
