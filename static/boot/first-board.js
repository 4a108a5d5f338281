/** Draws the board that Python is about to take over, so that nothing moves when it does. */

import { say } from "./language.js";
import { all, byId, embedded, parameters, root, text } from "./page.js";
import { readPosition } from "./position.js";
import { findSave, isNewcomer, number, readBookmark, readScene, readTab } from "./stored.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {{code: string, width: number, height: number, mines: number}} Size */

const MAX_SIDE = 100;
/** @type {Record<string, string>} */
const CLASSES = { ".": "covered", F: "flag", "~": "unknown" };
/** @type {Record<string, string>} */
const PANES = { safe: "find_safe", all: "decide_all", show: "position", answers: "diagram", odds: "diagram", proof: "diagram" };
const BLANK_EDITOR = "10x8";

/** @param {string} className */
function nameOf(className) {
  /** @type {Record<string, string>} */
  const names = { covered: say("covered"), flag: say("flag"), n0: say("empty"), unknown: say("open, number unknown") };
  return names[className] ?? className.slice(1);
}

/**
 * Says again what was drawn before the language had come.
 * @param {Grid} grid
 */
export function renameFirstBoard(grid) {
  const names = new Map();
  for (const button of grid.buttons) {
    const [look] = button.classList;
    if (!names.has(look)) names.set(look, nameOf(look));
    button.ariaLabel = names.get(look);
  }
  const lit = root.dataset.view === "learn" ? say("Learn") : all(".segments [aria-pressed=true]")[0]?.textContent;
  byId("title").textContent &&= lit ?? "";
  grid.viewport.fit();
}

/**
 * A size that can be drawn. Whether it can be played is for Python to say.
 * @param {unknown} board a preset's name, or WxHxM
 * @returns {Size | undefined}
 */
function sizeOf(board) {
  const name = text(board).trim().toLowerCase();
  const preset = all("[data-size]").find((button) => button.getAttribute("value") === name);
  const code = preset?.dataset.size ?? name;
  const [width, height, mines] = /^(\d+)[x×](\d+)(?:[x×](\d+))?$/.exec(code)?.slice(1).map(Number) ?? [];
  const fits = width >= 1 && height >= 1 && width <= MAX_SIDE && height <= MAX_SIDE;
  return fits ? { code: `${width}x${height}x${mines}`, width, height, mines } : undefined;
}

/**
 * @param {string} action
 * @param {boolean} isOn
 */
const light = (action, isOn) => (all(`[data-action=${action}]`)[0].ariaPressed = String(isOn));

/** @param {string} count nothing for a position with no total */
function showCounter(count) {
  byId("counter").textContent = count;
  byId("mines-left").hidden = !count;
}

/**
 * @param {Grid} grid
 * @param {string} signs a character for each cell, or nothing for a covered board
 */
function drawSigns(grid, signs) {
  grid.buttons.forEach((button, cell) => {
    const look = signs[cell] ?? ".";
    const className = CLASSES[look] ?? (/\d/.test(look) ? `n${look}` : "covered");
    if (button.className !== className) Object.assign(button, { className, ariaLabel: nameOf(className) });
  });
}

/**
 * @param {Grid} grid
 * @param {unknown[]} boards the first that can be drawn is
 */
export const drawBoard = (grid, ...boards) => drawSize(grid, boards, true);

/**
 * @param {Grid} grid
 * @param {unknown[]} boards
 * @param {boolean} mayTurn a linked position is shown as its writer saw it
 */
function drawSize(grid, boards, mayTurn) {
  const size = /** @type {Size} */ ([...boards, "beginner"].map(sizeOf).find(Boolean));
  if (!grid.layOut(size.width, size.height, mayTurn)) drawSigns(grid, "");
  showCounter(String(size.mines || ""));
  byId("clock").textContent = "0";
  const buttons = all(".segments button");
  const lit = buttons.find((button) => [size.code, undefined].includes(button.dataset.size));
  for (const button of buttons) button.ariaPressed = String(button === lit);
  byId("title").textContent = lit?.textContent ?? "";
}

/**
 * With the controls of its task, which Python will keep.
 * @param {Grid} grid
 * @param {Record<string, any>} [bookmark] a set's tells which of its puzzles is shown
 */
function drawPosition(grid, bookmark) {
  const more = (parameters.get("next") ?? "").split(";").filter((one) => one.trim());
  const index = bookmark?.scene === "set" ? Number(bookmark.state?.index) || 0 : 0;
  const [rows, ...options] = more[index - 1]?.split(/\/\s*(?=\w+:)/) ?? [parameters.get("position") ?? ""];
  const own = index ? new URLSearchParams([...options, `task:${parameters.get("task") ?? ""}`].join("&").replaceAll(":", "=")) : parameters;
  const position = readPosition(rows);
  const [view, asked] = ["view", "task"].map((name) => own.get(name)?.trim().toLowerCase());
  const task = PANES[view ?? ""] === "diagram" ? String(view) : asked || (more.length ? "safe" : embedded && !view ? "show" : "");
  byId("banner").textContent = more.length ? `${index + 1}/${more.length + 1}` : "";
  const cut = (own.get("cut") ?? "").replace("all", "top,right,bottom,left").replace("none", "");
  if (cut || !task) byId("game").dataset.cut = cut.replaceAll(",", " ");
  drawSize(grid, [position?.code, BLANK_EDITOR], false);
  if (!position || !sizeOf(position.code)) {
    if (embedded) byId("game").dataset.pane = "asleep";
    return { width: grid.width, signs: "" };
  }
  drawSigns(grid, position.signs);
  const total = own.get("mines") ?? position.total;
  showCounter(total && !cut ? String(Number(total) - position.signs.split("F").length + 1) : "");
  byId("title").textContent = "";
  byId("game").dataset.pane = PANES[task] ?? "editor";
  root.dataset.view = task ? "puzzle" : "analyse";
  return { width: grid.width, signs: position.signs };
}

/**
 * A saved game shows at once: a press made while Python loads must not be a blind one.
 * @param {Grid} grid
 * @param {Record<string, unknown>} settings
 * @param {string} owner
 * @returns {{width: number, signs: string}} with no signs if what is to come cannot be drawn
 */
export function drawFirstBoard(grid, settings, owner) {
  const [board, level] = [parameters.get("board"), parameters.get("level")?.toLowerCase()];
  const mode = parameters.get("mode")?.toLowerCase() ?? (level && "no-guess");
  const chosen = embedded ? {} : settings;
  const tab = readTab(owner);
  const save = findSave(owner, tab, { board: sizeOf(board)?.code, mode, level });
  const scene = readScene(owner);
  const isRevisit = readBookmark(owner);
  if (parameters.has("position") || (parameters.get("view") === "analyse" && !scene)) return drawPosition(grid, isRevisit);
  root.toggleAttribute("data-newcomer", isNewcomer());
  const view = parameters.has("lesson") ? "learn" : parameters.get("view")?.trim().toLowerCase();
  if (view === "learn" || view === "daily") {
    drawBoard(grid, view === "daily" ? "intermediate" : scene);
    if (view === "learn") [root.dataset.view, byId("game").dataset.pane, byId("title").textContent] = [view, view, say("Learn")];
    return { width: grid.width, signs: "" };
  }
  const linked = embedded && (save || scene) ? undefined : /^#\w+=\d+\.([\dx]+)\./.exec(location.hash)?.[1];
  const ended = isRevisit && !save && text(tab?.ended);
  drawBoard(grid, linked, scene, ended && isRevisit.board, save?.board, tab?.board, board, chosen.board);
  light("mode", (tab?.mode ?? save?.mode ?? mode ?? chosen.mode) === "no-guess");
  light("flag-mode", (tab ?? save)?.flag_mode === true);
  if (ended && !linked && !scene) drawSigns(grid, ended);
  if (embedded && location.hash && (linked || scene)) byId("game").dataset.pane = location.hash.startsWith("#watch") ? "asleep_replay" : "asleep";
  if (linked || scene || ended || save?.paused) return { width: grid.width, signs: "" };
  if (!save) return { width: grid.width, signs: ".".repeat(grid.buttons.length) };
  drawSigns(grid, text(save.picture));
  byId("game").toggleAttribute("data-playing", number(save.ms) > 0);
  showCounter(String(number(save.mines_left)));
  byId("clock").textContent = String(Math.floor(number(save.ms) / 1000));
  return { width: grid.width, signs: text(save.picture) };
}
