/** Carries the presses that wait for Python over a reload, such as Try again after a stall. */

import { all } from "./page.js";
import { read, tabStorage } from "./stored.js";

/** @typedef {import("./grid.js").Grid} Grid */

/** @type {Record<string, string>} */
const KEY_GESTURES = { "open-cell": "press", "flag-cell": "toggle_flag" };

/** @param {Element} control */
const nameOf = (control) => `${control.getAttribute("data-action")} ${control.getAttribute("value")}`;

/**
 * @param {Event} event
 * @param {import("./keys.js").KeyPress} key what it means, if it is a key
 * @param {Grid} grid
 */
export function describe(event, key, grid) {
  const { type, target, button, buttons, ctrlKey, shiftKey, detail } = /** @type {MouseEvent} */ (event);
  const gesture = KEY_GESTURES[key.action];
  // A key's cell depends on where the mouse and the focus were, so it is told as a touch.
  if (gesture && key.cell >= 0) return { type: "demineur-touch", detail: JSON.stringify([[[gesture, key.cell, 0]], []]) };
  if (type === "demineur-touch") return { type, detail };
  const control = type === "click" && /** @type {Element} */ (target).closest("[data-action]");
  if (control || key.action === "flag-mode") return { type: "click", control: control ? nameOf(control) : "flag-mode null" };
  return type === "keydown" ? {} : { type, cell: grid.cellOf(target), button, buttons, ctrlKey, shiftKey, detail };
}

/**
 * Sends again what was saved, if the same board is back.
 * @param {Grid} grid
 * @param {string} key
 * @param {string} signs
 */
export function resend(grid, key, signs) {
  const saved = read(tabStorage, key);
  tabStorage?.removeItem(`demineur:${key}`);
  if (saved.picture !== signs || !Array.isArray(saved.events)) return;
  for (const { type, cell, control, ...init } of saved.events) {
    const target = control ? all("[data-action]").find((one) => nameOf(one) === control) : (grid.buttons[cell] ?? document.body);
    if (type) target?.dispatchEvent(new (type === "demineur-touch" ? CustomEvent : MouseEvent)(type, { ...init, bubbles: true }));
  }
}
