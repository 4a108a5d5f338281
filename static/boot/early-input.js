/** Keeps every event until Python can read it, and stops what the browser would do with it. */

import { drawBoard } from "./first-board.js";
import { all } from "./page.js";

/** @typedef {import("./grid.js").Grid} Grid */

const KEPT = [
  ...["mousedown", "mouseup", "mouseover", "click", "contextmenu", "keydown"],
  ...["pointerdown", "pointermove", "pointerup", "pointercancel"],
];

/**
 * These defaults cannot be undone later, so they are stopped here for good.
 * @param {HTMLElement} element
 */
function stopDefaults(element) {
  for (const type of ["contextmenu", "dragstart", "selectstart", "auxclick"]) {
    element.addEventListener(type, (event) => event.preventDefault());
  }
  element.addEventListener("mousedown", (event) => {
    if (event.button === 1) event.preventDefault();
  });
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    element.addEventListener(type, (event) => {
      // Left alone, these keys would also click the button, once for each repeat.
      if (event.key === " " || event.key === "Enter") event.preventDefault();
    });
  }
}

/** @param {Event} event */
function looksLikeMove(event) {
  if (event instanceof KeyboardEvent) return /^(enter| |f)$/i.test(event.key) && !event.ctrlKey && !event.metaKey;
  return ["mouseup", "pointerup", "click", "contextmenu"].includes(event.type);
}

/**
 * @param {Grid} grid
 * @param {boolean} blind the board to come is not the one on screen, so presses on it are dropped
 */
export function keepEarlyInput(grid, blind) {
  stopDefaults(grid.element);
  /** @type {Event[]} */
  let kept = [];
  let pickedBoard = "";
  const listening = new AbortController();

  /** @param {Event} event */
  function keep(event) {
    const button = grid.buttons[grid.cellOf(event.target)];
    const isHover = event instanceof MouseEvent && /over|move/.test(event.type) && !event.buttons;
    if (isHover || (blind && button)) return;
    kept.push(event);
    if (button && looksLikeMove(event)) button.classList.add("pending");

    const control = event.type === "click" && /** @type {Element} */ (event.target).closest("[data-action]");
    const isModeKey = button && event instanceof KeyboardEvent && /^m$/i.test(event.key) && !event.repeat;
    const toggle = isModeKey ? all("[data-action=flag-mode]")[0] : control;
    if (toggle && toggle.matches("[data-size]")) {
      pickedBoard = toggle.getAttribute("value") ?? "";
      drawBoard(grid, pickedBoard);
      // Earlier picks would replace these buttons again, and lose the presses made on them.
      const isPick = (/** @type {Event} */ other) => /** @type {Element} */ (other.target).closest("[data-size]");
      kept = kept.filter((other) => other === event || !isPick(other));
    } else if (toggle && toggle.matches("[data-action=flag-mode], [data-action=mode]")) {
      toggle.ariaPressed = String(toggle.ariaPressed !== "true");
    } else if (toggle) toggle.classList.add("pending");
  }

  for (const type of KEPT) document.addEventListener(type, keep, { signal: listening.signal });
  return {
    pickedBoard: () => pickedBoard,
    /** Stops listening, and gives the events in order. */
    take() {
      listening.abort();
      for (const element of all(".pending")) element.classList.remove("pending");
      return kept.splice(0);
    },
  };
}
