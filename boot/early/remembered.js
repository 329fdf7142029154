// Remembers each screen as Python last drew it, so that a return visit shows it at once.
//
// This is only a cache. It lies outside the prefix of the saves, so it is never exported, and it is
// written as the page is hidden, so it costs play nothing.
import { build } from "./looks.js";
import { fromTree, toTree } from "./trees.js";

const KEY = "inkhoard-screens";
const SAVES = "inkhoard:";
const MOST_CHARACTERS = 100_000;
const PAGE_STYLE = ["contrast", "motion", "theme"]; // The settings that Python puts on <html>.

const stored = readCache();
const drawn = new Map();

function readCache() {
  try {
    const cache = JSON.parse(localStorage.getItem(KEY));
    if (cache.version === build.version) return { ...cache, screens: new Map(cache.screens) };
  } catch {
    // There is none, or storage is blocked.
  }
  return { screens: new Map(), page: {}, note: "" };
}

function saveNames() {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(SAVES));
  } catch {
    return [];
  }
}

export const hasSaves = () => saveNames().length > 0;

/** Changes with the day, and with nearly any change to the saves. It reads only their ends. */
function circumstances() {
  let sum = 0;
  for (const name of saveNames().sort()) {
    const text = localStorage.getItem(name);
    const sample = `${name}${text.length}${text.slice(0, 150)}${text.slice(-150)}`;
    for (let at = 0; at < sample.length; at++) sum = Math.imul(sum ^ sample.charCodeAt(at), 0x01000193);
  }
  // A date as text would first load the names of the time zones, which is slow.
  return `${new Date().setHours(0, 0, 0, 0)} ${sum}`;
}

const addressOf = (hash) => hash.replace(/^#?\/*|\/+$/g, "");

/** The screen that this address last showed, if it can still be trusted. */
export function recallScreen(hash) {
  try {
    if (!stored.screens.size || !hasSaves()) return null;
    for (const name of PAGE_STYLE) if (stored.page[name]) document.documentElement.dataset[name] = stored.page[name];
    const [last, first] = ["last", "first"].map((kind) => stored.screens.get(`${kind} ${addressOf(hash)}`));
    if (last?.circumstances === circumstances()) return fromTree(last.tree);
    const screen = first && fromTree(first.tree);
    for (const card of screen?.querySelectorAll("[data-teaches]") ?? []) card.hidden = true;
    return screen;
  } catch {
    return null;
  }
}

function remember(kind, hash, screen, more) {
  const key = `${kind} ${addressOf(hash)}`;
  drawn.delete(key);
  drawn.set(key, { tree: toTree(screen), ...more });
}

/** What `game/browser/remembered.py` calls. */
export const remembered = {
  /** A screen of choices stays true on later days, and while play goes on elsewhere. */
  keepFirst(hash, screen) {
    if (screen.querySelector("[name]") && !hash.includes("?")) remember("first", hash, screen);
  },

  /** `home` stays true too, as it says how it will change. */
  store(screen, home, note) {
    try {
      if (!hasSaves()) return remembered.forget();
      if (addressOf(location.hash)) remember("last", location.hash, screen, { circumstances: circumstances() });
      if (home) remember("first", "", home);
      const older = [...readCache().screens].filter(([key]) => !drawn.has(key));
      const screens = [...older, ...drawn].filter((entry) => JSON.stringify(entry).length < MOST_CHARACTERS / 3);
      while (JSON.stringify(screens).length > MOST_CHARACTERS) screens.shift();
      drawn.clear();
      const page = Object.fromEntries(PAGE_STYLE.map((name) => [name, document.documentElement.dataset[name]]));
      localStorage.setItem(KEY, JSON.stringify({ version: build.version, page, screens, note }));
    } catch {
      remembered.forget(); // Storage is full, and saves come first.
    }
  },

  note: () => `${stored.note}`,

  forget() {
    drawn.clear();
    try {
      localStorage.removeItem(KEY);
    } catch {
      // Storage is blocked, so there is nothing to forget.
    }
  },
};

// To Python, any event from storage means that another tab has saved something.
addEventListener("storage", (event) => event.key === KEY && event.stopImmediatePropagation(), true);
