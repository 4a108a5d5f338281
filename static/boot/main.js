/** The page until Python arrives, and the shell through which Python takes it over. */

import { dress } from "./appearance.js";
import { keepEarlyInput } from "./early-input.js";
import { drawFirstBoard } from "./first-board.js";
import { Grid } from "./grid.js";
import { keepOffline } from "./offline.js";
import { all, byId, dropFragment, dropParameter, embedded, parameters, root } from "./page.js";
import { loadPython } from "./runtime.js";
import { place, read, remember, storage } from "./stored.js";

const settings = read("settings") ?? {};
const grid = new Grid();
root.toggleAttribute("data-embedded", embedded);
dress(settings);
const { saveName, linked } = drawFirstBoard(grid, settings);
root.toggleAttribute("data-laid-out", true);
const earlyInput = keepEarlyInput(grid, linked);

const shell = {
  grid,
  parameters,
  embedded,
  storage,
  place,
  saveName,
  remember,
  dress,
  dropParameter,
  dropFragment,
  pickedBoard: earlyInput.pickedBoard,
  /** @type {import("./runtime.js").Runtime | undefined} */
  runtime: undefined,
  /**
   * The host may be any site, and neither a height nor a result is a secret.
   * @param {object} message
   */
  tellHost: (message) => parent.postMessage({ demineur: 1, ...message }, "*"),
  handOver() {
    byId("loading").hidden = true;
    // Only now, so that filling the offline cache never competes with the start.
    setTimeout(() => keepOffline(Boolean(shell.runtime?.pins)));
    return earlyInput.take();
  },
};
Object.assign(window, { demineurShell: shell });

for (const button of all("[data-reload]")) button.addEventListener("click", () => location.reload());

const start = () => loadPython((runtime) => (shell.runtime = runtime));

if (embedded) {
  const asleep = new AbortController();
  const wake = () => {
    asleep.abort();
    start();
  };
  for (const type of ["pointerover", "pointerdown", "focusin", "click"]) {
    document.addEventListener(type, wake, { signal: asleep.signal });
  }
  const game = byId("game");
  const tellHeight = () => shell.tellHost({ type: "size", height: game.offsetHeight + 1 });
  new ResizeObserver(tellHeight).observe(game);
  // A frame that is out of sight is not rendered, and so observes nothing.
  tellHeight();
} else {
  start();
}
