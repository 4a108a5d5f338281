/** Arranges the board and its controls in the window, and works out how large the cells can be. */

import { byId, embedded, hasWholeWindow, parameters, root } from "./page.js";

/** The smallest cells that the board starts with: to show its whole width, and otherwise. */
export const SMALLEST_WHOLE = 22;
const SMALLEST_PANNING = 24;
/** Cells this large need no zoom. */
const ROOMY = 32;
/** A puzzle of a few rows gets larger cells, and room around them, where its iframe can grow. */
const SMALL_PUZZLE = { rows: 5, cell: 44, gap: 12 };
const USUAL_MOST_REM = 3.5;
const LARGEST_REM = 5;
/** In a smaller window, measured in lines of text, the page scrolls and no longer fits one screen. */
const CRAMPED_REM = { width: 19.5, height: 18 };
/** The room for a wall or a cut side, as in `positions.css`. */
const SIDE_PIXELS = 24;
const LARGE_TEXT_PIXELS = 20;
/** An embed holds this much besides its board. `formats/embeds.py` has the same sizes. */
const EMBED_CHROME = 209;
const EMBED_TALLEST_BOARD = 768;

/** @param {unknown} pixels the setting; an embed's height was chosen by its host for the usual size */
export const chosenCell = (pixels) => (!embedded && typeof pixels === "number" && pixels >= SMALLEST_PANNING && pixels <= 48 ? pixels : 0);

/**
 * @param {number} rows
 * @param {number} columns
 * @param {number} chosen the player's size of cell, or 0
 * @returns the sizes of cell at which the whole board fits, at which it starts and to which it can grow,
 * whether it then shows whole with large cells, and the height that an embed needs
 */
export function arrange(rows, columns, chosen) {
  const { style } = byId("game");
  const rem = parseFloat(getComputedStyle(root).fontSize);
  const isSmall = root.clientWidth < CRAMPED_REM.width * rem || root.clientHeight < CRAMPED_REM.height * rem;
  const isCramped = root.toggleAttribute("data-cramped", isSmall && (!embedded || rem >= LARGE_TEXT_PIXELS));
  for (const name of ["--stage-width", "--stage-height", "--spare-height"]) style.removeProperty(name);

  const inPost = !hasWholeWindow();
  const isSmallPuzzle = parameters.has("position") && parameters.get("view") !== "analyse" && rows <= SMALL_PUZZLE.rows && columns * SMALL_PUZZLE.cell < innerWidth;
  const sides = byId("game").hasAttribute("data-cut") ? 2 * SIDE_PIXELS : 0;

  /** @param {boolean} beside whether the controls stand beside the board, or under it */
  function measure(beside) {
    root.toggleAttribute("data-beside", beside);
    const box = byId("board").getBoundingClientRect();
    const [width, height] = [box.width - sides, box.height - sides];
    return { width, height, whole: Math.floor(Math.min(width / columns, height / rows)) };
  }

  let room = measure(false);
  if (hasWholeWindow() && !isCramped && innerWidth > innerHeight * 1.1) {
    const under = room;
    room = measure(true);
    if (room.whole < Math.min(under.whole, ROOMY) && under.whole >= SMALLEST_WHOLE) room = measure(false);
  }

  const scrollbar = matchMedia("(pointer: fine)").matches ? 12 : 0;
  /** @param {number} width */
  function panning(width) {
    const across = Math.floor(width / columns);
    return across >= SMALLEST_WHOLE ? Math.min(across, ROOMY) : SMALLEST_PANNING;
  }
  const fitted = room.whole >= SMALLEST_WHOLE ? room.whole : Math.min(panning(room.width - scrollbar), inPost ? ROOMY : SMALLEST_PANNING);
  const usual = chosen || Math.min(fitted, inPost ? (isSmallPuzzle ? SMALL_PUZZLE.cell : ROOMY) : Math.floor(USUAL_MOST_REM * rem));

  // The controls stay near a small board.
  style.setProperty("--stage-width", `${columns * usual + scrollbar + sides}px`);
  style.setProperty("--stage-height", `${rows * usual + scrollbar + sides}px`);
  style.setProperty("--spare-height", `${Math.max(room.height - rows * usual - scrollbar, 0)}px`);
  const cell = isSmallPuzzle ? SMALL_PUZZLE.cell : panning(room.width);
  const bar = cell * columns > room.width ? scrollbar : 0;
  return {
    whole: Math.min(Math.max(room.whole, 2), usual),
    usual,
    largest: Math.floor(LARGEST_REM * rem),
    isRoomy: usual >= ROOMY && room.whole >= usual,
    embedHeight: EMBED_CHROME + Math.min(cell * rows + bar + sides + (isSmallPuzzle ? SMALL_PUZZLE.gap : 0), EMBED_TALLEST_BOARD),
  };
}
