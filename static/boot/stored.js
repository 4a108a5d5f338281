/** Reads just enough of the player's storage to draw the right board. Python validates it. */

import { attempt, embedded, parameters } from "./page.js";

/**
 * @typedef {object} Save
 * @property {string} name
 * @property {string} board
 * @property {string} mode
 * @property {string} place
 * @property {string} picture
 * @property {boolean} begun
 * @property {number} mines_left
 * @property {number} ms
 * @property {number} saved_at
 */

const PREFIX = "demineur:";

export const storage = attempt(() => localStorage) ?? undefined;

function frameIndex() {
  let index = 0;
  while (index < parent.length && parent[index] !== window) index += 1;
  return index;
}

const wanted = `${parameters.get("board") ?? ""}/${parameters.get("mode") ?? ""}`;

/** Each embedded game keeps its own save, apart from the page's. */
export const place = embedded ? `embed:${frameIndex()}:${wanted}:${document.referrer}` : "page";

const TAB_KEY = `${PREFIX}tab:${place}:${wanted}`;

/**
 * @param {string} name
 * @returns {Record<string, any> | undefined}
 */
export function read(name) {
  const value = attempt(() => JSON.parse(storage?.getItem(PREFIX + name) ?? ""));
  return value?.version === 1 ? value : undefined;
}

/**
 * Notes which save is this tab's, for when it reloads.
 * @param {string} name
 */
export function remember(name) {
  attempt(() => sessionStorage.setItem(TAB_KEY, name));
}

/**
 * This tab's own game, or else the latest one that suits the address.
 * @param {string | undefined} board
 * @param {string | undefined} mode
 * @returns {Save | undefined}
 */
export function findSave(board, mode) {
  const own = attempt(() => sessionStorage.getItem(TAB_KEY));
  const saves = Object.keys(storage ?? {})
    .filter((key) => key.startsWith(`${PREFIX}game:`))
    .map((key) => key.slice(PREFIX.length))
    .map((name) => /** @type {Save} */ ({ ...read(name), name }))
    .filter((save) => save.place === place)
    .sort((one, other) => other.saved_at - one.saved_at);
  return (
    saves.find((save) => save.name === own) ??
    saves.find(
      (save) => save.begun && save.board === (board ?? save.board) && save.mode === (mode ?? save.mode),
    )
  );
}
