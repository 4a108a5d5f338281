/** Says why Python cannot start. Only the first cause is told, and only during the start. */

import { all, byId } from "./page.js";

/** @param {"wasm" | "download" | "start"} cause */
export function fail(cause) {
  if (byId("loading").hidden) return;
  byId("loading").hidden = true;
  all(`[data-cause=${cause}]`)[0].hidden = false;
  byId("failure").hidden = false;
}

/** @param {unknown} error */
export function failWith(error) {
  console.warn(error);
  // Every engine reports a failed fetch or import as a TypeError.
  fail(error instanceof TypeError ? "download" : "start");
}
