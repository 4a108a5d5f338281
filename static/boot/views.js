/** Remembers, for as long as the tab lives, how the player zoomed and panned each size of board. */

import { read, tabStorage, writeForTab } from "./stored.js";

/**
 * @typedef {object} View
 * @property {number} cell its size in pixels, or 0 for the usual one
 * @property {number} column of the middle of the view, on the board as it is before any turn
 * @property {number} row
 */

export class Views {
  /** @type {Record<string, View | undefined>} */
  #views = {};
  #name = "";

  /** @param {string} name where they are stored */
  load(name) {
    [this.#name, this.#views] = [name, Object(read(tabStorage, name).views)];
  }

  /** @param {string} size */
  get(size) {
    const view = this.#views[size];
    return [view?.cell, view?.column, view?.row].every(Number.isFinite) ? view : undefined;
  }

  /**
   * @param {string} size
   * @param {View} view
   */
  set(size, view) {
    this.#keep({ ...this.#views, [size]: view });
  }

  forget() {
    this.#keep({});
  }

  /** @param {Record<string, View | undefined>} views */
  #keep(views) {
    writeForTab(this.#name, { views: (this.#views = views) });
  }
}
