// An element as plain data, and back. No markup is parsed, so stored text can only be text.

const SVG = "http://www.w3.org/2000/svg";
// Storage is shared by every site on the origin, so only what is inert comes back from it.
const TAGS = new Set(
  `a article aside b br button dd details div dl dt em fieldset figcaption figure footer form h1 h2 h3 h4
  header hr i img input kbd label legend li mark meter nav ol optgroup option output p progress q s section
  select small span strong sub summary sup table tbody td textarea th thead time tr u ul
  circle clipPath defs ellipse g line linearGradient path polygon polyline radialGradient rect stop svg
  text textPath tspan use`.split(/\s+/),
);
const UNSAFE_NAME = /^(on|form|xlink)|^(action|autofocus|ping|srcset|target)$/i;
const OWN_ADDRESS = /^(#|credits\.html$)/;

export function toTree(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (!TAGS.has(node.localName)) return "";
  const attributes = Object.fromEntries(Array.from(node.attributes, ({ name, value }) => [name, value]));
  const state = node.matches("input, option") && (node.checked ?? node.selected);
  delete attributes.checked, delete attributes.selected;
  if (state) attributes[node.localName === "option" ? "selected" : "checked"] = "";
  if (node.matches("input:not([type=radio], [type=checkbox], [type=file])")) attributes.value = node.value;
  const children = node.localName === "textarea" ? [node.value] : Array.from(node.childNodes, toTree);
  return [node.localName, attributes, ...children.filter(Boolean)];
}

export function fromTree(tree, isInSvg = false) {
  if (!Array.isArray(tree)) return `${tree}`;
  const [tag, attributes, ...children] = tree;
  if (!TAGS.has(tag)) return "";
  const isSvg = isInSvg || tag === "svg";
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (tag === "img") element.loading = "lazy"; // A picture is slow to draw, so it follows the first frame.
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") element.style.cssText = value; // The page's policy refuses the attribute.
    else if (isSafe(name, value)) element.setAttribute(name, value);
  }
  element.append(...children.map((child) => fromTree(child, isSvg)));
  bringUpToDate(element);
  return element;
}

function isSafe(name, value) {
  if (/^href$/i.test(name)) return OWN_ADDRESS.test(value);
  if (/^src$/i.test(name)) return new URL(value, location).href.startsWith(new URL(".", location).href);
  return !UNSAFE_NAME.test(name);
}

/** `data-later` lists changes to come, each a time in seconds, the new text and new attributes. */
function bringUpToDate(element) {
  const change = JSON.parse(element.dataset.later ?? "[]").findLast(([time]) => 1000 * time <= Date.now());
  if (!change) return;
  const [, text, data] = change;
  if (text !== null) element.textContent = text;
  Object.assign(element.dataset, data);
}
