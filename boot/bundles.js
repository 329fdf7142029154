// The game's Python and word data. A newcomer first gets only what the opening screen can reach,
// and everyone else the whole (tools/site/starters.py).
import { download } from "./files.js";

export const WHOLE = "python/game.zip.gz";
export const GAME = "/lib/game.zip";

// Python keeps the index of the archive that it first found, or that it found none. A snapshot's
// is that of the whole.
const FORGET_ARCHIVE = `import sys
for finder in filter(None, sys.path_importer_cache.values()): finder.invalidate_caches()
sys.path_importer_cache.clear()`;

export class Bundles {
  #build;
  #arriving = new Map();
  #files = new Map();
  #installed;

  constructor(build) {
    this.#build = build;
  }

  /** The smallest bundle that can open a route. */
  nameFor(route) {
    return Object.keys(this.#build.bundles).find((name) => this.#opens(name, route));
  }

  canOpen(route) {
    return this.#opens(this.#installed, route);
  }

  /** A file that has arrived with a bundle. */
  read(path) {
    return this.#files.get(path);
  }

  pathsOf(name) {
    return [name, ...this.#build.bundles[name].data];
  }

  /** Each file is fetched once, unless that fails. */
  fetch(name, onChunk) {
    const arrival = (path) =>
      download(this.#build, path, onChunk).then(
        (bytes) => void this.#files.set(path, bytes),
        (error) => {
          this.#arriving.delete(path);
          throw error;
        },
      );
    const once = (path) => this.#arriving.get(path) ?? this.#arriving.set(path, arrival(path)).get(path);
    return Promise.all(this.pathsOf(name).map(once));
  }

  install(pyodide, name, isRestored = false) {
    if (this.#installed === name) return;
    pyodide.FS.writeFile(GAME, this.#files.get(name), { canOwn: true });
    if (!isRestored || name !== WHOLE) pyodide.runPython(FORGET_ARCHIVE);
    this.#installed = name;
  }

  #opens(name, route) {
    return name === WHOLE || this.#build.bundles[name].routes.includes(route);
  }
}
