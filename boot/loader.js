// Downloads what Python needs, starts it, and offers it the services behind game/browser/host.py.
// docs/how-python-starts.md describes each step.
import { Bundles, WHOLE } from "./bundles.js";
import { download, importModule, urlOf } from "./files.js";
import { activateUpdate, storeSite, storeTranslations } from "./offline.js";
import { runPageScript } from "./pyscript.js";
import { fetchPython, PYTHON_FILES, startPython } from "./python.js";
import { dropSnapshot, findSnapshot, keepSnapshot } from "./snapshot.js";

const host = globalThis.inkhoard;
const page = document.documentElement.dataset;
const build = { ...JSON.parse(document.getElementById("build").text), base: new URL(".", location.href).href };
const bundles = new Bundles(build);
const isStored = unlessBlocked(() => navigator.serviceWorker.controller);
const hasSaves = () => unlessBlocked(() => Object.keys(localStorage).some((name) => name.startsWith("inkhoard:")));
let noteUpdate;
let storing = Promise.resolve();
const updated = new Promise((resolve) => (noteUpdate = resolve));

const starterFor = (route) => build.starters[route] ?? WHOLE;
const firstBundle = () => (isStored || hasSaves() ? WHOLE : starterFor(host.route()));
const canOpen = (route) => [WHOLE, starterFor(route)].includes(bundles.installed);

// Safari has neither `scheduler` nor `requestIdleCallback`.
const idle = () =>
  globalThis.scheduler?.postTask(() => {}, { priority: "background" }) ??
  new Promise((resolve) => setTimeout(resolve, 100));

/** Where storage is blocked, even a question about it can throw. */
function unlessBlocked(ask) {
  try {
    return Boolean(ask());
  } catch {
    return false;
  }
}

/** Downloads fill nine tenths of the bar, and starting Python is the rest. */
function progressMeter() {
  const total = [...PYTHON_FILES, firstBundle(), ...build.data].reduce((sum, path) => sum + build.sizes[path], 0);
  let arrived = 0;
  return (size) => host.progress(0.9 * Math.min(1, (arrived += size) / total));
}

async function startFromSnapshotOrAfresh(files) {
  const [snapshot] = await Promise.all([findSnapshot(build), ...Object.values(files)]);
  const restored = snapshot && (await startPython(build, files, { _loadSnapshot: snapshot }).catch(console.warn));
  page.start = restored ? "snapshot" : "normal";
  return restored ?? startPython(build, files);
}

async function pythonWithGame() {
  // Files that come from the device arrive too soon for progress to be worth counting.
  const onChunk = isStored ? undefined : progressMeter();
  const files = fetchPython(build, onChunk);
  const fetchGame = async () => {
    if (!isStored) await files.wasm; // Over a network the game comes last, while Python is starting.
    const name = firstBundle();
    await bundles.fetch(name, onChunk);
    return name;
  };
  const [pyodide, name] = await Promise.all([startFromSnapshotOrAfresh(files), fetchGame()]);
  bundles.install(pyodide, name);
  host.pyodide = pyodide;
  return pyodide;
}

async function loadRest(onChunk) {
  await bundles.fetch(WHOLE, onChunk);
  bundles.install(host.pyodide, WHOLE);
}

/** One choice is stored after another, and the last again whenever the connection comes back. */
function keepTranslations(path) {
  const store = () => (storing = storing.then(() => storeTranslations(build, path)).catch(console.info));
  globalThis.ononline = store;
  store();
}

Object.assign(host, {
  urlOf: (path) => urlOf(build, path),
  read: (path) => bundles.files.get(path),
  fetch: (path) => download(build, path),
  importModule: (path) => importModule(build, path),
  canOpen,
  loadRest,
  storeTranslations: keepTranslations,
  async untilFrameIsFree() {
    await host.pressEnded;
    if (canOpen(host.route())) return;
    // The player has followed a link to another area. If its code fails to come, Python says so.
    await loadRest(() => host.progress(0.9)).catch(console.info);
    await host.pressEnded;
  },
  whenUpdated: (callback) => void updated.then(() => callback()),
  applyUpdate: () => void activateUpdate().finally(() => location.reload()),
});

async function start() {
  globalThis.speechSynthesis?.getVoices(); // The list arrives a while after it is first asked for.
  const python = pythonWithGame();
  await Promise.all([python, runPageScript(build, python)]);
}

/** The screen on show works without any of this, so a failure here is not the player's concern. */
async function prepareForLater() {
  await idle();
  await loadRest().catch(console.info);
  await idle();
  document.head.append(document.querySelector("link[rel=manifest]"));
  const onState = (state) => (page.offline = state);
  await storeSite(build, { onState, onUpdate: noteUpdate }).finally(() => delete page.offline);
  page.offlineReady = "";
  if (page.start === "snapshot") return;
  await keepSnapshot(build);
  page.snapshotReady = "";
}

function giveUp(error) {
  console.error(error);
  host.fail(error);
  // "Try again" has its best chance with no snapshot, and with the newest version.
  if (page.start === "snapshot") dropSnapshot(build);
  activateUpdate().catch(console.info);
}

if (globalThis.WebAssembly) start().then(() => prepareForLater().catch(console.info), giveUp);
else host.fail({ name: "NoWebAssembly" });
