/** PyScript's `interpreter`. It must be a module, but `boot/runtime.js` has already started Pyodide. */

export const loadPyodide = () => /** @type {any} */ (window).demineurShell.loader.interpreter;
