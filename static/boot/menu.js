/** The menu, the help and the skip link, which work while Python loads. */

import { followHistory } from "./history.js";
import { all, byId } from "./page.js";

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

/** @param {import("./grid.js").Grid} grid */
export function workMenus(grid) {
  const [menu, opener] = [byId("menu"), byId("menu-button")];

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    if (isOpen === menu.hasAttribute("data-open")) return;
    menu.toggleAttribute("data-open", isOpen);
    menu.scrollTop = 0;
    opener.ariaExpanded = String(isOpen);
    byId("game").inert = isOpen;
    (isOpen ? byId("menu-close") : opener).focus({ preventScroll: true });
  }

  opener.addEventListener("click", () => setOpen(true));
  byId("scrim").addEventListener("click", () => setOpen(false));
  // Before the button acts, so that a dialog which it opens hands the focus back to the opener.
  menu.addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest("button") && setOpen(false), true);
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  byId("skip-link").addEventListener("click", () => {
    setOpen(false);
    if (byId("stage").inert) byId("overview").focus();
    else grid.buttons[grid.stop].focus();
  });

  const help = /** @type {HTMLDialogElement} */ (byId("help"));
  all("[data-opens=help]")[0].addEventListener("click", () => help.showModal());
  all("[data-closes=help]")[0].addEventListener("click", () => help.close());

  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  [help, dialog].forEach(closeFromOutside);
  followHistory([menu, help, dialog, byId("game")], () => {
    setOpen(false);
    help.close();
    dialog.close();
    all("[data-action=close-walkthrough]")[0]?.click();
  });
}
