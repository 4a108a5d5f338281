/** Makes the buttons, and moves the focus among them. Both are needed before Python is. */

import { byId, embedded, root } from "./page.js";

const UPRIGHT_PHONE = matchMedia("(orientation: portrait) and (width < 660px)");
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
  uprightPhone = UPRIGHT_PHONE;
  width = 0;
  height = 0;
  turned = false;
  /** @type {HTMLButtonElement[]} By cell number, however the board is shown. */
  buttons = [];
  /** The cell that has the one tab stop. */
  stop = 0;

  constructor() {
    for (const type of ["focusin", "mousedown", "click"]) {
      this.element.addEventListener(type, (event) => this.moveStop(this.cellOf(event.target)));
    }
    this.element.addEventListener("keydown", (event) => this.#navigate(event));
  }

  /**
   * @param {EventTarget | null} target
   * @returns {number} -1 off the board
   */
  cellOf(target) {
    // Some screen readers activate the grid cell rather than its button.
    const isCell = target instanceof Element && target.role === "gridcell";
    return this.buttons.indexOf(/** @type {HTMLButtonElement} */ (isCell ? target.firstChild : target));
  }

  /**
   * @param {number} width
   * @param {number} height
   * @returns {boolean} whether the buttons are new, and so all covered
   */
  layOut(width, height) {
    const turned = width > height && width * 24 > innerWidth && UPRIGHT_PHONE.matches && !embedded;
    const sameSize = width === this.width && height === this.height;
    if (sameSize && turned === this.turned) return false;
    Object.assign(this, { width, height, turned });
    const [rows, columns] = turned ? [width, height] : [height, width];
    const hadFocus = this.element.contains(document.activeElement);

    const template = document.createElement("div");
    template.role = "row";
    for (let column = 1; column <= columns; column += 1) {
      const cell = template.appendChild(document.createElement("div"));
      Object.assign(cell, { role: "gridcell", ariaColIndex: column });
      const button = cell.appendChild(document.createElement("button"));
      const ariaLabel = root.lang === "fr" ? "couverte" : "covered";
      Object.assign(button, { className: "covered", tabIndex: -1, ariaLabel });
    }
    this.element.replaceChildren(
      ...Array.from({ length: rows }, (_, row) =>
        Object.assign(template.cloneNode(true), { ariaRowIndex: row + 1 }),
      ),
    );
    Object.assign(this.element, { ariaRowCount: rows, ariaColCount: columns });
    this.element.toggleAttribute("data-tall", rows > TALL_ROWS);
    const { style } = byId("game");
    style.setProperty("--rows", String(rows));
    style.setProperty("--columns", String(columns));
    style.setProperty("--ring-step", `${Math.min(20, Math.ceil(400 / Math.max(rows, columns)))}ms`);

    const shown = [...this.element.querySelectorAll("button")];
    this.buttons = turned ? shown.map((_, n) => shown[(n % width) * height + Math.floor(n / width)]) : shown;
    if (!sameSize) this.stop = 0;
    this.buttons[this.stop].tabIndex = 0;
    if (hadFocus) this.focus();
    return true;
  }

  /** @param {number} cell */
  moveStop(cell) {
    if (cell < 0 || cell === this.stop) return;
    this.buttons[this.stop].tabIndex = -1;
    this.buttons[cell].tabIndex = 0;
    this.stop = cell;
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
    this.moveStop(cell);
    if (this.element.contains(document.activeElement)) this.focus();
    const button = this.buttons[cell];
    if (!embedded) return button.scrollIntoView({ block: "nearest", inline: "nearest" });
    // `scrollIntoView` would scroll the host's page too.
    const board = byId("board");
    const [inner, outer] = [button.getBoundingClientRect(), board.getBoundingClientRect()];
    board.scrollBy(
      Math.min(inner.left - outer.left, 0) + Math.max(inner.right - outer.left - board.clientWidth, 0),
      Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.top - board.clientHeight, 0),
    );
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
