// Downloads what Python needs, starts it, and offers it the services behind game/browser/host.py.
import { download, urlOf } from "./files.js";
import { activateUpdate, storeSite } from "./offline.js";
import { runPageScript } from "./pyscript.js";
import { fetchPython, startPython } from "./python.js";
import { dropSnapshot, findSnapshot, keepSnapshot } from "./snapshot.js";

const host = globalThis.inkhoard;
const page = document.documentElement.dataset;
const build = {
  ...JSON.parse(document.getElementById("build").textContent),
  base: new URL(".", location.href).href,
};
let noteUpdate;
const updated = new Promise((resolve) => (noteUpdate = resolve));

/** Downloads fill nine tenths of the bar; starting Python is the rest. */
function progressMeter() {
  const total = Object.values(build.sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  return (size) => host.progress(0.9 * Math.min(1, (arrived += size) / total));
}

async function fetchData(onChunk) {
  const paths = Object.keys(build.sizes).filter((path) => path.startsWith("data/"));
  const entry = async (path) => [path, await download(build, path, onChunk)];
  return new Map(await Promise.all(paths.map(entry)));
}

async function startFromSnapshotOrAfresh(files) {
  const [snapshot] = await Promise.all([findSnapshot(build), ...Object.values(files)]);
  const restored = snapshot && (await startPython(build, files, { _loadSnapshot: snapshot }).catch(console.warn));
  page.start = restored ? "snapshot" : "normal";
  return restored ?? startPython(build, files);
}

function offerServices(pyodide, data) {
  Object.assign(host, {
    pyodide,
    urlOf: (path) => urlOf(build, path),
    read: (path) => data.get(path),
    fetch: (path) => download(build, path),
    whenUpdated: (callback) => void updated.then(() => callback()),
    applyUpdate: () => void activateUpdate().finally(() => location.reload()),
  });
  return pyodide;
}

async function start() {
  globalThis.speechSynthesis?.getVoices(); // The list arrives a while after it is first asked for.
  // Files that come from the device arrive too soon for progress to be worth counting.
  const onChunk = host.isStored() ? undefined : progressMeter();
  const files = fetchPython(build, onChunk);
  // Over a network the words come last: they can arrive while Python is starting.
  const data = onChunk ? files.wasm.then(() => fetchData(onChunk)) : fetchData();
  const python = Promise.all([startFromSnapshotOrAfresh(files), data]).then((both) => offerServices(...both));
  await Promise.all([python, runPageScript(build, python)]);
}

/** The games play without any of this, so a failure here is not the player's concern. */
async function prepareNextVisit() {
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

start().then(() => prepareNextVisit().catch(console.info), giveUp);
