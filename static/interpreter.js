/** PyScript's `interpreter`: the pinned Pyodide, started without waiting for PyScript to ask. */

/** @type {Required<import("./boot/runtime.js").Runtime>} */
const runtime = /** @type {any} */ (window).demineurShell.runtime;
const indexURL = new URL(runtime.pyodide, location.href).href;
const pyodide = await import(`${indexURL}pyodide.mjs`);
const starting = pyodide.loadPyodide({ indexURL, stdLibURL: runtime.stdlib });

export const version = pyodide.version;

export async function loadPyodide() {
  const interpreter = await starting;
  // PyScript writes its Python sources to the working folder. A built library holds them
  // already compiled, so it must be searched first.
  const path = interpreter.pyimport("sys").path;
  path.push(path.shift());
  return interpreter;
}
