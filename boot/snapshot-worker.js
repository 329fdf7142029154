// Starts a Python of its own, imports the game, and posts back its memory.
import { installGame, WHOLE } from "./bundles.js";
import { download } from "./files.js";
import { fetchPython, startPython } from "./python.js";
import { pack } from "./snapshot.js";

async function snapshot(build) {
  const pyodide = await startPython(build, fetchPython(build), { _makeSnapshot: true });
  installGame(pyodide, await download(build, WHOLE));
  const { length } = pyodide._module.HEAP8;
  pyodide.runPython("from game.browser.preload import import_all; import_all()");
  if (pyodide._module.HEAP8.length > length) throw new Error("it outgrew the memory of a new Python");
  return pack(pyodide.makeMemorySnapshot());
}

onmessage = ({ data: { build, maxTouchPoints } }) => {
  // An iPad calls itself a Mac. Pyodide's guard for iOS knows it by this, which a worker lacks.
  Object.assign(navigator, { maxTouchPoints });
  snapshot(build).then((packed) => postMessage(packed, [packed]), reportError);
};
