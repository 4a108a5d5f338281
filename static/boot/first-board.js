/** Draws the board that Python is about to take over, so that nothing moves when it does. */

import { all, byId, embedded, parameters, root } from "./page.js";
import { findSave } from "./stored.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {{code: string, width: number, height: number, mines: number}} Size */

const MAX_SIDE = 100;
const LINK = /^#(?:play|watch)=(?:\d+\.([\dx]+)\.)?/.exec(location.hash);

/**
 * A size that can be drawn. Whether it can be played is for Python to say.
 * @param {unknown} board a preset's name, or WxHxM
 * @returns {Size | undefined}
 */
function sizeOf(board) {
  const name = String(board).trim().toLowerCase();
  const preset = all("[data-size]").find((button) => button.getAttribute("value") === name);
  const code = preset?.dataset.size ?? name;
  const [width, height, mines] = /^(\d+)[x×](\d+)[x×](\d+)$/.exec(code)?.slice(1).map(Number) ?? [];
  const fits = width >= 1 && height >= 1 && width <= MAX_SIDE && height <= MAX_SIDE;
  return fits ? { code: `${width}x${height}x${mines}`, width, height, mines } : undefined;
}

/**
 * @param {Grid} grid
 * @param {unknown[]} boards the first that can be drawn is
 */
export function drawBoard(grid, ...boards) {
  const size = /** @type {Size} */ ([...boards, "beginner"].map(sizeOf).find(Boolean));
  grid.layOut(size.width, size.height);
  byId("counter").textContent = String(size.mines);
  const presets = all("[data-size]");
  for (const button of presets) button.ariaPressed = String(button.dataset.size === size.code);
  all("[data-action=custom]")[0].ariaPressed = String(presets.every((b) => b.ariaPressed === "false"));
}

/**
 * A saved game shows at once: a press made while Python loads must not be a blind one.
 * @param {Grid} grid
 * @param {import("./stored.js").Save} save
 */
function drawSave(grid, save) {
  const [flag, empty] = root.lang === "fr" ? ["drapeau", "vide"] : ["flag", "empty"];
  grid.buttons.forEach((button, cell) => {
    const look = String(save.picture)[cell];
    if (look === "F") Object.assign(button, { className: "flag", ariaLabel: flag });
    if (/^\d$/.test(look)) Object.assign(button, { className: `n${look}`, ariaLabel: +look || empty });
  });
  byId("counter").textContent = String(save.mines_left);
  byId("clock").textContent = String(Math.floor(save.ms / 1000));
}

/**
 * @param {Grid} grid
 * @param {Record<string, unknown>} settings
 * @returns {{saveName: string, linked: boolean}}
 */
export function drawFirstBoard(grid, settings) {
  const [board, mode] = [parameters.get("board"), parameters.get("mode")?.toLowerCase()];
  const chosen = embedded ? {} : settings;
  const save = findSave(sizeOf(board)?.code, mode);
  const linked = sizeOf(LINK?.[1]);
  drawBoard(grid, linked?.code, save?.board, board, chosen.board);
  if (save && !linked) drawSave(grid, save);
  all("[data-action=mode]")[0].ariaPressed = String((save?.mode ?? mode ?? chosen.mode) === "no-guess");
  return { saveName: save?.name ?? "", linked: Boolean(linked) };
}
