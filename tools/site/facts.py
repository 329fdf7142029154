"""What index.html tells the loader about its build."""

import json
import re
from collections.abc import Mapping
from typing import Any

from tools.cache import Files
from tools.site.assets import file_hash, integrity, is_boot_data, snapshot_name
from tools.site.looks import look_path
from tools.site.runtime import empty_lock_file
from tools.site.starters import route_areas

VERSION_SLOT = "(version)"  # Filled last, as the version is a digest of everything else.
WASM = "pyodide/pyodide.asm.wasm"
WHOLE = "python/game.zip.gz"

Facts = dict[str, Any]


def build_facts(files: Files, urls: Mapping[str, str], starters: Mapping[str, Any]) -> Facts:
    data, areas = sorted(filter(is_boot_data, files)), route_areas()
    bundles = {
        path: {
            "routes": starter["routes"],
            "data": [each for each in data if each.removeprefix("data/") not in starter["unread"]],
        }
        for path, starter in starters.items()
    } | {WHOLE: {"data": data}}
    looks = {area: look_path(area) for area in sorted(set(areas.values()))}
    return {
        "version": VERSION_SLOT,
        "snapshot": snapshot_name(urls),
        "urls": urls,
        "bundles": bundles,
        "areas": areas,
        "looks": {area: [urls[path], integrity(files[path])] for area, path in looks.items()},
        "sizes": {it: len(files[it]) for it in (WASM, "python/stdlib.zip.gz", *bundles, *data)},
        # Other files have their hash in their name.
        "hashes": {path: file_hash(files[path]) for path in (WASM, "pyscript.toml")},
        "glueIntegrity": integrity(files["pyodide/pyodide.asm.js"]),
        "lock": empty_lock_file(),
    }


def facts_in(site: Files) -> Facts:
    [written] = re.findall(rb'id="build">(.*?)</script>', site["index.html"])
    facts: Facts = json.loads(written)
    return facts
