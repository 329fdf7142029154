// Fetches the game's Python and word data, and gives the Python to Pyodide. A bundle is either the
// whole game or a starter, which holds only what one area needs (tools/site/starters.py).
import { download } from "./files.js";

export const WHOLE = "python/game.zip.gz";
export const GAME = "/lib/game.zip";

// Python keeps the index of the archive that it first found, or remembers that it found none.
const FORGET_ARCHIVE = `import sys
for finder in filter(None, sys.path_importer_cache.values()): finder.invalidate_caches()
sys.path_importer_cache.clear()`;

export class Bundles {
  installed;
  files = new Map();
  #arriving = new Map();
  #build;

  constructor(build) {
    this.#build = build;
  }

  /** Fetches a bundle and the word data into `files`. Each file is fetched once, unless that fails. */
  fetch(name, onChunk) {
    const arrive = (path) =>
      download(this.#build, path, onChunk)
        .then((bytes) => this.files.set(path, bytes))
        .finally(() => this.#arriving.delete(path));
    const missing = [name, ...this.#build.data].filter((path) => !this.files.has(path));
    for (const path of missing) if (!this.#arriving.has(path)) this.#arriving.set(path, arrive(path));
    return Promise.all(missing.map((path) => this.#arriving.get(path)));
  }

  install(pyodide, name) {
    if (this.installed === name) return;
    pyodide.FS.writeFile(GAME, this.files.get(name), { canOwn: true });
    pyodide.runPython(FORGET_ARCHIVE);
    this.installed = name;
  }
}
