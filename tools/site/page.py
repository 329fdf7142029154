"""Fills in index.html: one request brings every style and template, and what loads the rest."""

import html
import json
import re
from collections.abc import Mapping

from tools.cache import Files
from tools.errors import CommandError
from tools.paths import ROOT
from tools.site.assets import integrity
from tools.site.facts import Facts
from tools.site.markup import tidy
from tools.site.runtime import INLINE_SCRIPTS

TOPIC_SERVICES = ("https://api.datamuse.com", "https://api.dictionaryapi.dev")
REDIRECTS = {"daily": "#/vocabula/daily", "lexicon": "#/lexicon"}


def index_page(styles: str, templates: str, files: Files, facts: Facts, address: str) -> bytes:
    # Each is a block, so that its names stay its own.
    scripts = [f"{{\n{(ROOT / 'boot' / name).read_text('utf-8')}}}" for name in INLINE_SCRIPTS]
    return fill(
        tidy((ROOT / "index.html").read_text("utf-8")),
        policy=_policy(styles, scripts),
        styles=styles,
        preloads=_preloads(files, facts["urls"]),
        templates=templates,
        home=_home(templates),
        inline_scripts="".join(f"<script>{script}</script>" for script in scripts),
        build=json.dumps(facts, separators=(",", ":")),
        loader=facts["urls"]["boot/loader.js"],
        loader_integrity=integrity(files["boot/loader.js"]),
        address=html.escape(address),
    )


def fill(page: str, **slots: str) -> bytes:
    """Puts each value in place of its `{{ name }}`."""
    return re.sub(r"\{\{ (\w+) \}\}", lambda slot: slots[slot[1]], page).encode()


def hash_source(inline: str) -> str:
    """Gives the source by which a content security policy allows one inline script or style."""
    return f"'{integrity(inline.encode())}'"


def not_found_page(address: str) -> bytes:
    """The 404 page is served at any depth, so it holds all that it needs. Without one, some hosts
    answer a missing file with index.html."""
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


def _policy(styles: str, scripts: list[str]) -> str:
    directives = {
        "default-src": "'none'",
        "script-src": " ".join(["'self'", "'wasm-unsafe-eval'", *map(hash_source, scripts)]),
        "style-src": hash_source(styles),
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
    """Lists every module of the start, so that each is checked and none waits for its importer."""
    return "".join(
        f'<link rel="modulepreload" href="{urls.get(path, path)}" integrity="{integrity(body)}">'
        for path, body in sorted(files.items())
        if path.endswith(".js") and not path.endswith(("-worker.js", "/loader.js"))
        if not path.startswith("scanner/")
    )


def _home(screens: str) -> str:
    found = re.search(r'<template id="home"[^>]*>(.*?)</template>', screens, re.DOTALL)
    if found and "<template" in found[1]:
        raise CommandError('<template id="home"> cannot hold another template.')
    return found[1] if found else ""
