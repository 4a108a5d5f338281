/** What every start-up module needs of the page. */

import { FRENCH } from "./french.js";

export const root = document.documentElement;
export const parameters = new URLSearchParams(location.search);
export const embedded = parameters.get("embed") === "1";

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];
}

/**
 * In a sandboxed frame, merely naming `localStorage` or `serviceWorker` throws.
 * @template T
 * @param {() => T} action
 * @returns {T | undefined}
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * A choice made on the page outranks the address that opened it.
 * @param {string} name
 */
export function dropParameter(name) {
  if (!parameters.has(name)) return;
  parameters.delete(name);
  const url = new URL(location.href);
  url.searchParams.delete(name);
  attempt(() => history.replaceState(null, "", url));
}

/** Once a link is opened, a reload must resume it. A frame's link is part of who it is. */
export function dropFragment() {
  if (embedded) return;
  attempt(() => history.replaceState(null, "", location.href.split("#")[0]));
}

/**
 * The address follows the part of the site that is shown. A position leaves it once it is open.
 * @param {string} view
 */
export function showView(view) {
  root.dataset.view = view;
  for (const button of all("[data-leads-to]")) button.ariaCurrent = button.dataset.leadsTo === view ? "page" : null;
  if (embedded) return;
  const url = new URL(location.href);
  for (const name of ["view", "position", "mines", "task", "lesson"]) url.searchParams.delete(name);
  if (view === "analyse" || view === "learn") url.searchParams.set("view", view);
  if (url.search !== location.search) attempt(() => history.replaceState(null, "", url));
}

/**
 * Stored JSON may hold anything, and some of it throws when it is made a string.
 * @param {unknown} value
 */
export const text = (value) => (typeof value === "string" ? value : "");

/** @param {string} english */
export const say = (english) => (root.lang === "fr" && FRENCH[english]) || english;
