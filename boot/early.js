// Inlined in the page. Until Python is ready, it shows the route's first screen, keeps what the
// player does there, and reports on loading. It needs no other file, so it can say that one failed.
(() => {
  const STALL_SECONDS = 15;
  const PAINT_WAIT_MS = 500;
  const MESSAGES = {
    NoConnection: "Inkhoard could not be downloaded. Check your connection.",
    DamagedFile: "Inkhoard could not be downloaded: a file is missing or damaged. Check your connection, or try later.",
    NoWebAssembly: "Inkhoard needs WebAssembly, which this browser lacks or has turned off.",
    SyntaxError: "This browser cannot run Inkhoard. Try a newer one.",
    CompileError: "This browser cannot run Inkhoard. Try a newer one.",
    other: "Inkhoard could not start. Your saved games are untouched.",
  };
  const root = document.documentElement;
  const stage = document.getElementById("stage");
  const loader = document.getElementById("loader");
  const trouble = loader.querySelector(".loader-trouble");
  const wait = loader.querySelector(".loader-wait");
  const loading = new AbortController();
  let pressed = null;
  let failed = false;
  let quietSeconds = 0;

  function showFirstScreen() {
    const route = location.hash.slice(1).split("?")[0].replace(/\/$/, "") || "/";
    const template =
      [...document.querySelectorAll("template[data-routes]")].find((each) =>
        each.dataset.routes.split(" ").includes(route),
      ) ?? document.getElementById("home");
    if (!template || stage.firstElementChild?.dataset.early === template.id) return;
    stage.replaceChildren(template.content.cloneNode(true));
    stage.firstElementChild.dataset.early = template.id;
    wait.textContent = "";
  }

  function noteChoice({ target }) {
    (target.closest("fieldset") ?? target).dataset.touched = "";
  }

  function notePress(event) {
    const button = event.target.closest("button[data-action]");
    if (!button) return;
    event.preventDefault();
    pressed?.removeAttribute("aria-busy");
    pressed = button;
    pressed.setAttribute("aria-busy", "true");
    wait.textContent = "One moment, still loading";
  }

  function say(message) {
    trouble.hidden = !message;
    trouble.firstElementChild.textContent = message;
  }

  function progress(fraction) {
    loader.firstElementChild.value = fraction;
    wait.dataset.percent = Math.round(100 * fraction);
    if (quietSeconds >= STALL_SECONDS && !failed) say("");
    quietSeconds = 0;
  }

  function fail(error) {
    if (failed) return;
    say(MESSAGES[error.name] ?? MESSAGES.other);
    loader.dataset.failed = error.message ?? error.name;
    failed = true;
  }

  // The browser's cache may hold a script as a broken host sent it.
  async function tryAgain() {
    const scripts = failed ? document.querySelectorAll("script[src], link[rel=modulepreload]") : [];
    const renew = ({ src, href }) => fetch(src ?? href, { cache: "reload" }).then((reply) => reply.blob());
    await Promise.allSettled(Array.from(scripts, renew));
    location.reload();
  }

  function watchForStall() {
    if (++quietSeconds === STALL_SECONDS && !failed) say("Loading has stalled. Check your connection.");
  }

  function noteBrokenScript({ target, filename, error }) {
    if (target instanceof HTMLScriptElement) fail({ name: navigator.onLine ? "DamagedFile" : "NoConnection" });
    // An extension's errors are not ours.
    else if (filename?.startsWith(new URL("assets/", location).href)) fail(error);
  }

  function beginLoading() {
    const files = document.getElementById("boot-files");
    files?.replaceWith(document.importNode(files.content, true));
  }

  // Whether this page came from the device. Where storage is blocked, even asking can throw.
  function isStored() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch {
      return false;
    }
  }

  function loadAfterFirstPaint() {
    if (isStored() || document.hidden) return beginLoading();
    new PerformanceObserver(beginLoading).observe({ type: "paint", buffered: true });
    setTimeout(beginLoading, PAINT_WAIT_MS);
  }

  function handOver() {
    loading.abort();
    clearInterval(watchdog);
    loader.remove();
    pressed?.removeAttribute("aria-busy");
    if (pressed?.isConnected) pressed.click();
  }

  const untilReady = (type, listener) =>
    addEventListener(type, listener, { capture: true, signal: loading.signal });
  untilReady("hashchange", showFirstScreen);
  untilReady("input", noteChoice);
  untilReady("click", notePress);
  untilReady("submit", (event) => event.preventDefault());
  untilReady("error", noteBrokenScript);
  trouble.lastElementChild.addEventListener("click", tryAgain);
  const watchdog = setInterval(watchForStall, 1000);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    handOver();
  }).observe(root, { attributeFilter: ["data-ready"] });

  showFirstScreen();
  loader.hidden = false;
  globalThis.inkhoard = { progress, fail, isStored };
  if (globalThis.WebAssembly) loadAfterFirstPaint();
  else fail({ name: "NoWebAssembly" });
})();
