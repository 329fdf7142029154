// Starts Pyodide from the files of a build, in the page or in a worker.
import { importModule, inflate, read, request, runScript, urlOf } from "./files.js";

const GAME = "/lib/game.zip";

/** Begins every download that Python needs. `onChunk` hears of their progress. */
export function fetchPython(build, onChunk) {
  const bundle = async (path) => inflate(await read(await request(build, path), onChunk));
  return {
    wasm: compile(build, onChunk),
    glue: runScript(build, "pyodide/pyodide.asm.js").then(() => globalThis.createPyodideModule),
    api: importModule(build, "pyodide/pyodide.js"),
    stdlib: bundle("python/stdlib.zip.gz"),
    game: bundle("python/game.zip.gz"),
  };
}

async function compile(build, onChunk) {
  const response = await request(build, "pyodide/pyodide.asm.wasm");
  if (response.headers.get("Content-Type") !== "application/wasm") {
    return WebAssembly.compile(await read(response, onChunk));
  }
  // Given the response itself, the browser compiles as it downloads, and keeps the result.
  const counted = onChunk && read(response.clone(), onChunk);
  const [, module] = await Promise.all([counted, WebAssembly.compileStreaming(response)]);
  return module;
}

/** `options` go to `loadPyodide`. */
export async function startPython(build, files, options = {}) {
  const [{ loadPyodide }, createPyodideModule, wasm, stdlib, game] = await Promise.all([
    files.api,
    files.glue,
    files.wasm,
    files.stdlib,
    files.game,
  ]);
  const indexURL = new URL(".", urlOf(build, "pyodide/pyodide.js")).href;
  return withFilesInHand(indexURL, wasm, stdlib, () =>
    loadPyodide({
      indexURL,
      createPyodideModule,
      lockFileContents: build.lock,
      env: { PYTHONPATH: GAME, PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: async (FS) => {
        FS.mkdirTree("/lib");
        FS.writeFile(GAME, game, { canOwn: true });
      },
      ...options,
    }),
  );
}

/**
 * Pyodide fetches its two big files itself, tells nobody how far it is, and waits for ever if one
 * fails. It has no option to be given them, so while it starts we answer those calls in its place.
 */
async function withFilesInHand(indexURL, wasm, stdlib, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const inHand = { ok: true, arrayBuffer: async () => stdlib.buffer };
  globalThis.fetch = async (url, init) => (`${url}`.startsWith(indexURL) ? inHand : fetch(url, init));
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => ({
        module: wasm,
        instance: await WebAssembly.instantiate(wasm, imports).catch(reject),
      });
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
