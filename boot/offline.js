// The page's side of the service worker: offline play, and updates.

/** Resolves once every file is stored. Calls `onUpdate` when a newer version is stored and waiting. */
export async function storeSite(build, onUpdate) {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("sw.js", { updateViaCache: "none" });
  if (!registration) throw new Error("service workers are not available");
  watchForUpdates(registration, onUpdate);
  const { active } = await workers.ready;
  const { version, error } = await ask(active, { type: "check", version: build.version });
  if (error) throw new Error(error);
  // A deploy came between this page and its worker.
  if (version !== build.version && workers.controller) onUpdate();
}

function watchForUpdates(registration, onUpdate) {
  const check = () => registration.waiting && registration.active && onUpdate();
  const watch = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
  // A game on a home screen can stay open for weeks.
  const lookAgain = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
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
