// Downloads what Python needs, starts it, and offers it the services behind game/browser/host.py.
import { Bundles, WHOLE } from "./bundles.js";
import { download, urlOf } from "./files.js";
import { activateUpdate, storeSite } from "./offline.js";
import { runPageScript } from "./pyscript.js";
import { fetchPython, PYTHON_FILES, startPython } from "./python.js";
import { dropSnapshot, findSnapshot, keepSnapshot } from "./snapshot.js";

const host = globalThis.inkhoard;
const page = document.documentElement.dataset;
const build = { ...host.build, base: new URL(".", location.href).href };
const bundles = new Bundles(build);
const isNewcomer = !host.isStored() && !host.hasSaves();
let noteUpdate;
const updated = new Promise((resolve) => (noteUpdate = resolve));

const currentRoute = () => host.routeOf(location.hash);
const firstBundle = () => (isNewcomer ? bundles.nameFor(currentRoute()) : WHOLE);

// Safari has neither `scheduler` nor `requestIdleCallback`.
const idle = () =>
  globalThis.scheduler?.postTask(() => {}, { priority: "background" }) ??
  new Promise((resolve) => setTimeout(resolve, 100));

/** Downloads fill nine tenths of the bar; starting Python is the rest. */
function progressMeter() {
  const paths = [...PYTHON_FILES, ...bundles.pathsOf(firstBundle())];
  const total = paths.reduce((sum, path) => sum + build.sizes[path], 0);
  let arrived = 0;
  return (size) => host.progress(0.9 * Math.min(1, (arrived += size) / total));
}

function fetchBundle(name, onChunk) {
  const areas = name === WHOLE ? Object.keys(build.looks) : [host.areaOf(currentRoute())];
  return Promise.all([bundles.fetch(name, onChunk), ...areas.map(host.fetchLook)]);
}

async function startFromSnapshotOrAfresh(files) {
  const [snapshot] = await Promise.all([findSnapshot(build), ...Object.values(files)]);
  const restored = snapshot && (await startPython(build, files, { _loadSnapshot: snapshot }).catch(console.warn));
  page.start = restored ? "snapshot" : "normal";
  return restored ?? startPython(build, files);
}

/** The player may have moved to another area while Python was starting. */
async function installFirstBundle(pyodide, onChunk) {
  let name;
  while (name !== firstBundle()) {
    await fetchBundle((name = firstBundle()), onChunk);
    await host.whenHandsAreOff();
  }
  bundles.install(pyodide, name, page.start === "snapshot");
  host.pyodide = pyodide;
  return pyodide;
}

async function loadRest() {
  await fetchBundle(WHOLE);
  bundles.install(host.pyodide, WHOLE);
}

Object.assign(host, {
  urlOf: (path) => urlOf(build, path),
  read: (path) => bundles.read(path),
  fetch: (path) => download(build, path),
  loadRest,
  prepareRoute(route) {
    // Only the first screen is in a hurry.
    if ("ready" in page) host.useEveryLook();
    else host.useLook(host.areaOf(route));
    return bundles.canOpen(route);
  },
  whenUpdated: (callback) => void updated.then(() => callback()),
  applyUpdate: () => void activateUpdate().finally(() => location.reload()),
});

async function start() {
  globalThis.speechSynthesis?.getVoices(); // The list arrives a while after it is first asked for.
  // Files that come from the device arrive too soon for progress to be worth counting.
  const onChunk = host.isStored() ? undefined : progressMeter();
  const files = fetchPython(build, onChunk);
  // Over a network the game comes last: it can arrive while Python is starting.
  const game = Promise.resolve(onChunk && files.wasm).then(() => fetchBundle(firstBundle(), onChunk));
  const python = Promise.all([startFromSnapshotOrAfresh(files), game]).then(([pyodide]) => installFirstBundle(pyodide, onChunk));
  await Promise.all([python, runPageScript(build, python)]);
}

/** The screen on show works without any of this, so a failure here is not the player's concern. */
async function prepareForLater() {
  await idle();
  await loadRest().catch(console.info);
  await idle();
  host.useEveryLook();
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
  // Give "Try again" its best chance.
  if (page.start === "snapshot") dropSnapshot(build);
  activateUpdate().catch(console.info);
}

start().then(() => prepareForLater().catch(console.info), giveUp);
