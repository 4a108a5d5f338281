/** Starts PyScript and Pyodide on downloads that are already under way. */

import { absolute, download, fetchWhole } from "./downloads.js";
import { fail, failWith } from "./failure.js";
import { byId } from "./page.js";
import { emptyDatabase, lend, uniqueName } from "./stand-ins.js";

/**
 * @typedef {object} Runtime
 * @property {string} [pins] the file that gives each `{version}`
 * @property {string} pyscript
 * @property {string} pyodide its folder
 * @property {string} interpreter
 * @property {string} config
 * @property {string} python
 * @property {string} [stdlib]
 * @property {string[]} [modules] to fetch ahead
 * @property {Record<string, number>} [downloads] the large files, with their sizes
 */

const WASM = "pyodide.asm.wasm";

/** @returns {Promise<Required<Runtime>>} */
async function describe() {
  const runtime = JSON.parse(byId("runtime").textContent ?? "");
  if (!runtime.pins) return runtime;
  const { dependencies } = await (await fetchWhole(runtime.pins)).json();
  const pyodide = runtime.pyodide.replace("{version}", dependencies.pyodide);
  const stdlib = `${pyodide}python_stdlib.zip`;
  return {
    ...runtime,
    pyscript: runtime.pyscript.replace("{version}", dependencies["@pyscript/core"]),
    pyodide,
    stdlib,
    modules: [`${pyodide}pyodide.mjs`, `${pyodide}pyodide.asm.mjs`],
    // Only a build knows the sizes. These are near enough for a progress bar.
    downloads: { [pyodide + WASM]: 9_600_000, [stdlib]: 2_500_000 },
  };
}

/** @param {Response} response */
async function compile(response) {
  // Streaming insists on the media type, which not every host knows.
  const typed = response.headers.get("Content-Type") === "application/wasm";
  return typed ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** @param {(runtime: Required<Runtime>) => void} onDescribed */
async function load(onDescribed) {
  const runtime = await describe();
  onDescribed(runtime);
  const responses = download(runtime.downloads);
  for (const href of runtime.modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  const compiled = responses.get(absolute(runtime.pyodide + WASM))?.then(compile);
  compiled?.catch(failWith);

  // Pyodide takes no download that is already under way, and hangs if its own fails.
  const realFetch = fetch;
  /** @type {typeof fetch} */
  const fetchOnce = (url, options) => responses.get(absolute(String(url))) ?? realFetch(url, options);
  /** @type {(response: unknown, imports: WebAssembly.Imports) => Promise<unknown>} */
  const instantiate = async (_, imports) => {
    // Without its library, Python would start only to crash.
    await Promise.all(responses.values());
    const module = /** @type {WebAssembly.Module} */ (await compiled);
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(failWith) };
  };
  const loans = [
    lend(window, "fetch", fetchOnce),
    lend(WebAssembly, "instantiateStreaming", instantiate),
    lend(window, "indexedDB", emptyDatabase),
  ];
  if (!crypto.randomUUID) lend(crypto, "randomUUID", uniqueName);

  import(absolute(runtime.interpreter)).catch(failWith);

  const script = Object.assign(document.createElement("script"), { type: "py", textContent: runtime.python });
  script.setAttribute("config", runtime.config);
  // The start awaits nothing, so it need not pay for an event loop and a stack of its own.
  script.setAttribute("async", "false");
  const ran = new Promise((resolve) => script.addEventListener("py:done", resolve));
  // Unless its MicroPython side is given the same list, PyScript fetches every plug-in for it.
  const unused = Object.assign(document.createElement("mpy-config"), { hidden: true, textContent: runtime.config });
  document.body.append(script, unused);
  const { config, hooks } = await import(absolute(runtime.pyscript));
  // PyScript would rebuild this hook with `Function`, which our policy forbids. We run no worker.
  hooks.worker.onBeforeRunAsync.clear();
  if (!config.py) fail("download");
  await ran;
  for (const giveBack of loans) giveBack();
  // Python hides the progress bar when it takes over, and this then does nothing.
  fail("start");
}

/** @param {(runtime: Required<Runtime>) => void} onDescribed */
export function loadPython(onDescribed) {
  byId("loading").hidden = false;
  if (typeof WebAssembly !== "object") return fail("wasm");
  addEventListener("unhandledrejection", ({ reason }) => byId("loading").hidden || failWith(reason));
  load(onDescribed).catch(failWith);
}
