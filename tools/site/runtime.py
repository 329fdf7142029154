"""Gathers the JavaScript and WebAssembly that start Python: our loader, PyScript and Pyodide."""

import json
import re
import tempfile
from pathlib import Path

from inkhoard.folder import read_folder
from tools.cache import Files, cached
from tools.errors import CommandError
from tools.paths import NODE_MODULES, ROOT
from tools.site.node import run_node

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"
TRIMMER = Path(__file__).with_name("trim_runtime.mjs")

# Beside its core, PyScript loads the parser of its configuration, and one plugin even when that is
# turned off.
PYSCRIPT_CHUNKS = re.compile(r"\./((?:toml|error)-[\w-]+\.js)")

INLINE_SCRIPTS = ("status.js", "frame.js")
# Each of these has a place of its own in the site.
NOT_MODULES = (*INLINE_SCRIPTS, "interpreter.js", "service-worker.js")


def runtime_files() -> Files:
    boot = read_folder(ROOT / "boot")
    return {
        "pyscript.toml": (ROOT / "pyscript.toml").read_bytes(),
        "interpreter.js": boot["interpreter.js"],
        **{f"boot/{name}": body for name, body in boot.items() if name not in NOT_MODULES},
        **{f"pyodide/{name}": body for name, body in _pyodide().items()},
        **{f"pyscript/{name}": body for name, body in _pyscript().items()},
    }


def scanner_files() -> Files:
    """The reader of QR codes is loaded only by the class's scanner."""
    dist = NODE_MODULES / "zxing-wasm" / "dist"
    paths = ("es/reader/index.js", "es/share.js", "reader/zxing_reader.wasm")
    return {f"scanner/{path.partition('/')[2]}": (dist / path).read_bytes() for path in paths}


def empty_lock_file() -> dict[str, object]:
    """Gives Pyodide's index of packages with none in it, as the site brings its own."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def _pyodide() -> Files:
    trimmed = cached("runtime", [TRIMMER], _trimmed)
    scripts = {
        # Not `.mjs`: nginx, for one, gives that a type which browsers refuse to run.
        "pyodide.js": _without_source_map((PYODIDE / "pyodide.mjs").read_bytes()),
        "pyodide.asm.js": trimmed["pyodide.asm.mjs"],
    }
    check_ios_guard(scripts)
    return scripts | {"pyodide.asm.wasm": trimmed["pyodide.asm.wasm"]}


def check_ios_guard(scripts: Files) -> None:
    """Each of Pyodide's scripts uses WebAssembly GC where it can, and on iOS that crashes the page
    (WebKit bug 293113). Some releases, 314.0.8 for one, do not look for iOS first."""
    for name, script in scripts.items():
        if b"iPad|iPhone" not in script:
            raise CommandError(f"This Pyodide may crash on iPhones: {name} has no guard for iOS.")


def _trimmed() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        run_node(TRIMMER, PYODIDE, folder, failure="Pyodide could not be trimmed")
        return read_folder(Path(folder))


def _pyscript() -> Files:
    dist = PYSCRIPT / "dist"
    [core] = dist.glob("core-*.js")
    names = ["core.js", core.name, *PYSCRIPT_CHUNKS.findall(core.read_text("utf-8"))]
    return {name: _without_source_map((dist / name).read_bytes()) for name in names}


def _without_source_map(script: bytes) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script)
