/** Makes the buttons, writes to them, and moves the focus among them, before Python and for it. */

import { say } from "./language.js";
import { SMALLEST_WHOLE } from "./layout.js";
import { byId, embedded, hasWholeWindow, isElement } from "./page.js";
import { shield } from "./shield.js";
import { Viewport } from "./viewport.js";

const UPRIGHT_PHONE = matchMedia("(orientation: portrait) and (max-width: 659px)");
const FAR = 1000;
const PAGE_ROWS = 5;
const TALL_ROWS = 40;

/** @type {Record<string, [rows: number, columns: number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -FAR],
  End: [0, FAR],
  PageUp: [-PAGE_ROWS, 0],
  PageDown: [PAGE_ROWS, 0],
  CtrlHome: [-FAR, -FAR],
  CtrlEnd: [FAR, FAR],
};

export class Grid {
  element = byId("grid");
  viewport = new Viewport();
  uprightPhone = UPRIGHT_PHONE;
  width = 0;
  height = 0;
  turned = false;
  /** @type {HTMLButtonElement[]} By cell number, however the board is shown. */
  buttons = [];
  /** The cell that has the one tab stop. */
  stop = 0;
  /** @type {WeakMap<object, number>} Replaced buttons stay known, for events that waited. */
  #cells = new WeakMap();
  #ringRules = new CSSStyleSheet();

  constructor() {
    for (const type of ["focusin", "mousedown", "click"]) {
      this.element.addEventListener(type, (event) => this.#moveStop(this.cellOf(event.target)));
    }
    this.element.addEventListener("mousedown", (event) => {
      // A press beside a tile's round corner is on its grid cell, and must focus its button too.
      const button = this.buttons[this.cellOf(event.target)];
      if (button && button !== event.target) event.preventDefault(), button.focus({ preventScroll: true });
    });
    this.element.addEventListener("keydown", (event) => this.#navigate(event));
    document.adoptedStyleSheets = [this.#ringRules];
  }

  /**
   * @param {EventTarget | null} target
   * @returns {number} -1 off the board
   */
  cellOf(target) {
    // Some screen readers activate the grid cell rather than its button.
    const isCell = isElement(target) && target.role === "gridcell";
    return this.#cells.get(Object(isCell ? target.firstChild : target)) ?? -1;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    return this.cellOf(shield.isConnected ? document.elementsFromPoint(x, y)[1] : document.elementFromPoint(x, y));
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {boolean} mayTurn
   * @returns {boolean} whether the buttons are new, and so all covered
   */
  layOut(width, height, mayTurn = true) {
    const turned = mayTurn && width > height && UPRIGHT_PHONE.matches && hasWholeWindow() && width * SMALLEST_WHOLE + 8 > innerWidth;
    const sameSize = width === this.width && height === this.height;
    if (sameSize && turned === this.turned) return false;
    Object.assign(this, { width, height, turned });
    const [rows, columns] = turned ? [width, height] : [height, width];
    const hadFocus = this.element.contains(document.activeElement);

    // Measured while it is empty, which is quick.
    this.element.replaceChildren();
    this.viewport.setBoard(rows, columns, turned);
    for (const name of ["ripple", "drawing", "cursor"]) byId(name).setAttribute("viewBox", `0 0 ${columns} ${rows}`);

    const template = document.createElement("div");
    template.role = "row";
    for (let column = 1; column <= columns; column += 1) {
      const cell = template.appendChild(document.createElement("div"));
      Object.assign(cell, { role: "gridcell", ariaColIndex: column });
      const button = cell.appendChild(document.createElement("button"));
      Object.assign(button, { className: "covered", tabIndex: -1, ariaLabel: say("covered") });
    }
    this.element.append(
      ...Array.from({ length: rows }, (_, row) =>
        Object.assign(template.cloneNode(true), { ariaRowIndex: row + 1 }),
      ),
    );
    Object.assign(this.element, { ariaRowCount: rows, ariaColCount: columns });
    this.element.toggleAttribute("data-tall", rows > TALL_ROWS);
    this.#defineRings(Math.min(Math.max(rows, columns), TALL_ROWS));

    const shown = [...this.element.querySelectorAll("button")];
    this.buttons = turned ? shown.map((_, n) => shown[(n % width) * height + Math.floor(n / width)]) : shown;
    this.buttons.forEach((button, cell) => this.#cells.set(button, cell));
    if (!sameSize) this.stop = 0;
    this.buttons[this.stop].tabIndex = 0;
    if (hadFocus) this.focus();
    return true;
  }

  /**
   * One call for a whole flood: calls across the bridge are what a flood would otherwise cost.
   * @param {string} batches JSON: pairs of cells and their attributes. An empty value removes one.
   */
  write(batches) {
    for (const [cells, attributes] of /** @type {[number[], Record<string, string>][]} */ (JSON.parse(batches))) {
      for (const [name, value] of Object.entries(attributes)) {
        if (name === "data-ring") this.#defineRings(Number(value));
        for (const cell of cells) {
          if (!value) this.buttons[cell].removeAttribute(name);
          else if (this.buttons[cell].getAttribute(name) !== value) this.buttons[cell].setAttribute(name, value);
        }
      }
    }
  }

  focus() {
    if (embedded && !document.hasFocus()) return;
    this.buttons[this.stop].focus({ preventScroll: true });
  }

  /**
   * Brings a cell into view. The focus follows only if it was on the board.
   * @param {number} cell
   */
  goTo(cell) {
    this.#moveStop(cell);
    if (this.element.contains(document.activeElement)) this.focus();
    this.viewport.reveal(this.buttons[cell]);
  }

  /**
   * Cells that get `--ring` from one rule share their style. Set inline, each has its own.
   * @param {number} last
   */
  #defineRings(last) {
    const sheet = this.#ringRules;
    for (let ring = sheet.cssRules.length + 1; ring <= last; ring += 1) {
      sheet.insertRule(`[data-ring="${ring}"]{--ring:${ring}}`, ring - 1);
    }
  }

  /** @param {number} cell */
  #moveStop(cell) {
    if (cell < 0 || cell === this.stop) return;
    this.buttons[this.stop].tabIndex = -1;
    this.buttons[cell].tabIndex = 0;
    this.stop = cell;
  }

  /** @param {KeyboardEvent} event */
  #navigate(event) {
    const step = STEPS[(event.ctrlKey ? "Ctrl" : "") + event.key];
    const cell = this.cellOf(event.target);
    if (!step || cell < 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [down, across] = this.turned ? [step[1], step[0]] : step;
    const row = Math.min(Math.max(Math.floor(cell / this.width) + down, 0), this.height - 1);
    const column = Math.min(Math.max((cell % this.width) + across, 0), this.width - 1);
    this.goTo(row * this.width + column);
  }
}
