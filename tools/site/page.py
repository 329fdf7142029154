"""Fills in index.html: one request brings home, with its styles, and what loads the rest."""

import html
import json
import re
from collections.abc import Mapping

from inkhoard.folder import read_folder
from tools.cache import Files
from tools.errors import CommandError
from tools.paths import ROOT
from tools.site.assets import integrity
from tools.site.facts import Facts
from tools.site.looks import Looks, tidy

TOPIC_SERVICES = ("https://api.datamuse.com", "https://api.dictionaryapi.dev")
REDIRECTS = {"daily": "#/vocabula/daily", "lexicon": "#/lexicon"}


def index_page(looks: Looks, files: Files, facts: Facts, address: str) -> bytes:
    early = _early_script()
    sheets = [look.styles for look in (looks.page, *looks.areas.values())]
    places = "".join(f'<template id="styles-of-{area}"></template>' for area in looks.areas)
    return fill(
        tidy((ROOT / "index.html").read_text("utf-8")),
        policy=_policy(sheets, early),
        styles=f"<style>{looks.page.styles}</style>{places}",
        preloads=_preloads(files, facts["urls"]),
        chrome=looks.chrome,
        templates=looks.page.templates,
        home=_home(looks.page.templates),
        early=f"<script>{early}</script>",
        build=json.dumps(facts, separators=(",", ":")),
        loader=facts["urls"]["boot/loader.js"],
        loader_integrity=integrity(files["boot/loader.js"]),
        address=html.escape(address),
    )


def fill(page: str, **slots: str) -> bytes:
    """Puts each value in place of its `{{ name }}`."""
    return re.sub(r"\{\{ (\w+) \}\}", lambda slot: slots[slot[1]], page).encode()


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


def _policy(sheets: list[str], early: str) -> str:
    directives = {
        "default-src": "'none'",
        "script-src": f"'self' 'wasm-unsafe-eval' {hash_source(early)}",
        "style-src": " ".join(map(hash_source, sheets)),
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


def _home(screens: str) -> str:
    found = re.search(r'<template id="home"[^>]*>(.*?)</template>', screens, re.DOTALL)
    if found and "<template" in found[1]:
        raise CommandError('<template id="home"> cannot hold another template.')
    return found[1] if found else ""


def _early_script() -> str:
    """The modules of boot/early/ in one scope, with no comments. Each needs only those whose
    names sort before it as it loads, but for main.js, which comes last."""
    modules = read_folder(ROOT / "boot" / "early")
    names = sorted(modules, key=lambda name: name == "main.js")
    code = "".join(modules[name].decode() for name in names)
    code = re.sub(r"^\s*(import .*|//.*|/\*\*(?s:.*?)\*/|export )", "", code, flags=re.MULTILINE)
    lines = "\n".join(filter(None, map(str.strip, code.splitlines())))
    return f'(() => {{"use strict";\n{lines}\n}})();'
