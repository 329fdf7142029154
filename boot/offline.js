// Registers the service worker for offline play, and hears from it of updates.
import { cacheName, download, urlOf } from "./files.js";

const RETRY_SECONDS = [5, 15, 60];

/**
 * Resolves once every file is stored, however often the connection drops. `onState` hears "storing"
 * and "interrupted". `onUpdate` is called when a newer version is stored and waiting.
 */
export async function storeSite(build, { onState, onUpdate }) {
  let registration;
  for (let tries = 0; ; tries++) {
    onState("storing");
    registration = await register();
    if (registration) {
      noticeUpdates(registration, onUpdate);
      const worker = await activeWorker(registration);
      const { version } = worker ? await ask(worker, { type: "check", version: build.version }) : {};
      // A deploy came between this page and its worker.
      if (version && version !== build.version && navigator.serviceWorker.controller) onUpdate();
      if (version) break;
    }
    onState("interrupted");
    await nextChance(RETRY_SECONDS[tries] ?? RETRY_SECONDS.at(-1));
  }
  // A game on a home screen can stay open for weeks.
  const lookAgain = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
}

/** Gives null if the worker's script did not arrive. Throws where the browser allows no such worker. */
async function register() {
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }).catch((error) => {
    if (error instanceof TypeError || /MIME/i.test(error.message)) return null;
    throw error;
  });
  if (registration === undefined) throw new Error("service workers are not available");
  return registration;
}

/** Gives null if the first worker gave up, as it does when it cannot store every file. */
async function activeWorker(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (/^install/.test(worker?.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker?.state === "redundant" ? null : worker;
}

/** Waits for the connection or the player to come back, or else for some time. */
function nextChance(seconds) {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, 1000 * seconds);
    addEventListener("online", resolve, { signal: waiting.signal });
    document.addEventListener("visibilitychange", resolve, { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

function noticeUpdates(registration, onUpdate) {
  const check = () => registration.waiting && registration.active && onUpdate();
  registration.onupdatefound = () => registration.installing?.addEventListener("statechange", check);
  registration.onupdatefound();
  check();
}

/** The worker stores no language unasked. This stores the one at `path`, if any, and drops the rest. */
export async function storeTranslations(build, path) {
  if (!navigator.onLine) return; // What is dropped now could not be fetched again.
  const cache = await caches.open(cacheName(build));
  const url = urlOf(build, path);
  if (path && !(await cache.match(url))) await cache.put(url, new Response(await download(build, path)));
  // A waiting version may have its own copy of the language, under another hash.
  const language = path && urlOf(build, path.replace(".json", "-"));
  const stored = (await cache.keys()).filter((each) => each.url.startsWith(urlOf(build, "data/translations/")));
  await Promise.all(stored.map((each) => (language && each.url.startsWith(language)) || cache.delete(each)));
}

/** Lets a waiting version take over, so that the next load is that version. */
export async function activateUpdate() {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting) return;
  await new Promise((resolve) => {
    waiting.addEventListener("statechange", resolve);
    waiting.postMessage({ type: "activate" });
  });
}

function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
