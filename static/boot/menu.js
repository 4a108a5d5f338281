/** The menu, the choice of a board, the help and the skip link, which work while Python loads. */

import { followHistory } from "./history.js";
import { all, byId } from "./page.js";

const dialogs = /** @type {HTMLDialogElement[]} */ (all("dialog"));
const dialogCalled = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * A press that begins and ends outside a dialog closes it. A drag that selects its text does not.
 * @param {HTMLDialogElement} dialog
 */
function closeFromOutside(dialog) {
  /** @param {MouseEvent} event */
  function isOutside({ target, x, y }) {
    const box = dialog.getBoundingClientRect();
    return target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  }
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => (beganOutside = isOutside(event)));
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && dialog.close());
}

/**
 * @param {HTMLElement} opener
 * @param {HTMLDialogElement} menu
 * @param {HTMLElement} guest controls that the menu shows whenever the screen has no room for them
 */
function workMenu(opener, menu, guest) {
  const home = document.createComment("");
  const sendHome = () => menu.open || home.replaceWith(guest);
  opener.addEventListener("click", () => {
    sendHome();
    if (!guest.offsetWidth) guest.replaceWith(home), menu.append(guest);
    menu.showModal();
  });
  // It closes before the button acts, so that a dialog which that opens hands the focus back to the opener.
  menu.addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest("button") && (menu.close(), sendHome()), true);
  menu.addEventListener("close", sendHome);
}

/** @param {import("./grid.js").Grid} grid */
export function workMenus(grid) {
  workMenu(byId("menu-button"), dialogCalled("menu"), byId("places"));
  workMenu(byId("board-button"), dialogCalled("boards"), byId("choices"));
  byId("skip-link").addEventListener("click", () => (byId("stage").inert ? byId("overview") : grid.buttons[grid.stop]).focus());
  all("[data-opens=help]")[0].addEventListener("click", () => dialogCalled("help").showModal());
  all("#help [data-closes]")[0].addEventListener("click", () => dialogCalled("help").close());

  dialogs.forEach(closeFromOutside);
  followHistory([...dialogs, byId("game")], () => {
    for (const dialog of dialogs) dialog.close();
    all("[data-action=close-walkthrough]")[0]?.click();
  });
}
