/** On a phone, the card may have to lie over the board. This keeps it off the cells that matter, and lets the board pan out from under it. */

import { all, byId, root } from "./page.js";

const [game, board, field] = ["game", "board", "field"].map(byId);
export const card = all(".dock")[0];

/** How many pixels of the board's view are under the card, at its top and at its bottom. */
export const covered = { top: 0, bottom: 0 };

/**
 * @param {number} top
 * @param {number} bottom
 */
function pad(top, bottom) {
  if (top === covered.top && bottom === covered.bottom) return;
  const { y } = field.getBoundingClientRect();
  Object.assign(covered, { top, bottom });
  field.style.setProperty("margin-block", top || bottom ? `${top}px ${bottom}px` : "");
  board.scrollBy(0, field.getBoundingClientRect().y - y);
}

export const uncover = () => pad(0, 0);

/**
 * Puts the card under the board or, if that would hide what matters and the top would not, at the top. The board stays still.
 * @param {{top: number, bottom: number}} [matters] a band of the screen
 */
export function placeCard(matters) {
  game.removeAttribute("data-card-on-top");
  if (root.dataset.layout !== "upright" || !game.hasAttribute("data-game")) return uncover();
  const [view, box] = [board.getBoundingClientRect(), card.getBoundingClientRect()];
  const over = box.height && view.bottom - box.top;
  const goesUp = over > 0 && matters && matters.bottom > box.top && matters.top >= view.top + box.height;
  if (game.toggleAttribute("data-card-on-top", Boolean(goesUp))) pad(Math.ceil(card.getBoundingClientRect().bottom - view.top), 0);
  else pad(0, Math.max(Math.ceil(over), 0));
}
