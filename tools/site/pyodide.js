/**
 * Runs `inside.py` in the pinned Pyodide: `node pyodide.js TASK WORK [STDLIB]`.
 * The folder WORK holds its inputs, and receives its outputs.
 */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [task, work, stdLibURL] = process.argv.slice(2);
const sources = new URL("../../node_modules/@pyscript/core/src/stdlib/pyscript.js", import.meta.url);
const { default: pyscript } = await import(sources.href);

// Just enough of a page for PyScript's package, and so ours, to be imported.
Object.assign(globalThis, { document: {} });
const nothing = () => {};

try {
  // A fixed seed orders sets alike each time, so the same sources compile to the same bytes.
  // Tracebacks keep their line numbers but not their columns, which are a fifth of the download.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.mountNodeFS("/build", work);
  pyodide.registerJsModule("_pyscript", { PyWorker: nothing, js_import: nothing });
  pyodide.registerJsModule("polyscript", {
    config: {},
    js_modules: {},
    workers: {},
    lazy_py_modules: nothing,
    storage: nothing,
  });
  const globals = pyodide.toPy({ TASK: task, PYSCRIPT: pyscript.pyscript });
  pyodide.runPython(readFileSync(new URL("inside.py", import.meta.url), "utf8"), { globals });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
