// An area is a folder of game/ with routes, and its look is its styles and templates (tools/site/looks.py).

export const build = JSON.parse(document.getElementById("build").textContent);
const { areas, looks } = build;
const fetching = new Map();
const unused = new Map();

export const routeOf = (hash) => `/${hash.slice(1).split("?")[0].replace(/^\/+|\/+$/g, "")}`;
export const areaOf = (route) => areas[route] ?? areas["/"];

/** Resolves with the area, once `useLook` can be called for it. */
export function fetchLook(area) {
  const [url, integrity] = looks[area];
  const attempt = async (cache) => (await fetch(url, { cache, integrity })).json();
  const arrival = async () => {
    try {
      // The browser's cache may hold what a broken host once sent, so a second try goes past it.
      unused.set(area, await attempt("default").catch(() => attempt("reload")));
      return area;
    } catch {
      fetching.delete(area);
      const isAnswered = await fetch(url, { method: "HEAD", cache: "no-store" }).catch(() => false);
      throw Object.assign(new Error(url), { name: isAnswered ? "DamagedFile" : "NoConnection" });
    }
  };
  if (!fetching.has(area)) fetching.set(area, arrival());
  return fetching.get(area);
}

/** Each area has its place in the head, so the cascade does not depend on the order of arrival. */
export function useLook(area) {
  if (!unused.has(area)) return;
  const { styles, templates } = unused.get(area);
  unused.delete(area);
  const sheet = Object.assign(document.createElement("style"), { textContent: styles });
  document.getElementById(`styles-of-${area}`).replaceWith(sheet);
  document.body.insertAdjacentHTML("beforeend", templates);
}

export const useEveryLook = () => [...unused.keys()].forEach(useLook);
