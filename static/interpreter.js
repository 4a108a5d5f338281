/** PyScript's `interpreter`: the pinned Pyodide, started without waiting for PyScript to ask. */

async function start() {
  /** @type {Required<import("./boot/runtime.js").Runtime>} */
  const runtime = /** @type {any} */ (window).demineurShell.runtime;
  const indexURL = new URL(runtime.pyodide, location.href).href;
  const pyodide = await import(`${indexURL}pyodide.mjs`);
  const interpreter = await pyodide.loadPyodide({ indexURL, stdLibURL: runtime.stdlib });
  // PyScript writes its Python sources to the working folder. A built library holds them
  // already compiled, so it must be searched first.
  const path = interpreter.pyimport("sys").path;
  path.push(path.shift());
  return interpreter;
}

// No top-level await: WebKit would let this module's second importer in before it is done.
const starting = start();

export const loadPyodide = () => starting;
