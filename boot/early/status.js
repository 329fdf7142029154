// The progress bar, and the message when loading stalls or fails.

const STALL_SECONDS = 15;
const TOO_OLD = "This browser cannot run Inkhoard. Try a newer one.";
const MESSAGES = {
  NoConnection: "Inkhoard could not be downloaded. Check your connection.",
  DamagedFile: "Inkhoard could not be downloaded: a file is missing or damaged. Check your connection, or try later.",
  NoWebAssembly: "Inkhoard needs WebAssembly, which this browser lacks or has turned off.",
  SyntaxError: TOO_OLD,
  CompileError: TOO_OLD,
  other: "Inkhoard could not start. Your saved games are untouched.",
};

const loader = document.getElementById("loader");
const trouble = loader.querySelector(".loader-trouble");
const wait = loader.querySelector(".loader-wait");
let failed = false;
let quietSeconds = 0;
let watchdog;

export function showStatus(untilReady) {
  untilReady("error", noteBrokenScript);
  untilReady("hashchange", () => (wait.textContent = ""));
  trouble.lastElementChild.addEventListener("click", tryAgain);
  watchdog = setInterval(watchForStall, 1000);
  loader.hidden = false;
}

export function stopStatus() {
  clearInterval(watchdog);
  loader.remove();
}

export function askForPatience() {
  wait.textContent = "One moment, still loading";
}

export function progress(fraction) {
  loader.firstElementChild.value = fraction;
  wait.dataset.percent = Math.round(100 * fraction);
  if (quietSeconds >= STALL_SECONDS && !failed) say("");
  quietSeconds = 0;
}

export function fail(error) {
  if (failed) return;
  say(MESSAGES[error?.name] ?? MESSAGES.other);
  loader.dataset.failed = error?.message ?? error?.name;
  failed = true;
}

function say(message) {
  trouble.hidden = !message;
  trouble.firstElementChild.textContent = message;
}

function watchForStall() {
  if (++quietSeconds === STALL_SECONDS && !failed) say("Loading has stalled. Check your connection.");
}

function noteBrokenScript({ target, filename, error }) {
  if (target instanceof HTMLScriptElement) fail({ name: navigator.onLine ? "DamagedFile" : "NoConnection" });
  // An extension's errors are not ours.
  else if (filename?.startsWith(new URL("assets/", location).href)) fail(error);
}

/** The browser's cache may hold a script as a broken host sent it. */
async function tryAgain() {
  const scripts = failed ? document.querySelectorAll("script[src], link[rel=modulepreload]") : [];
  const renew = ({ src, href }) => fetch(src ?? href, { cache: "reload" }).then((reply) => reply.blob());
  await Promise.allSettled(Array.from(scripts, renew));
  location.reload();
}
