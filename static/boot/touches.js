/** Tells a `Gesture` of every finger on the page, and carries out what it decides. */

import { distance, Gesture, OVERLAP_MS } from "./gesture.js";
import { byId, embedded, root } from "./page.js";
import { identify, swallow } from "./strays.js";

/** @typedef {import("./gesture.js").Press} Press */

/** How long after a finger lifts the browser may still repeat it as mouse events. */
const ECHO_MS = 700;
const DOUBLE_TAP = { pixels: 30, ms: 350 };
/** These put a puzzle's answers under the finger, where a second tap would count as a miss. */
const NEW_PUZZLE = { controls: /^(go-on|try-again) /, ms: 1000 };
/** A glide is over once the board has stood still for this long, and for this many frames. */
const REST = { ms: 100, frames: 4 };

export class Touches {
  longPressMs = 350;
  #grid;
  #board = byId("board");
  /** @type {Gesture | undefined} */
  #gesture;
  /** @type {Map<number, number>} */
  #holdTimers = new Map();
  /** The first finger of the latest gesture, and how the board was scrolled under it. */
  #first = { x: NaN, y: NaN, ms: -Infinity, what: /** @type {unknown} */ (""), target: /** @type {Node} */ (root), scroll: "" };
  #isSecondTap = false;
  #isScrolling = false;
  #glideWatch = 0;
  #echoUntil = 0;
  #reported = "[[],[]]";

  /** @param {import("./grid.js").Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    const options = { capture: true, passive: false };
    addEventListener("touchstart", (event) => this.#start(event), options);
    addEventListener("touchmove", (event) => this.#move(event), options);
    addEventListener("touchend", (event) => this.#end(event), options);
    for (const type of ["touchcancel", "pointercancel"]) addEventListener(type, (event) => this.#cancel(event), options);
    addEventListener("contextmenu", (event) => (this.#gesture?.askForMenu(event.timeStamp), this.#report()), options);
    addEventListener("blur", () => this.drop());
    addEventListener("pointerdown", ({ pointerType }) => pointerType === "mouse" && (this.#echoUntil = 0), options);
    for (const type of /** @type {const} */ (["mousedown", "mouseup", "click"])) {
      addEventListener(type, (event) => this.#stopEcho(event), options);
    }
  }

  /** Makes the fingers that are down play nothing. */
  drop() {
    this.#gesture?.drop();
    this.#report();
  }

  /** @param {TouchEvent} event */
  #start(event) {
    const isFirst = event.touches.length === event.changedTouches.length;
    const gesture = isFirst || !this.#gesture ? this.#begin(event) : this.#gesture;
    for (const touch of event.changedTouches) {
      const target = /** @type {Element} */ (touch.target);
      const place = target.closest(".more") ? "arrow" : target.closest("#stage") ? "board" : "elsewhere";
      const cell = isFirst && this.#isSecondTap ? -1 : this.#grid.cellOf(target);
      gesture.land({ ...this.#read(touch), cell }, place, event.timeStamp);
      clearTimeout(this.#holdTimers.get(touch.identifier));
      const hold = () => (gesture.hold(touch.identifier), this.#report());
      this.#holdTimers.set(touch.identifier, window.setTimeout(hold, this.longPressMs));
    }
    // A slider moves as soon as a finger lands on it, with no click.
    if (isFirst && this.#isSecondTap && event.cancelable) event.preventDefault();
    this.#echoUntil = Infinity;
    this.#report();
  }

  /** @param {TouchEvent} event */
  #begin(event) {
    const { clientX: x, clientY: y, target } = event.changedTouches[0];
    const [last, what] = [this.#first, identify(target)];
    // The second tap of a pair lands on whatever the first one uncovered.
    const guardMs = NEW_PUZZLE.controls.test(String(last.what)) ? NEW_PUZZLE.ms : DOUBLE_TAP.ms;
    const isClose = event.timeStamp - last.ms < guardMs && distance(last, { x, y }) < DOUBLE_TAP.pixels;
    this.#isSecondTap = isClose && last.what !== "cell" && last.what !== what;
    const pressed = this.#isSecondTap ? last : { x, y, ms: event.timeStamp, what };
    this.#first = { ...pressed, target: /** @type {Node} */ (target), scroll: this.#scroll() };

    // During any glide, even of the post around an embed, Chromium sends touches as final.
    const isGliding = Boolean(this.#glideWatch) || (event.isTrusted && !event.cancelable);
    cancelAnimationFrame(this.#glideWatch);
    [this.#glideWatch, this.#isScrolling] = [0, false];
    const canScroll = embedded || this.#board.style.touchAction !== "none";
    const paints = byId("game").hasAttribute("data-paints");
    return (this.#gesture = new Gesture(
      { longPressMs: this.longPressMs, canScroll, paints, isGliding },
      {
        play: (presses) => this.#report(presses),
        // If the browser had begun to pan, it goes on doing so.
        moveView: (scale, from, to) => this.#grid.viewport.move(scale, this.#isScrolling ? to : from, to),
      },
    ));
  }

  /** @param {TouchEvent} event */
  #move(event) {
    // Fingers that move together may come in several events, and each lists them all.
    this.#gesture?.move([...event.touches].map((touch) => this.#read(touch)));
    if (this.#gesture?.holdsBrowserBack && event.cancelable) event.preventDefault();
    this.#report();
  }

  /** @param {TouchEvent} event */
  #end(event) {
    const gesture = this.#gesture;
    if (!gesture) return;
    if (this.#first.scroll !== this.#scroll() && gesture.verdict === "undecided") gesture.takeForMove();
    for (const touch of event.changedTouches) gesture.lift(this.#read(touch), event.timeStamp);
    this.#echoUntil = event.timeStamp + ECHO_MS;
    if (event.touches.length) setTimeout(() => (gesture.stopWaiting(), this.#report()), OVERLAP_MS);
    else if (this.#isScrolling && this.#board.contains(this.#first.target)) this.#watchGlide();
    this.#report();
  }

  /** @param {Event} event */
  #cancel(event) {
    this.#gesture?.cancel(event.timeStamp);
    this.#isScrolling = event.type === "pointercancel";
    this.#echoUntil = event.timeStamp + ECHO_MS;
    this.#report();
  }

  /** It looks at the board itself: on a slow phone, scroll events come late. */
  #watchGlide() {
    let [scroll, since, frames] = ["", 0, 0];
    /** @param {number} now */
    const look = (now) => {
      if (scroll !== this.#scroll()) [scroll, since, frames] = [this.#scroll(), now, 0];
      const isAtRest = now - since >= REST.ms && (frames += 1) >= REST.frames;
      this.#glideWatch = isAtRest ? 0 : requestAnimationFrame(look);
    };
    this.#glideWatch = requestAnimationFrame(look);
  }

  /**
   * Only a plain tap on a control may go on as a click. On a cell, the echo just moves the focus.
   * @param {MouseEvent} event
   */
  #stopEcho(event) {
    if (!event.isTrusted || !event.detail || event.timeStamp > this.#echoUntil) return;
    const { what, target } = this.#first;
    const isControlGone = !target.isConnected && identify(event.target) !== what;
    if (this.#isSecondTap || (what !== "cell" && isControlGone)) swallow(event);
    else if (what === "cell" || identify(event.target) === "cell") event.stopImmediatePropagation();
    if (event.type === "click") this.#echoUntil = 0;
  }

  /** @param {Touch} touch */
  #read({ identifier: id, clientX: x, clientY: y }) {
    return { id, x, y, cell: this.#gesture?.verdict === "moves" ? -1 : this.#grid.cellAt(x, y) };
  }

  #scroll() {
    return `${this.#board.scrollLeft} ${this.#board.scrollTop}`;
  }

  /**
   * Tells Python, or the early input that stands in for it, what to play and what is still held.
   * @param {Press[]} plays
   */
  #report(plays = []) {
    const aims = this.#gesture?.aims ?? [];
    const detail = JSON.stringify([plays, aims]);
    if (detail === this.#reported && !plays.length) return;
    this.#reported = JSON.stringify([[], aims]);
    document.dispatchEvent(new CustomEvent("demineur-touch", { detail }));
  }
}
