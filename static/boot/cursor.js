/** The mouse in a game and in its replay. Neither may call Python for each event or frame. */

import { byId } from "./page.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {[ms: number, x: number, y: number, buttons: number]} Point */

/** Of x and y in a cell, as in `game/formats/trace.py`. */
const UNITS = 16;
const GAP_MS = 15;
const MOST_POINTS = 40_000;
/** After a longer gap, the cursor has stood still and then set off. */
const TRAVEL_MS = 160;
const TRAIL_MS = 1500;

/**
 * @param {Grid} grid
 * @returns {(ms: number) => string} JSON: the points since then, on the page's clock
 */
export function recordMouse(grid) {
  /** @type {Point[]} */
  const points = [];
  /** @param {PointerEvent} event */
  function record(event) {
    const last = points.at(-1);
    const isTooSoon = last?.[3] === (event.buttons & 7) && event.timeStamp - last[0] < GAP_MS;
    if (isTooSoon || grid.element.dataset.status !== "playing" || event.pointerType !== "mouse") return;
    const box = grid.element.getBoundingClientRect();
    const [across, down] = [(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height];
    const [x, y] = grid.turned ? [down, across] : [across, down];
    if (points.length === MOST_POINTS) points.splice(0, MOST_POINTS / 2);
    points.push([Math.floor(event.timeStamp), Math.floor(x * grid.width * UNITS), Math.floor(y * grid.height * UNITS), event.buttons & 7]);
  }
  // A second button comes as a move.
  for (const type of /** @type {const} */ (["pointermove", "pointerdown", "pointerup"])) addEventListener(type, record, true);
  return (ms) => JSON.stringify(points.filter((point) => point[0] >= ms));
}

export class Cursor {
  #grid;
  #arrow = byId("arrow");
  #trail = byId("trail");
  /** @type {Point[]} In cells, as the board is shown. */
  #points = [];
  /** @type {Animation | undefined} */
  #animation;
  #hasTrail = false;
  #nextDraw = 0;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /**
   * @param {string} path JSON: its points. With none, the cursor goes.
   * @param {number} length of the replay
   */
  load(path, length) {
    this.#animation?.cancel();
    cancelAnimationFrame(this.#nextDraw);
    [this.#points, this.#animation] = [[], undefined];
    for (const [ms, x, y, buttons] of /** @type {Point[]} */ (JSON.parse(path))) {
      const last = this.#points.at(-1);
      if (last && ms - last[0] > TRAVEL_MS) this.#points.push([ms - TRAVEL_MS, last[1], last[2], last[3]]);
      const [across, down] = this.#grid.turned ? [y, x] : [x, y];
      this.#points.push([ms, (across + 0.5) / UNITS, (down + 0.5) / UNITS, buttons]);
    }
    const last = this.#points.at(-1);
    byId("cursor").toggleAttribute("data-shown", Boolean(last));
    if (!last) return;
    const duration = Math.max(length, last[0], 1);
    const keyframes = [[0, ...this.#points[0].slice(1)], ...this.#points, [duration, ...last.slice(1)]].map(([ms, x, y]) => ({
      offset: ms / duration,
      transform: `translate(${x}px,${y}px)`,
    }));
    this.#animation = this.#arrow.animate(keyframes, { duration, fill: "both" });
    this.#animation.pause();
  }

  /**
   * @param {number} ms
   * @param {number} rate 0 holds it there
   * @param {boolean} hasTrail
   */
  cue(ms, rate, hasTrail) {
    const animation = this.#animation;
    if (!animation) return;
    this.#hasTrail = hasTrail;
    animation.pause();
    Object.assign(animation, { currentTime: ms, playbackRate: rate || 1 });
    if (rate && ms < Number(animation.effect?.getTiming().duration)) animation.play();
    this.#draw();
  }

  #draw() {
    cancelAnimationFrame(this.#nextDraw);
    const [points, ms] = [this.#points, Number(this.#animation?.currentTime)];
    let [low, high] = [0, points.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (points[middle][0] <= ms) low = middle + 1;
      else high = middle;
    }
    this.#arrow.dataset.buttons = String(points[low - 1]?.[3] ?? 0);
    let start = low;
    while (this.#hasTrail && start && ms - points[start - 1][0] < TRAIL_MS) start -= 1;
    this.#trail.setAttribute("points", points.slice(start, low).map(([, x, y]) => `${x},${y}`).join(" "));
    if (this.#animation?.playState !== "running") return;
    const slider = /** @type {HTMLInputElement | null} */ (document.getElementById("review-turn"));
    if (slider) slider.value = String(Math.round(ms));
    this.#nextDraw = requestAnimationFrame(() => this.#draw());
  }
}
