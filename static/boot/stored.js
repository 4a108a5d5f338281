/** Reads just enough of the player's storage to draw the right board. Python validates it. */

import { entry } from "./history.js";
import { choice } from "./owner.js";
import { attempt, text } from "./page.js";

/** @typedef {Record<string, unknown>} Stored */

const PREFIX = "demineur:";
const SAVE = `${PREFIX}game:`;

export const storage = attempt(() => localStorage) ?? undefined;
export const tabStorage = attempt(() => sessionStorage) ?? undefined;

/** @param {string} owner */
export const tabKey = (owner) => `${PREFIX}note:${owner}:${choice}`;

/**
 * @param {Storage | undefined} store
 * @param {string} key
 * @param {number} version the latest that is known
 * @returns {Stored | undefined}
 */
function read(store, key, version) {
  const value = attempt(() => JSON.parse(store?.getItem(key) ?? ""));
  return typeof value?.version === "number" && value.version <= version ? value : undefined;
}

export const readSettings = () => read(storage, `${PREFIX}settings`, 1) ?? {};

/** @param {string} owner */
export const readTab = (owner) => read(tabStorage, tabKey(owner), 2);

/**
 * The bookmark of this entry in the history. Version 1 kept a single one, in the tab's state.
 * @param {string} owner
 * @returns {Stored | undefined}
 */
export const readBookmark = (owner) => read(tabStorage, `${tabKey(owner)}#${entry()}`, 2) ?? Object(readTab(owner)).scene;

/**
 * The size of the board that a scene shows in front of the game, if one does.
 * @param {string} owner
 */
export function readScene(owner) {
  const bookmark = readBookmark(owner);
  return bookmark?.scene === "game" ? undefined : bookmark?.board;
}

/** @param {unknown} value */
export const number = (value) => (typeof value === "number" ? value : 0);

/** @returns {(Stored & {id: string, owner: string})[]} the latest first */
function allSaves() {
  return Object.keys(storage ?? {})
    .filter((key) => key.startsWith(SAVE))
    .map((key) => {
      const save = read(storage, key, 3) ?? {};
      return { ...save, saved_at: number(save.saved_at), id: key.slice(SAVE.length), owner: text(save.home ?? save.place) };
    })
    .sort((one, other) => other.saved_at - one.saved_at);
}

export const isNewcomer = () => !Object.keys(storage ?? {}).some((key) => /^demineur:(history|learn):/.test(key));

/**
 * This tab's own game, or else the latest that suits the address, as `play/arrival.py` chooses.
 * @param {string} owner
 * @param {Stored | undefined} tab
 * @param {Record<string, string | undefined>} asked
 * @returns {Stored | undefined}
 */
export function findSave(owner, tab, asked) {
  if (tab) return read(storage, SAVE + text(tab.game), 3);
  const saves = allSaves().filter((save) => save.owner === owner);
  const latest = saves.find(
    (save) =>
      !(save.given_up_at || save.dropped || save.begun === false) &&
      Object.entries(asked).every(([name, value]) => !value || save[name] === value),
  );
  // Version 1 kept a copy for each tab, under a suffix.
  const copies = saves.filter((save) => save.id.split("-")[0] === latest?.id.split("-")[0]);
  return copies.sort((one, other) => text(other.game).length - text(one.game).length)[0];
}
