// Has PyScript run the page's <script type="py"> on a Pyodide that is already starting.
import { download, DownloadError, importModule, urlOf } from "./files.js";

/** Settles when the script has run. */
export async function runPageScript(build, python) {
  const restoreDatabase = withoutPackageCache();
  globalThis.inkhoard.interpreter = () => {
    restoreDatabase();
    return python;
  };
  // PyScript has an unguarded call of this, which a page served over plain HTTP does not have.
  crypto.randomUUID ??= () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  // PyScript would wait for ever if either of these were wrong.
  await Promise.all([download(build, "pyscript.toml"), importModule(build, "interpreter.js")]);
  const { config, hooks } = await importModule(build, "pyscript/core.js");
  // PyScript would show a message of its own, and never run the script.
  if (!config.py) throw new DownloadError(urlOf(build, "pyscript.toml"), false);
  hooks.worker.onBeforeRunAsync.clear(); // It needs `eval`, which the page's policy forbids.
  return new Promise((resolve, reject) => {
    hooks.main.onReady.add((wrap) => {
      // PyScript's own first unpacks and compiles a Python package that the game never uses.
      wrap.runAsync = (code) => wrap.interpreter.runPythonAsync(code).then(resolve, reject);
    });
  });
}

/**
 * PyScript opens an IndexedDB cache of packages, and never starts if storage is blocked. The site
 * asks it for no packages, so it gets an empty stand-in. Returns the function that undoes this.
 */
function withoutPackageCache() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => answer(database) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
  return () => real && Object.defineProperty(globalThis, "indexedDB", real);
}
