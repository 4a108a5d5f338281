/** Keeps every event until Python can read it, and shows which presses are waiting. */

import { drawBoard } from "./first-board.js";
import { all } from "./page.js";

/** @typedef {import("./grid.js").Grid} Grid */

const KEPT = [
  ...["mousedown", "mouseup", "mouseover", "click", "contextmenu", "keydown", "touchstart"],
  ...["pointerdown", "pointermove", "pointerup", "pointercancel"],
];
const HELD_MS = 200;
const RELEASES = ["mouseup", "pointerup", "click", "contextmenu"];

/**
 * @param {Grid} grid
 * @param {(event: Event) => import("./keys.js").KeyPress} readKey
 * @param {() => string} picture of the first board
 */
export function keepEarlyInput(grid, readKey, picture) {
  /** @type {Event[]} */
  const kept = [];
  const listening = new AbortController();
  const flagMode = all("[data-action=flag-mode]")[0];
  const flagged = new Set();
  let touchedAt = Infinity;
  let hasPicked = false;
  let hasCommand = false;
  /** The board is about to change, so further presses are not shown as kept. Python judges them. */
  let isStale = false;

  /** @param {Event} event */
  function keep(event) {
    const isHover = event instanceof MouseEvent && /over|move/.test(event.type) && !event.buttons;
    if (isHover || (event instanceof KeyboardEvent && event.repeat)) return;
    kept.push(event);
    if (event instanceof PointerEvent && event.type === "pointerdown") touchedAt = event.pointerType === "mouse" ? Infinity : event.timeStamp;

    const key = readKey(event);
    const isKeyMove = key.action.endsWith("-cell");
    const button = grid.buttons[isKeyMove ? key.cell : RELEASES.includes(event.type) ? grid.cellOf(event.target) : -1];
    if (button && !isStale && (hasPicked || picture())) {
      button.classList.add("pending");
      const isPress = event.type === "click" || key.action === "open-cell";
      const wasHeld = event.type === "pointerup" && event.timeStamp - touchedAt > HELD_MS;
      if (wasHeld || event.type === "contextmenu" || key.action === "flag-cell" || flagMode.ariaPressed === "true") flagged.add(button);
      isStale = isPress && !flagged.has(button) && (hasPicked || !/\d/.test(picture()));
    }

    const clicked = event.type === "click" && /** @type {Element} */ (event.target).closest("[data-action]");
    const control = key.action === "flag-mode" ? flagMode : clicked;
    if (!control) return;
    if (control.matches("[data-size]")) {
      drawBoard(grid, control.getAttribute("value"));
      [hasPicked, isStale] = [true, false];
    } else if (control.matches("[data-action=flag-mode], [data-action=mode]")) {
      control.ariaPressed = String(control.ariaPressed !== "true");
    } else {
      control.classList.add("pending");
      hasCommand = true;
      isStale ||= control.matches("[data-action=daily], [data-action=learn], [data-action=lesson]");
    }
  }

  for (const type of KEPT) document.addEventListener(type, keep, { signal: listening.signal });
  return {
    hasCommand: () => hasCommand,
    /** Stops listening, and gives the events in order. */
    take() {
      listening.abort();
      for (const element of all(".pending")) element.classList.remove("pending");
      return kept.splice(0);
    },
  };
}
