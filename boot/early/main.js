// The page's inline script begins here. Until Python is ready, it shows the route's screen, keeps
// what the player does there, and reports on loading. It needs no other script, so it can say that
// one failed. tools/site/page.py joins this folder into one.
import { areaOf, build, fetchLook, routeOf, useLook, useEveryLook } from "./looks.js";
import { keepInputOn, listenForInput, replayInput, whenHandsAreOff } from "./replay.js";
import { hasSaves, recallScreen, remembered } from "./remembered.js";
import { fail, progress, showStatus, stopStatus } from "./status.js";

const PAINT_WAIT_MS = 500;
const stage = document.getElementById("stage");
const loading = new AbortController();

async function showEarlyScreen() {
  const { hash } = location;
  const route = routeOf(hash);
  const recalled = recallScreen(hash);
  // The page itself holds home as a newcomer sees it.
  if (recalled || route !== "/") await fetchLook(areaOf(route)).then(useLook);
  if (hash !== location.hash || loading.signal.aborted) return;
  const template = document.querySelector(`template[data-routes~="${CSS.escape(route)}"]`);
  stage.replaceChildren(recalled ?? blankScreen(template ?? document.getElementById("home")));
  keepInputOn(stage.firstElementChild);
}

/** Python adopts this one, so a field that is in use stays as it is. */
function blankScreen(template) {
  const screen = document.importNode(template.content.firstElementChild, true);
  screen.dataset.early = template.id;
  return screen;
}

/** Whether this page came from the device. Where storage is blocked, even asking can throw. */
function isStored() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

function beginLoading() {
  const files = document.getElementById("boot-files");
  files?.replaceWith(document.importNode(files.content, true));
}

function loadAfterFirstPaint() {
  if (isStored() || document.hidden) return beginLoading();
  new PerformanceObserver(beginLoading).observe({ type: "paint", buffered: true });
  setTimeout(beginLoading, PAINT_WAIT_MS);
}

function handOver(_, observer) {
  observer.disconnect();
  loading.abort();
  stopStatus();
  replayInput(stage);
}

const untilReady = (type, listener) => addEventListener(type, listener, { capture: true, signal: loading.signal });
const showOrFail = () => showEarlyScreen().catch(fail);

document.documentElement.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
showStatus(untilReady);
listenForInput(untilReady);
untilReady("hashchange", showOrFail);
new MutationObserver(handOver).observe(document.documentElement, { attributeFilter: ["data-ready"] });
globalThis.inkhoard = {
  ...{ progress, fail, isStored, hasSaves, remembered, whenHandsAreOff },
  ...{ build, areaOf, routeOf, fetchLook, useLook, useEveryLook },
};
showOrFail();
if (globalThis.WebAssembly) loadAfterFirstPaint();
else fail({ name: "NoWebAssembly" });
