/**
 * Decides what the fingers on the screen mean. It is told of every one, wherever it lands.
 *
 * A gesture lasts from the first finger down to the last one up, and is decided once:
 * it plays cells, or it moves the view. This file touches no page, so it is tested under Node.
 */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {id: number, cell: number}} Touch `cell` is the one under it now, or -1. */
/** @typedef {[kind: "press" | "long_press" | "stroke", cell: number, landedAt: number]} Press */
/** @typedef {"board" | "arrow" | "elsewhere"} Place */
/**
 * @typedef {object} Finger
 * @property {Point} at
 * @property {Point} landed
 * @property {Point} joined where it was when the last finger landed or lifted
 * @property {number} landedAt
 * @property {number} cell the one that it may still play, or -1
 * @property {boolean} isLong
 * @property {boolean} isOnBoard
 * @property {boolean} isPaired it has been down with another finger, which may have been meant as a pinch
 */
/**
 * @typedef {object} Situation How things stand when the first finger lands.
 * @property {number} longPressMs
 * @property {boolean} canScroll the browser pans something under one finger
 * @property {boolean} paints a finger that is dragged over cells paints them
 * @property {boolean} isGliding
 */
/**
 * @typedef {object} Listener
 * @property {(presses: Press[]) => void} play
 * @property {(scale: number, from: Point, to: Point) => void} moveView
 */

/** In pixels: how far a tap may roll out of its cell, inside it, and on a board that can scroll. */
const ROLL = { outside: 10, inside: 24, scrolling: 15 };
/** Two fingers zoom once their distance has changed by this much. */
const PINCH_PIXELS = 12;
/** Fingers that are down together play only as quick, still taps: each within this time, and this near to where it landed. */
const TWO_TAPS = { ms: 300, pixels: 4 };
const STROKE_PIXELS = 20;
/** A tap waits this long for another finger that is still down, which may be about to drag. */
export const OVERLAP_MS = 150;
const ANDROID_LONG_PRESS_MS = 500;
/** Some browsers cancel a touch as they ask for its context menu. */
const MENU_CANCEL_MS = 100;

/**
 * @param {Point} one
 * @param {Point} other
 */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Point[]} points */
function centreOf([one, other = one]) {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: distance(one, other) };
}

/**
 * Whether these fingers have hardly moved, either each by itself or towards or away from another.
 * @param {Finger[]} fingers
 */
function areStill(fingers) {
  const spreads = fingers.flatMap((one) => fingers.map((other) => Math.abs(distance(one.at, other.at) - distance(one.joined, other.joined))));
  return Math.max(...spreads, ...fingers.map((one) => distance(one.at, one.joined))) <= TWO_TAPS.pixels;
}

export class Gesture {
  /** @type {"undecided" | "plays" | "moves"} */
  verdict;
  /** @type {Map<number, Finger>} */
  #fingers = new Map();
  /** @type {Press[]} */
  #waiting = [];
  #situation;
  #listener;
  #isOnBoard = false;
  /** The browser pans under one finger on the cells. Any other pan is ours. */
  #ownsPan = false;
  #isZooming = false;
  #isStroking = false;
  /** Where the fingers were when the view last followed them. */
  #followed = { x: 0, y: 0, span: 0 };
  #menuAt = -Infinity;

  /**
   * @param {Situation} situation
   * @param {Listener} listener
   */
  constructor(situation, listener) {
    this.#situation = situation;
    this.#listener = listener;
    this.verdict = situation.isGliding ? "moves" : "undecided";
  }

  /** @returns {Press[]} what lifting every finger would play */
  get aims() {
    const fingers = [...this.#fingers.values()].filter((finger) => finger.cell >= 0 && !this.#isStroking);
    return [...this.#waiting, ...fingers.map(pressOf)];
  }

  /** Whether the browser must be kept from scrolling or zooming. */
  get holdsBrowserBack() {
    return this.#isOnBoard && (this.#ownsPan || this.verdict === "plays");
  }

  /**
   * @param {Touch} touch
   * @param {Place} place
   * @param {number} ms
   */
  land(touch, place, ms) {
    if (this.#isStroking) this.drop();
    const cell = this.verdict === "moves" ? -1 : touch.cell;
    const isOnBoard = place !== "elsewhere";
    // A thumb that has long been resting beside the board is no part of a pinch.
    const partners = [...this.#fingers.values()].filter((other) => (isOnBoard && other.isOnBoard) || ms - other.landedAt < TWO_TAPS.ms);
    for (const partner of partners) partner.isPaired = true;
    this.#fingers.set(touch.id, { at: touch, landed: touch, joined: touch, landedAt: ms, cell, isLong: false, isOnBoard, isPaired: partners.length > 0 });
    this.#isOnBoard ||= isOnBoard;
    this.#ownsPan ||= place === "arrow" || this.#fingers.size > 1;
    this.#regroup();
  }

  /** @param {Touch[]} touches */
  move(touches) {
    const known = touches.filter(({ id }) => this.#fingers.has(id));
    for (const touch of known) this.#finger(touch.id).at = touch;
    const fingers = [...this.#fingers.values()];
    const travel = fingers.reduce((sum, finger) => sum + distance(finger.at, finger.joined), 0);
    if (fingers.length > 1 && (travel > PINCH_PIXELS || (this.#hasPair && !areStill(fingers)))) this.takeForMove();
    for (const touch of known) this.#judge(this.#finger(touch.id), touch.cell);
    if (this.verdict === "moves" && this.holdsBrowserBack && known.length) this.#moveView();
  }

  /**
   * @param {Touch} touch
   * @param {number} ms
   */
  lift(touch, ms) {
    if (!this.#fingers.has(touch.id)) return;
    this.move([touch]);
    const finger = this.#finger(touch.id);
    const isSlow = (/** @type {Finger} */ one) => one.isPaired && ms - one.landedAt >= Math.min(TWO_TAPS.ms, this.#situation.longPressMs);
    if ([...this.#fingers.values()].some(isSlow)) this.takeForMove();
    this.#fingers.delete(touch.id);
    // Timestamps decide, not the timer: a busy page runs its timers late.
    finger.isLong = ms - finger.landedAt >= this.#situation.longPressMs || (finger.isLong && this.#menuAt > -Infinity);
    const endsPair = this.#waiting.length > 0;
    if (finger.cell >= 0 && !this.#isStroking) this.#waiting.push(pressOf(finger));
    if (this.#fingers.size) this.#regroup();
    if (endsPair || !this.#fingers.size || this.verdict === "plays") this.#playWaiting();
  }

  /** A tap has waited long enough for a finger that rests elsewhere. For the other half of a pair, it waits on. */
  stopWaiting() {
    if (!this.#hasPair) this.#playWaiting();
  }

  get #hasPair() {
    return [...this.#fingers.values()].some((finger) => finger.isPaired);
  }

  #playWaiting() {
    if (this.#waiting.length) this.#play(this.#waiting.splice(0));
  }

  /**
   * Arms a long press. Nothing is played until the finger lifts: it may yet scroll.
   * @param {number} id
   */
  hold(id) {
    const finger = this.#fingers.get(id);
    if (finger?.isPaired) this.takeForMove();
    else if (finger) finger.isLong = true;
  }

  /**
   * Android's own long press, which must not cut short a longer chosen delay.
   * @param {number} ms
   */
  askForMenu(ms) {
    if (this.#fingers.size !== 1 || this.#situation.longPressMs > ANDROID_LONG_PRESS_MS) return;
    this.#menuAt = ms;
    this.hold([...this.#fingers.keys()][0]);
  }

  /**
   * The browser has taken the fingers over, to scroll as a rule.
   * @param {number} ms
   */
  cancel(ms) {
    if (ms - this.#menuAt < MENU_CANCEL_MS && this.aims.length) this.#play(this.aims);
    this.takeForMove();
  }

  /** The view moves, or the fingers try to move it. After a cell was played, it stays still. */
  takeForMove() {
    if (this.verdict === "undecided") this.verdict = "moves";
    this.drop();
  }

  /** Makes the fingers that are down play nothing. */
  drop() {
    for (const finger of this.#fingers.values()) finger.cell = -1;
    [this.#waiting, this.#isStroking] = [[], false];
  }

  /** @param {number} id */
  #finger(id) {
    return /** @type {Finger} */ (this.#fingers.get(id));
  }

  /** @param {Press[]} presses */
  #play(presses) {
    this.verdict = "plays";
    this.#listener.play(presses);
  }

  #regroup() {
    const fingers = [...this.#fingers.values()];
    for (const finger of fingers) finger.joined = finger.at;
    [this.#followed, this.#isZooming] = [centreOf(fingers.map((finger) => finger.at)), false];
  }

  /**
   * @param {Finger} finger
   * @param {number} under the cell that it is over now
   */
  #judge(finger, under) {
    const { paints, canScroll } = this.#situation;
    const roll = distance(finger.at, finger.landed);
    if (paints && !canScroll && !this.#ownsPan && finger.cell >= 0) {
      if (under >= 0 && under !== finger.cell && (this.#isStroking || roll > STROKE_PIXELS)) this.#stroke(finger, under);
    } else if (roll > (canScroll ? ROLL.scrolling : ROLL.inside)) {
      this.takeForMove();
    } else if (roll > ROLL.outside && under !== finger.cell) {
      finger.cell = -1;
    }
  }

  /**
   * @param {Finger} finger
   * @param {number} cell
   */
  #stroke(finger, cell) {
    /** @type {Press[]} */
    const first = this.#isStroking ? [] : [["press", finger.cell, finger.landedAt]];
    [this.#isStroking, finger.cell] = [true, cell];
    this.#play([...first, ["stroke", cell, finger.landedAt]]);
  }

  #moveView() {
    const [from, to] = [this.#followed, centreOf([...this.#fingers.values()].map((finger) => finger.at))];
    // Two fingers that pan never stay exactly as far apart.
    this.#isZooming ||= from.span > 0 && Math.abs(to.span - from.span) > PINCH_PIXELS;
    this.#followed = { ...to, span: this.#isZooming ? to.span : from.span };
    this.#listener.moveView(this.#isZooming && from.span ? to.span / from.span : 1, from, to);
  }
}

/**
 * @param {Finger} finger
 * @returns {Press}
 */
const pressOf = (finger) => [finger.isLong ? "long_press" : "press", finger.cell, finger.landedAt];
