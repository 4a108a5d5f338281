/** Keeps every event until Python can read it, and shows which presses are waiting. */

import { drawBoard } from "./first-board.js";
import { all } from "./page.js";
import { describe, resend } from "./reloaded-input.js";
import { writeForTab } from "./stored.js";

/** @typedef {import("./grid.js").Grid} Grid */

const KEPT = ["mousedown", "mouseup", "mouseover", "click", "keydown", "demineur-touch"];

/**
 * @param {Grid} grid
 * @param {(event: Event) => import("./keys.js").KeyPress} readKey
 * @param {() => string} signs of the first board
 */
export function keepEarlyInput(grid, readKey, signs) {
  /** @type {Event[]} */
  const kept = [];
  /** @type {object[]} */
  const described = [];
  const listening = new AbortController();
  const flagMode = all("[data-action=flag-mode]")[0];
  const flagged = new Set();
  let hasPicked = false;
  let hasCommand = false;
  /** The board is about to change, so further presses are not shown as kept. Python judges them. */
  let isStale = false;

  /**
   * @param {number} cell
   * @param {"press" | "long_press" | "stroke" | "toggle_flag" | "release"} kind
   */
  function showPending(cell, kind) {
    const button = grid.buttons[cell];
    if (!button || isStale || !(hasPicked || signs())) return;
    button.classList.add("pending");
    const isFirstMove = hasPicked || !/\d/.test(signs());
    if (kind === "toggle_flag" || (kind === "long_press" && flagMode.ariaPressed !== "true")) flagged.add(button);
    isStale = isFirstMove && kind !== "release" && !flagged.has(button);
  }

  /** @param {Event} event */
  function keep(event) {
    const isHover = event instanceof MouseEvent && event.type === "mouseover" && !event.buttons;
    if (isHover || (event instanceof KeyboardEvent && event.repeat)) return;
    kept.push(event);

    const key = readKey(event);
    described.push(describe(event, key, grid));
    if (event instanceof CustomEvent) {
      for (const [kind, cell] of JSON.parse(event.detail)[0]) showPending(cell, kind);
    } else if (key.action.endsWith("-cell")) {
      showPending(key.cell, key.action === "open-cell" ? "press" : "toggle_flag");
    } else if (event instanceof MouseEvent && event.type !== "mouseover") {
      const kind = event.type === "click" ? "press" : event.button === 2 || event.ctrlKey ? "toggle_flag" : "release";
      if (event.type !== "mousedown" || kind === "toggle_flag") showPending(grid.cellOf(event.target), kind);
    }

    const clicked = event.type === "click" && /** @type {Element} */ (event.target).closest("[data-action]");
    const control = key.action === "flag-mode" ? flagMode : clicked;
    if (!control) return;
    if (control.matches("[data-size]")) {
      drawBoard(grid, { board: control.getAttribute("value") });
      [hasPicked, isStale] = [true, false];
    } else if (control.matches("[data-action=flag-mode], [data-action=mode]")) {
      control.ariaPressed = String(control.ariaPressed !== "true");
    } else {
      control.classList.add("pending");
      hasCommand = true;
      isStale ||= control.matches("[data-action=daily], [data-action=lesson], [data-action=race], [data-leads-to]:not([aria-current])");
    }
  }

  for (const type of KEPT) document.addEventListener(type, keep, { signal: listening.signal });
  return {
    hasCommand: () => hasCommand,
    /** @param {string} key where this tab keeps them */
    outlastReloads(key) {
      resend(grid, key, signs());
      const keepForLater = () => writeForTab(key, { picture: signs(), events: described });
      for (const button of all("[data-reload]")) button.addEventListener("click", keepForLater, { signal: listening.signal });
    },
    /** Stops listening, and gives the events in order. */
    take() {
      listening.abort();
      for (const element of all(".pending")) element.classList.remove("pending");
      return kept.splice(0);
    },
  };
}
