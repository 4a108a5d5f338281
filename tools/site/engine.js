/** The build bundles this into the one script that holds Pyodide's and PyScript's JavaScript. */

import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

Object.assign(globalThis, {
  demineurEngine: {
    loadPyodide: (/** @type {object} */ options) => loadPyodide({ ...options, createPyodideModule }),
    loadPyScript: () => import("@pyscript/core"),
  },
});
dispatchEvent(new Event("demineur-engine"));
