/** What PyScript and Pyodide are lent while they start. */

/**
 * @param {any} owner
 * @param {string} name
 * @param {unknown} value
 * @returns {() => void} puts back what was there
 */
export function lend(owner, name, value) {
  const before = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => void (before ? Object.defineProperty(owner, name, before) : delete owner[name]);
}

/** @param {unknown} result */
function answer(result) {
  /** @type {{onsuccess?: (event: unknown) => void}} */
  const request = {};
  queueMicrotask(() => request.onsuccess?.({ target: { result } }));
  return request;
}

/**
 * PyScript opens a package cache in IndexedDB and waits for it. We install no package, the
 * real one throws where storage is blocked, and its name is not ours to take on a shared origin.
 */
export const emptyDatabase = {
  open: () =>
    answer({
      close() {},
      transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }),
    }),
};

/** PyScript wants a unique name from `crypto.randomUUID`, which plain-http pages lack. */
export function uniqueName() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
