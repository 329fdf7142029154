// The half of `Stage` that runs in the page, where a step costs no round trip.
(() => {
  const CONTROLS = "button, a[href], summary, select, textarea, input";
  const [realTimeout] = realTimers;
  const pause = (ms) => new Promise((done) => realTimeout(done, ms));
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const scope = () => document.querySelector("dialog[open]") ?? document.body;
  const describe = (element) =>
    element.dataset.action || element.name || element.getAttribute("href")?.split("?")[0] || "";

  // Nothing may leave the page or wait for a person.
  window.print = () => {};
  navigator.share = async () => {};
  const stayPut = (event) => {
    if (event.target.closest("a[href]:not([href^='#']), [type=file]")) event.preventDefault();
  };
  addEventListener("click", stayPut);

  let fetching = 0;
  const downloadSteps = [[window, "fetch"], [Response.prototype, "arrayBuffer"], [crypto.subtle, "digest"]];
  for (const [owner, name] of downloadSteps.filter(([owner]) => owner)) {
    const work = owner[name];
    owner[name] = function (...given) {
      fetching += 1;
      return work.apply(this ?? owner, given).finally(() => realTimeout(() => (fetching -= 1), 20));
    };
  }

  let changes = 0;
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(() => (changes += 1)).observe(document, everything);

  async function settle() {
    const isLoading = () => fetching || document.querySelector("[data-screen=waiting]");
    for (let seen = -1; isLoading() || seen !== changes; await pause(2)) seen = changes;
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < 9000) animation.finish();
    }
  }

  function go(route) {
    history.replaceState(null, "", `#${route}`);
    dispatchEvent(new Event("hashchange"));
  }

  async function open(route, storage) {
    localStorage.clear();
    for (const [key, text] of Object.entries(storage)) localStorage.setItem(key, text);
    window.name = 0; // The same deal each time.
    go(route);
    await settle();
  }

  // Some controls are drawn only when their data has arrived.
  async function once(find) {
    for (let tries = 0; !find() && tries < 500; tries++) await pause(10);
    return find();
  }

  async function step(kind, value) {
    if (kind === "press") {
      (await once(() => [...scope().querySelectorAll(`[data-action="${value}"]`)].find(shown))).click();
    }
    for (const key of { type: [...value], key: [value] }[kind] ?? []) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    await settle();
  }

  const controls = () =>
    [...scope().querySelectorAll(CONTROLS)].filter(
      (each) => shown(each) && !each.closest("[inert], .sr-only"),
    );

  function centre(control) {
    control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const middle = () => {
      const { x, y, width, height } = control.getClientRects()[0];
      return [x + width / 2, y + height / 2];
    };
    if (!isUnder(control, middle())) control.scrollIntoView({ block: "center", behavior: "instant" });
    return middle();
  }

  function isUnder(control, [x, y]) {
    const hit = document.elementFromPoint(x, y);
    return control.contains(hit) || hit?.closest("label")?.control === control;
  }

  function isUnreachable(control) {
    const spot = centre(control);
    const { left, right, top, width, height } = control.getBoundingClientRect();
    // A crossword's words cover each other where they cross, so any part will do.
    const parts = [0.1, 0.3, 0.7, 0.9].map((along) => [left + along * width, top + along * height]);
    const isCovered = ![spot, ...parts].some((each) => isUnder(control, each));
    return isCovered || left < -1 || right > document.documentElement.clientWidth + 1;
  }

  function smallText(least) {
    const found = [];
    const texts = document.createTreeWalker(scope(), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement: holder, data } = texts.currentNode;
      const isNeeded = /[\p{L}\p{N}]/u.test(data) && !holder.closest(".sr-only, svg, kbd");
      const size = isNeeded && shown(holder) && parseFloat(getComputedStyle(holder).fontSize);
      if (size && size < least - 0.05) found.push(`“${data.trim().slice(0, 24)}” is ${size} px`);
    }
    return found;
  }

  window.stage = {
    open,
    step,
    settle,
    dialog: () => document.querySelector("dialog[open]")?.innerText,
    controls: () =>
      controls().map((each) => ({
        name: `${each.localName} ${describe(each)}`,
        repeats: each.matches("[data-tile], [data-repeats], select, :read-write, [type=range]"),
      })),
    setTextSize: (size) => (document.documentElement.style.fontSize = size),
    outOfSight: () =>
      controls()
        .filter((each) => {
          const { left, top, right, bottom } = each.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((each) => each.dataset.tile ?? describe(each)),
    aim: async (index) => centre(await once(() => controls()[index])),
    press: async (index) => ((await once(() => controls()[index])).click(), await settle()),
    state: async () => {
      await settle();
      const dialog = stage.dialog();
      const { screen } = document.querySelector("[data-screen]").dataset;
      const ticked = controls().filter((each) => each.checked).map(({ name, value }) => name + value);
      const saved = Object.entries(localStorage).filter(([key]) => key.startsWith("inkhoard:"));
      return { ...Object.fromEntries(saved), address: location.hash, screen, dialog, ticked };
    },
    faults: async (leastText) => (await settle(), [
      ...(document.documentElement.scrollWidth > document.documentElement.clientWidth ? ["it scrolls sideways"] : []),
      ...controls().filter(isUnreachable).map((each) => `${each.localName} ${describe(each)} is out of reach`),
      ...smallText(leastText),
    ]),
  };
})();
