import gzip
import io
import json
import random
import re
import tomllib
from fnmatch import fnmatch
from zipfile import ZipFile

import pytest
from PIL import Image

from tools import cache
from tools.errors import CommandError
from tools.paths import ROOT
from tools.site import bytecode
from tools.site.budget import BUDGET, check_budget
from tools.site.build import assemble, gather, site_files
from tools.site.imports import outside_imports
from tools.site.styles import fonts_named_in, stylesheet


def members(bundle):
    return set(ZipFile(io.BytesIO(gzip.decompress(bundle))).namelist())


def test_compiling_again_with_nothing_cached_gives_the_same_bytes(monkeypatch, tmp_path):
    first = bytecode.bundles()
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    assert bytecode.bundles() == first
    assert len(list(tmp_path.iterdir())) == 2


def test_the_order_of_the_parts_does_not_change_the_site():
    assert assemble(dict(reversed(gather().items()))) == site_files()


def test_a_change_to_one_file_renames_that_file_alone():
    before, after = site_files(), assemble(gather() | {"data/denied.txt": b"changed"})
    changed = {path.split("-")[0] for path in after if after[path] != before.get(path)}
    assert changed == {"data/denied", "index.html", "sw.js"}


def test_the_library_holds_what_is_imported_and_little_else():
    bundles = bytecode.bundles()
    library = members(bundles["python/stdlib.zip.gz"])
    assert {"dataclasses.pyc", "json/__init__.pyc", "encodings/utf_16.pyc"} <= library
    assert not {"random.pyc", "ssl.pyc", "zipfile/__init__.pyc", "fsrs/__init__.pyc"} & library
    assert not {"_strptime.pyc", "locale.pyc"} & library
    on_demand = members(bundles["python/fsrs.zip.gz"])
    assert {"fsrs/__init__.pyc", "typing_extensions.pyc", "random.pyc"} <= on_demand
    assert not on_demand & library


def test_each_package_brings_all_that_it_needs_and_no_other_package():
    built = bytecode.bundles()
    bundles = {name: members(body) for name, body in built.items() if name.endswith(".gz")}
    for name in ("openpyxl", "mammoth"):
        bundle = bundles[f"python/{name}.zip.gz"]
        assert {f"{name}/__init__.pyc", "zipfile/__init__.pyc", "xml/__init__.pyc"} <= bundle
        assert not {"fsrs/__init__.pyc", "charset_normalizer/__init__.pyc"} & bundle
    assert "encodings/cp1251.pyc" in bundles["python/charset_normalizer.zip.gz"]


def test_imports_are_found_at_any_depth_but_not_those_for_type_checkers():
    source = b"""
from collections import abc, deque
from xml.etree import ElementTree
from game.core import rng
if TYPE_CHECKING:
    import decimal
def later():
    import bisect, fsrs, js
"""
    found = outside_imports({"game/a.py": source})
    assert found == {"bisect", "collections", "xml.etree", "xml.etree.ElementTree"}


@pytest.mark.parametrize(
    ("statement", "name"),
    [
        ("import random", "random"),
        ("from fractions import Fraction", "fractions"),
        ("import socket", "socket"),
        ("from asyncio import streams", "asyncio.streams"),
        ("import numpy.linalg", "numpy.linalg"),
    ],
)
def test_importing_what_the_site_leaves_out_fails_the_build(statement, name):
    with pytest.raises(CommandError, match=f"game/a.py:2: the site leaves out {name}, because"):
        outside_imports({"game/a.py": f"def later():\n    {statement}".encode()})


def test_the_site_is_within_its_budget_and_a_heavier_one_fails():
    spare = BUDGET - check_budget(site_files())
    heavier = assemble(gather() | {"data/big.bin": random.Random(0).randbytes(spare + 100)})
    with pytest.raises(CommandError, match=f"the budget is {BUDGET:,}"):
        check_budget(heavier)


@pytest.mark.parametrize("page", ["index.html", "credits.html"])
def test_every_file_that_a_page_names_is_relative_and_is_there(page):
    html = site_files()[page].decode()
    named = re.findall(r"""(?:\bsrc="|\bhref="|url\(["']?)([^"')#%][^"')#]*)""", html)
    local = {url for url in named if not re.match(r"https?:|data:|\./$", url)}
    assert local
    assert local <= site_files().keys()


@pytest.mark.parametrize("address", ["", "https://example.org/games/"])
def test_a_shared_link_has_a_title_and_a_picture_and_a_missing_page_leads_home(address):
    site = assemble(gather(), address)
    tags = dict(re.findall(r'"og:([\w:]+)" content="([^"]*)"', site["index.html"].decode()))
    assert "Inkhoard" in tags["title"]
    assert tags["image"].startswith(address)
    picture = Image.open(io.BytesIO(site[tags["image"].removeprefix(address)]))
    assert picture.size == (int(tags["image:width"]), int(tags["image:height"]))
    assert re.findall(r'<a href="([^"]*)"', site["404.html"].decode()) == [address or "/"]


def test_the_manifests_icons_are_the_sizes_that_it_claims():
    icons = json.loads(site_files()["manifest.webmanifest"])["icons"]
    sizes = {
        icon["sizes"]: "{}x{}".format(*Image.open(io.BytesIO(site_files()[icon["src"]])).size)
        for icon in icons
        if icon["src"].endswith(".png")
    }
    assert sizes == {"192x192": "192x192", "512x512": "512x512"}


def test_the_credits_carry_a_licence_for_each_kind_of_work():
    page = site_files()["credits.html"].decode()
    for phrase in [
        "Copyright 2000-2016 by Kevin Atkinson",
        "Princeton University",
        "creativecommons.org/licenses/by/3.0",
        "SIL OPEN FONT LICENSE",
        "Mozilla Public License Version 2.0",
        "Apache License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Open Spaced Repetition",
        "The Emscripten Authors",
        "sticky-module (ISC)",
        *("HACL* Contributors", "Daan Leijen", "Pierre Curto", "Eric Wendelin", "sqlite.org"),
        *("XZ Utils", "Datamuse API", "Attribution-ShareAlike"),
    ]:
        assert phrase in page
    assert "<pre></pre>" not in page


def test_the_credits_name_every_licence_and_quote_the_notices_of_cmu_and_of_both_wordnets():
    page = site_files()["credits.html"].decode()
    assert not {"", "None", "UNKNOWN"} & set(re.findall("<summary>(.*?)</summary>", page))
    assert "1993-2015 Carnegie Mellon University. All rights reserved" in page
    assert "WordNet 3.1 Copyright 2011" in page
    assert "WordNet 3.0 Copyright 2006" in page


def test_netlify_caches_for_ever_only_what_is_named_after_its_content():
    rules = tomllib.loads((ROOT / "netlify.toml").read_text())["headers"]

    def header(path, name):
        matching = [
            rule for rule in rules if fnmatch(f"/{path}", rule["for"].replace(":folder", "*"))
        ]
        return next((rule["values"][name] for rule in matching if name in rule["values"]), "")

    for path in site_files():
        is_fingerprinted = bool(re.search(r"-[0-9a-f]{10}\b", path))
        assert ("immutable" in header(path, "Cache-Control")) == is_fingerprinted, path
        assert (header(path, "Content-Type") == "application/wasm") == path.endswith(".wasm"), path


def test_scripts_have_the_one_suffix_that_every_server_knows():
    assert not [path for path in site_files() if path.endswith(".mjs")]


def test_every_file_fits_cloudflare_pages():
    assert max(map(len, site_files().values())) < 25 * 2**20


def test_sheets_join_with_tokens_and_base_first_and_each_areas_own_last():
    sheets = {name: name for name in ["z.css", "base.css", "a/b.css", "tokens.css", "notes.txt"]}
    assert stylesheet(sheets).split() == ["tokens.css", "base.css", "z.css", "a/b.css"]


def test_only_the_fonts_named_are_copied_and_a_missing_one_is_an_error():
    assert list(fonts_named_in("url(fonts/eb-garamond-500-italic.woff2)")) == [
        "fonts/eb-garamond-500-italic.woff2"
    ]
    with pytest.raises(CommandError, match=r"fonts/neucha-900\.woff2"):
        fonts_named_in("url(fonts/neucha-900.woff2)")
