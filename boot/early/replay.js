// Keeps what the player does before Python is ready, and then does it again on Python's screen.
import { enterValues, FIELDS, noteValue } from "./fields.js";
import { askForPatience } from "./status.js";

const PRESSABLE = 'button:is([data-action], [data-tile]):not([aria-disabled="true"])';
const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";
const GAME_KEY = /^(\p{L}|Enter|Backspace)$/u;
const IDENTITY = ["name", "data-action", "data-submits", "data-tile", "data-cell", "data-to", "data-dialog"];

let early; // What has been done on the screen that is showing.
let lifted = Promise.resolve();

export function keepInputOn(screen) {
  early = { screen, shown: new Map(), changed: new Map(), steps: [], focused: null };
}

/** A tap would be lost if its button were replaced between finger down and finger up. */
export const whenHandsAreOff = () => lifted;

export function listenForInput(untilReady) {
  const onScreen = (type, listener) =>
    untilReady(type, (event) => early?.screen.contains(event.target) && listener(event));
  onScreen("input", ({ target }) => target.matches(FIELDS) && noteValue(early.changed, target));
  onScreen("focusin", ({ target }) => (early.focused = target.matches(FIELDS) ? target : null));
  onScreen("click", notePress);
  onScreen("submit", (event) => {
    event.preventDefault();
    keepAction(event.target);
  });
  untilReady("keydown", noteKey);

  let lift = () => {};
  untilReady("pointerdown", () => {
    lift();
    lifted = new Promise((resolve) => (lift = resolve));
  });
  for (const type of ["click", "pointercancel", "contextmenu"]) untilReady(type, () => lift());
  untilReady("pointerup", () => setTimeout(lift, 100)); // After a drag, no click follows.
}

function notePress(event) {
  const button = event.target.closest(PRESSABLE);
  if (!button) return;
  event.preventDefault();
  keepAction(button);
  button.setAttribute("aria-busy", "true");
}

/** Someone who has had no answer presses again, or presses something else instead. */
function keepAction(target) {
  const isCommand = (element) => element?.matches('form, [data-action]:not([data-action="mute"])');
  const isSuperseded = (step) => step.target === target || (isCommand(target) && isCommand(step.target));
  for (const step of early.steps.filter(isSuperseded)) step.target.removeAttribute("aria-busy");
  early.steps = early.steps.filter((step) => !isSuperseded(step));
  keep({ target, ...identify(target) }, target.matches('[data-action="start"], [data-submits="start"]'));
}

function noteKey({ target, key, repeat, ctrlKey, metaKey, altKey }) {
  if (!early || repeat || ctrlKey || metaKey || altKey || !GAME_KEY.test(key)) return;
  if (target.matches(key === "Enter" ? `${TYPING}, button, a, summary` : TYPING)) return;
  const starts = key === "Enter" && early.screen.querySelector('[data-action="start"]');
  if (starts || early.screen.querySelector("[data-tile]")) keep({ key }, starts);
}

/** A game starts with the choices that were on show, whatever is stored. */
function keep(step, startsGame) {
  early.steps.push(step);
  if (startsGame) for (const field of early.screen.querySelectorAll(FIELDS)) noteValue(early.shown, field);
  askForPatience();
}

/** How to find the same control on another copy of the screen. */
function identify(element) {
  const having = (holder, name) => (holder?.hasAttribute(name) ? `[${name}="${CSS.escape(holder.getAttribute(name))}"]` : "");
  const row = having(element.parentElement.closest("[data-word]"), "data-word");
  const selector = `${row} ${element.localName}${IDENTITY.map((name) => having(element, name)).join("")}`;
  return { selector, position: [...early.screen.querySelectorAll(selector)].indexOf(element) };
}

export function replayInput(stage) {
  const [screen, done] = [stage.firstElementChild, early];
  const focused = done?.focused && identify(done.focused);
  early = null;
  for (const { target } of done?.steps ?? []) target?.removeAttribute("aria-busy");
  if (!done || screen.dataset.screen !== done.screen.dataset.screen) return;

  const find = ({ selector, position }) => screen.querySelectorAll(selector)[position];
  if (screen !== done.screen) takePlaceOf(screen, done.focused, focused && find(focused));
  const untouched = [...done.shown].filter(([key]) => !done.changed.has(key));
  enterValues(screen, [...untouched, ...done.changed], done.changed);
  // All are found first, as each step may move the others.
  const targets = done.steps.map((step) => step.target && (step.target.isConnected ? step.target : find(step)));
  done.steps.forEach(({ key }, at) => {
    if (!screen.isConnected) return;
    if (key) screen.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    else if (targets[at] instanceof HTMLFormElement) targets[at].requestSubmit();
    else if (targets[at]?.isConnected && !targets[at].closest("[hidden]")) targets[at].click();
  });
}

/** The player has watched this screen arrive once already, and may be typing in it. */
function takePlaceOf(screen, oldField, newField) {
  for (const animation of screen.getAnimations({ subtree: true })) {
    if (animation.effect.getComputedTiming().endTime < 2000) animation.finish();
  }
  if (!newField?.matches(TYPING)) return;
  newField.focus({ preventScroll: true });
  if (oldField.selectionStart == null) return;
  newField.value = oldField.value;
  newField.setSelectionRange(oldField.selectionStart, oldField.selectionEnd);
}
