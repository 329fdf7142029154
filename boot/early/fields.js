// Carries the values of a screen's fields over to another copy of that screen.

export const FIELDS = ":is(input:not([type=file]), select, textarea)[name]";

const isTicked = (field) => field.type === "radio" || field.type === "checkbox";

/** Adds a field to `values`, as the latest. A radio button stands for its group. */
export function noteValue(values, field) {
  if (field.type === "radio" && !field.checked) return;
  const named = `[name="${CSS.escape(field.name)}"]`;
  const selector = field.hasAttribute("value") && isTicked(field) ? `${named}[value="${CSS.escape(field.value)}"]` : named;
  const key = field.type === "radio" ? named : selector;
  values.delete(key);
  values.set(key, [selector, isTicked(field) ? field.checked : field.value]);
}

/** Sets each value as the player would have, so that Python hears of it. */
export function enterValues(screen, values, changed) {
  for (const [key, [selector, value]] of values) {
    const field = screen.querySelector(selector);
    const property = field && (isTicked(field) ? "checked" : "value");
    if (!field || (field[property] === value && !changed.has(key))) continue;
    if (field[property] !== value) field[property] = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
