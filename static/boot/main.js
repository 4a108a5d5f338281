/** The page until Python arrives, and the shell through which Python takes it over. */

import { dress } from "./appearance.js";
import { Cursor, recordMouse } from "./cursor.js";
import { keepEarlyInput } from "./early-input.js";
import { drawFirstBoard } from "./first-board.js";
import { Grid } from "./grid.js";
import { awaitIntent, wearColours } from "./guest.js";
import { findHome, siblings } from "./home.js";
import { watchKeys } from "./keys.js";
import { workMenus } from "./menu.js";
import { keepOffline } from "./offline.js";
import { all, attempt, byId, dropFragment, dropParameter, embedded, parameters, root, showView } from "./page.js";
import { loadPython } from "./runtime.js";
import { formerHomes, noteKey, readSettings, storage, tabStorage } from "./stored.js";
import { stopStrays } from "./strays.js";
import { keepTransfers } from "./transfers.js";

/**
 * `game/web/shell.py` is the other side of this contract.
 * @typedef {object} Shell
 * @property {Grid} grid
 * @property {ReturnType<typeof watchKeys>} keys
 * @property {Cursor} cursor
 * @property {(ms: number) => string} mouseSince
 * @property {URLSearchParams} parameters
 * @property {boolean} embedded
 * @property {Storage | undefined} storage
 * @property {Storage | undefined} tabStorage
 * @property {string} noteKey
 * @property {string} home
 * @property {string[]} formerHomes
 * @property {{width: number, picture: string}} drawn
 * @property {(settings: string) => string} dress
 * @property {(event: Event) => boolean} stopsGlide
 * @property {(name: string) => void} dropParameter
 * @property {() => void} dropFragment
 * @property {(view: string) => void} showView
 * @property {ReturnType<typeof keepTransfers>} takeTransfers
 * @property {(message: object) => void} tellHost
 * @property {() => Event[]} handOver
 * @property {import("./runtime.js").Runtime} [runtime] for `interpreter.js`
 */

/**
 * The host may be any site, and neither a height nor a result is a secret.
 * @param {object} message
 */
const tellHost = (message) => parent.postMessage({ demineur: 1, ...message }, "*");

/** @param {Record<string, unknown>} settings */
function wear(settings) {
  const language = dress(settings);
  grid.viewport.chooseCell(settings.cell_size);
  return language;
}

function moveIn() {
  const home = findHome();
  return { home, noteKey: noteKey(home), formerHomes: formerHomes(), drawn: drawFirstBoard(grid, settings, home) };
}

let hasStarted = false;
function start() {
  if (!hasStarted) loadPython((runtime) => (shell.runtime = runtime));
  hasStarted = true;
}

const settings = readSettings();
const grid = new Grid();
root.toggleAttribute("data-embedded", embedded);
if (embedded) grid.viewport.onFit = (height) => tellHost({ type: "size", height });
wear(settings);
const keys = watchKeys(grid);
const takeEarlyInput = keepEarlyInput(grid, keys.read, () => shell.drawn.picture);

/** @type {Shell} */
const shell = {
  ...moveIn(),
  grid,
  keys,
  cursor: new Cursor(grid),
  mouseSince: recordMouse(grid),
  parameters,
  embedded,
  storage,
  tabStorage,
  stopsGlide: stopStrays(grid),
  dress: (json) => wear(JSON.parse(json)),
  dropParameter,
  dropFragment,
  showView,
  takeTransfers: keepTransfers(start),
  tellHost,
  handOver() {
    byId("loading").hidden = true;
    // Only now, so that filling the offline cache never competes with the start.
    setTimeout(() => keepOffline(Boolean(shell.runtime?.pins)));
    return takeEarlyInput();
  },
};
Object.assign(window, { demineurShell: shell });
root.toggleAttribute("data-laid-out", true);

workMenus();
for (const button of all("[data-reload]")) button.addEventListener("click", () => location.reload());

if (embedded) {
  wearColours();
  awaitIntent(start);
  // Frames load in any order, and a frame's home depends on its twins.
  addEventListener("demineur-sibling", () => grid.element.dataset.status === "loading" && Object.assign(shell, moveIn()));
  for (const frame of siblings()) {
    if (frame !== window) attempt(() => frame.dispatchEvent(new Event("demineur-sibling")));
  }
} else {
  start();
}
