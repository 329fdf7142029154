"""The game plays on PyScript and Pyodide as they are published. docs/how-python-starts.md
lists our patches, and each must be only a matter of speed or of better messages."""

from inkhoard.folder import read_folder
from inkhoard.server import Server
from tests.browser.harness import BASE
from tests.browser.player import lexicon_words
from tools.player import GAMES, PlaywrightPlayer
from tools.site.build import assemble, gather
from tools.site.runtime import PYODIDE, PYSCRIPT

# In place of the two modules of boot/ that hold every patch made in the browser.
PLAIN_PYTHON = b"""
import { GAME } from "./bundles.js";
export const PYTHON_FILES = [];
export const fetchPython = () => ({});
export async function startPython(build) {
  const { loadPyodide } = await import(`${build.base}stock/pyodide/pyodide.mjs`);
  return loadPyodide({ env: { PYTHONPATH: GAME } });
}"""
PLAIN_PYSCRIPT = b"""
export async function runPageScript(build, python) {
  globalThis.inkhoard.interpreter = () => python;
  const done = new Promise((resolve) => addEventListener("py:done", resolve));
  await import(`${build.base}stock/pyscript/core.js`);
  await done;
}"""


def test_every_game_plays_on_an_unpatched_start(visit):
    site = assemble(gather() | {"boot/python.js": PLAIN_PYTHON, "boot/pyscript.js": PLAIN_PYSCRIPT})
    for name, folder in ("pyodide", PYODIDE), ("pyscript", PYSCRIPT / "dist"):
        site |= {f"stock/{name}/{path}": body for path, body in read_folder(folder).items()}
    with Server(site, base=BASE).running() as server:
        visit.url = server.url
        page = visit(snapshot=False, bypass_csp=True)  # PyScript calls `eval`.
        assert page.evaluate(
            "inkhoard.pyodide.runPython('import socket, pyscript; socket.AF_INET')"
        )
        player = PlaywrightPlayer(page)
        for game in GAMES:
            player.go(f"/{game}")
            assert sorted(player.play_word()) in map(sorted, lexicon_words(page))
