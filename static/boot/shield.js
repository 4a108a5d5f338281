/** For a moment after the screen changes by itself, a press lands on nothing: it was aimed at what was there before. */

const SHIELD_MS = 400;

export const shield = Object.assign(document.createElement("div"), { id: "shield" });
// The focus stays where it is, and the browser opens no menu.
for (const type of ["mousedown", "contextmenu"]) shield.addEventListener(type, (event) => event.preventDefault());

let timer = 0;

/** @param {boolean} isUp */
export function setShield(isUp) {
  clearTimeout(timer);
  if (!isUp) return shield.remove();
  document.body.append(shield);
  timer = window.setTimeout(() => shield.remove(), SHIELD_MS);
}
