/** PyScript's `interpreter`: the pinned Pyodide, told where its files are. */

/** @type {Required<import("./boot/runtime.js").Runtime>} */
const runtime = /** @type {any} */ (window).demineurShell.runtime;
const indexURL = new URL(runtime.pyodide, location.href).href;
const pyodide = await import(`${indexURL}pyodide.mjs`);

export const version = pyodide.version;

/** @param {object} options */
export async function loadPyodide(options) {
  const interpreter = await pyodide.loadPyodide({ ...options, indexURL, stdLibURL: runtime.stdlib });
  // PyScript writes its Python sources to the working folder. A built library holds them
  // already compiled, so it must be searched first.
  const path = interpreter.pyimport("sys").path;
  path.push(path.shift());
  return interpreter;
}
