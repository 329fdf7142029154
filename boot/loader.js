// Downloads what Python needs, starts it, and offers it the services behind game/browser/host.py.
import { DownloadError, inflate, read, request, urlOf } from "./files.js";
import { runPageScript } from "./pyscript.js";
import { fetchPython, startPython } from "./python.js";

const host = globalThis.inkhoard;
const build = {
  ...JSON.parse(document.getElementById("build").textContent),
  base: new URL(".", location.href).href,
};

/** Downloads fill nine tenths of the bar; starting Python is the rest. */
function progressMeter() {
  const total = Object.values(build.sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  return (size) => host.progress(0.9 * Math.min(1, (arrived += size) / total));
}

async function fetchData(onChunk) {
  const paths = Object.keys(build.sizes).filter((path) => path.startsWith("data/"));
  const entry = async (path) => [path, await read(await request(build, path), onChunk)];
  return new Map(await Promise.all(paths.map(entry)));
}

async function start() {
  const onChunk = progressMeter();
  const files = fetchPython(build, onChunk);
  const python = Promise.all([startPython(build, files), fetchData(onChunk)]).then(([pyodide, data]) => {
    Object.assign(host, {
      build,
      urlOf: (path) => urlOf(build, path),
      read: (path) => data.get(path),
      fetch: async (path) => inflate(await read(await request(build, path))),
      whenUpdated() {},
      whenOfflineReady() {},
      applyUpdate: () => location.reload(),
    });
    return pyodide;
  });
  await Promise.all([python, runPageScript(build, python)]);
}

function explain(error) {
  console.error(error);
  if (error instanceof DownloadError) return "Inkhoard could not be downloaded. Check your connection.";
  if (error instanceof WebAssembly.CompileError) return "This browser cannot run Inkhoard. Try a newer one.";
  return "Inkhoard could not start. Your saved games are untouched.";
}

if (globalThis.WebAssembly) start().catch((error) => host.fail(explain(error), error));
