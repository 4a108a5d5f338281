/** Reads and writes the few stored values that the page needs before Python starts. */

import { attempt } from "./page.js";

export const storage = attempt(() => localStorage) ?? undefined;
export const tabStorage = attempt(() => sessionStorage) ?? undefined;

/**
 * A value may hold anything, so its reader checks each member that it uses.
 * @param {Storage | undefined} store
 * @param {string} name
 * @returns {Record<string, any>} empty if there is none
 */
export const read = (store, name) => Object(attempt(() => JSON.parse(store?.getItem(`demineur:${name}`) ?? "")));

/**
 * @param {string} name
 * @param {object} value
 */
export const writeForTab = (name, value) => attempt(() => tabStorage?.setItem(`demineur:${name}`, JSON.stringify({ version: 1, ...value })));
