/**
 * The loader's states, and what the page shows in each.
 *
 *   idle → downloading ⇄ stalled
 *               ↓
 *            starting → running → ready
 *
 * Python is starting from the last byte until the game's own code runs.
 * Any state but the first and the last can fail.
 */

import { all, byId } from "./page.js";

/** @typedef {"idle" | "downloading" | "stalled" | "starting" | "running" | "ready" | "failed"} State */
/** @typedef {"wasm" | "old" | "network" | "missing" | "damaged" | "type" | "start" | "fault"} Cause */

const STALL_MS = 10_000;
/** The rest of the bar stands for Python's own start. */
const DOWNLOAD_SHARE = 90;

/** @type {State} */
let state = "idle";
let watchdog = 0;

export class LoadFailure extends Error {
  /**
   * @param {Cause} why
   * @param {string} detail such as the file's name
   */
  constructor(why, detail = "") {
    super(detail);
    this.why = why;
  }
}

export const isLoading = () => !["idle", "ready", "failed"].includes(state);

/**
 * @param {string} name
 * @param {string} detail
 */
function explain(name, detail = "") {
  for (const sentence of all("[data-cause]")) sentence.hidden = sentence.dataset.cause !== name;
  byId("failure-detail").textContent = detail;
  byId("failure").hidden = !name;
}

/** @param {Exclude<State, "idle">} next */
export function enter(next) {
  if (state === "ready" || (state === "failed" && next !== "ready")) return;
  state = byId("game").dataset.loader = next;
  byId("loading").hidden = !isLoading() || next === "stalled";
  explain(next === "stalled" ? next : "");
  clearTimeout(watchdog);
  if (next === "downloading") watchdog = window.setTimeout(() => enter("stalled"), STALL_MS);
}

/** @param {number} share of the bytes that have come */
export function advance(share) {
  if (state !== "downloading" && state !== "stalled") return;
  /** @type {HTMLProgressElement} */ (byId("progress")).value = Math.floor(DOWNLOAD_SHARE * Math.min(share, 1));
  enter("downloading");
}

/**
 * Only the first cause is told. An error with none is put down to what was going on.
 * @param {unknown} error
 */
export function fail(error) {
  if (!isLoading()) return;
  console.warn(error);
  const failure = error instanceof LoadFailure ? error : new LoadFailure(state === "running" ? "fault" : "start");
  enter("failed");
  explain(failure.why, failure.message);
}
