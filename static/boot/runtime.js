/** Downloads Python and the game, and starts them: Pyodide first, then PyScript on it. */

import { UNPACKED } from "../unpack.js";
import { loadLanguage } from "./appearance.js";
import { absolute, download, downloadAfter } from "./downloads.js";
import { enter, fail, isLoading, LoadFailure } from "./loading.js";
import { byId, runtime } from "./page.js";
import { dropWorkerHook, searchLibraryFirst, spareMicroPython, withPatches } from "./patches.js";
import { checkRelease } from "./release.js";

/**
 * @typedef {object} Engine
 * @property {(options: object) => Promise<any>} loadPyodide
 * @property {() => Promise<any>} loadPyScript
 */

const GAME = "/game.zip";
const REST = "/rest.zip";

export class Loader {
  /** @type {Promise<Uint8Array> | undefined} */
  #rest;
  /** @type {any} */
  #pyodide;
  /** @type {Promise<unknown> | undefined} For `interpreter.js`, through which PyScript takes it. */
  interpreter;
  isBuilt = Boolean(runtime.built);
  /** Whether every module of the game can be imported. */
  isLoaded = !this.isBuilt;
  /** Iframes that agree on this can share one Python. */
  release = location.pathname + byId("runtime").textContent;
  /** @type {Promise<void> | undefined} From the start until it fails. */
  running;
  /** @type {((iframe: Window) => void) | undefined} Python sets it, for the other iframes of a post. */
  takeOver = undefined;
  laterStyles = "";

  /** @param {() => boolean} needsAll whether what the player has asked for takes more than a plain game */
  start(needsAll) {
    this.running = this.#start(needsAll);
    this.running.catch((error) => {
      this.running = undefined;
      fail(error);
    });
  }

  /** Adds the modules that a plain game does without. After a failure it can be called again. */
  async loadRest() {
    if (this.isLoaded) return;
    const rest = await this.#fetchRest();
    if (this.isLoaded) return;
    this.#pyodide.FS.writeFile(REST, rest);
    // Python remembers a path that it once found empty.
    this.#pyodide.runPython(`import sys; sys.path.append("${REST}"); sys.path_importer_cache.clear()`);
    this.isLoaded = true;
  }

  #fetchRest() {
    const { rest = "", styles = "" } = runtime.built ?? {};
    const adopt = async (/** @type {Response} */ response) => adoptStyles((this.laterStyles = await response.text()));
    this.#rest ??= Promise.all([download(rest), download(styles).then(adopt)]).then(([code]) => bytesOf(code));
    return this.#rest.catch((error) => {
      this.#rest = undefined;
      return checkRelease(error);
    });
  }

  /** @param {() => boolean} needsAll */
  async #start(needsAll) {
    if (typeof WebAssembly !== "object") throw new LoadFailure("wasm");
    if (typeof DecompressionStream !== "function") throw new LoadFailure("old");
    const { built } = runtime;
    if (!built) await pinVersions();
    // In the order of their use: Python starts while the last ones are still coming.
    const compiling = download(runtime.wasm).then(compile);
    const stdlib = downloadAfter(runtime.wasm, runtime.stdlib);
    const game = built && downloadAfter(runtime.stdlib, built.game).then(bytesOf);
    const arrived = Promise.all([compiling, stdlib, game, loadLanguage(), built && needsAll() && this.#fetchRest()]);
    const loading = Promise.all([compiling, loadEngine(), importChecked(runtime.interpreter)]);
    const [wasm, engine] = await Promise.race([loading, arrived.then(() => loading)]);

    await withPatches(async (handOver) => {
      handOver(wasm, stdlib);
      const indexURL = absolute(runtime.checkout?.pyodide ?? "./");
      const packages = built ? { lockFileContents: built.lock } : {};
      this.interpreter = engine.loadPyodide({ indexURL, ...packages }).then(async (pyodide) => {
        this.#pyodide = pyodide;
        searchLibraryFirst(pyodide);
        if (game) pyodide.FS.writeFile(GAME, await game);
        await arrived;
        if (needsAll()) await this.loadRest();
        return pyodide;
      });
      await Promise.all([arrived.then(() => enter("starting")), this.interpreter, runInPyScript(engine)]);
    });
    // The game says that it is ready, and this is then ignored.
    if (isLoading()) throw new Error("the game did not take the page over");
  }
}

/** Gives the checkout's addresses the versions that `package.json` pins. */
async function pinVersions() {
  // `game/web/offline.py` reads what was used from this list, which has room for 250 files.
  performance.setResourceTimingBufferSize(2000);
  const { dependencies } = await (await download(runtime.checkout?.pins ?? "")).json();
  const text = JSON.stringify(runtime).replace(/npm\/([^"]+?)@\{version\}/g, (_, name) => `npm/${name}@${dependencies[name]}`);
  Object.assign(runtime, JSON.parse(text));
}

/** @returns {Promise<Engine>} */
async function loadEngine() {
  const { built, checkout } = runtime;
  if (!built) {
    const { loadPyodide } = await importChecked(`${checkout?.pyodide}pyodide.mjs`);
    return { loadPyodide, loadPyScript: () => importChecked(checkout?.pyscript ?? "") };
  }
  const response = await download(built.engine);
  // By its address, the browser keeps it compiled. As text, it is allowed by its hash, and its type is ours.
  if (response.headers.has(UNPACKED)) await import(absolute(built.engine));
  else {
    const script = Object.assign(document.createElement("script"), { type: "module", textContent: await response.text() });
    await new Promise((resolve, reject) => {
      addEventListener("demineur-engine", resolve, { once: true });
      addEventListener("error", () => reject(new LoadFailure("old")), { once: true });
      document.head.append(script);
    });
    script.remove();
  }
  return /** @type {any} */ (window).demineurEngine;
}

/**
 * A failed import does not say why. A download of the same file does, and mends a bad cached copy.
 * @param {string} url
 */
async function importChecked(url) {
  await download(url);
  return import(absolute(url)).catch((error) => Promise.reject(error instanceof TypeError ? new LoadFailure("type") : error));
}

/** @param {Response} response */
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/** @param {string} text */
export function adoptStyles(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** @param {Response} response */
async function compile(response) {
  // Only a file that comes typed can stream, and have its machine code kept.
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  const compiling = isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  // The bytes were checked, so what the browser cannot read is newer than it is.
  return compiling.catch((error) => Promise.reject(error instanceof WebAssembly.CompileError ? new LoadFailure("old") : error));
}

/** @param {Engine} engine */
async function runInPyScript(engine) {
  const { config, python } = runtime;
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: python });
  script.setAttribute("config", config);
  // The start awaits nothing, so it need not pay for an event loop and a stack of its own.
  script.setAttribute("async", "false");
  script.addEventListener("py:ready", () => enter("running"));
  const ran = new Promise((resolve) => script.addEventListener("py:done", resolve));
  document.body.append(script);
  spareMicroPython(config);
  const pyscript = await engine.loadPyScript();
  dropWorkerHook(pyscript);
  if (!pyscript.config.py) throw new LoadFailure("missing", config);
  await ran;
}
