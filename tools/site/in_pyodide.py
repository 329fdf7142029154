"""The half of bytecode.py that runs inside Pyodide: traces imports and compiles modules."""

import importlib.util
import json
import marshal
import sys
import zipimport

SOURCES = "/sources.zip"
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)

# Pyodide's C code reads the docstrings of its own modules, and the game keeps its assertions.
KEPT_WHOLE = ("_pyodide/", "game/")


def main(request: str) -> str:
    job = json.loads(request)
    bundles = trace(job["bundles"]) if job["job"] == "trace" else job["bundles"]
    return json.dumps(
        {
            bundle: {f"{path}c": bytecode(path).hex() for path in paths}
            for bundle, paths in bundles.items()
        }
    )


def trace(bundles: dict[str, list[str]]) -> dict[str, list[str]]:
    """The files that each bundle's imports reach, beyond those of the first bundle."""
    sys.path.append(SOURCES)
    reached = {}
    earlier: set[str] = set()
    for bundle, names in bundles.items():
        for name in names:
            importlib.import_module(name)
        paths = set(filter(None, map(source_path, list(sys.modules.values()))))
        reached[bundle] = sorted(paths - earlier)
        earlier = earlier or paths
    return reached


def source_path(module: object) -> str:
    """Where in its archive a module came from. Built-in and frozen modules have no such place."""
    origin = getattr(getattr(module, "__spec__", None), "origin", None)
    return origin.partition(".zip/")[2] if isinstance(origin, str) else ""


def bytecode(path: str) -> bytes:
    source = zipimport.zipimporter(SOURCES).get_data(path)
    optimize = 0 if path.startswith(KEPT_WHOLE) else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
