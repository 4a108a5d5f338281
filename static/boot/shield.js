/** For a moment after the screen changes by itself, a press lands on nothing: it was aimed at what was there before. */

const SHIELD_MS = 400;

export const shield = Object.assign(document.createElement("div"), { id: "shield" });
// The focus stays where it is, and the browser opens no menu.
for (const type of ["mousedown", "contextmenu"]) shield.addEventListener(type, (event) => event.preventDefault());

let timer = 0;
/** @type {Element | null} What had the focus once the screen had changed. */
let focused = null;

/**
 * Whether Space or Enter on this target is to be ignored. It counts on a control that the player has focused since the screen changed.
 * @param {Element} target
 */
export const isShielded = (target) => shield.isConnected && (target === focused || !target.matches?.("button:not(#grid *), a, summary"));

/** @param {boolean} isUp */
export function setShield(isUp) {
  clearTimeout(timer);
  if (!isUp) return shield.remove();
  document.body.append(shield);
  queueMicrotask(() => (focused = document.activeElement));
  timer = window.setTimeout(() => shield.remove(), SHIELD_MS);
}
