/**
 * All that is done to PyScript and Pyodide in the page, beyond their documented options.
 * `docs/runtime.md` lists each private interface, here and in the build, with what to check on an upgrade.
 */

/**
 * @param {any} owner
 * @param {string} name
 * @param {unknown} value
 * @returns {() => void} puts back what was there
 */
function lend(owner, name, value) {
  const before = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => void (before ? Object.defineProperty(owner, name, before) : delete owner[name]);
}

/**
 * @param {any} owner
 * @param {string} name
 * @returns {() => void} puts back what was there
 */
function hide(owner, name) {
  const giveBack = lend(owner, name, undefined);
  delete owner[name];
  return giveBack;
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
const emptyDatabase = {
  open: () =>
    answer({
      close() {},
      transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }),
    }),
};

/** PyScript wants a unique name from `crypto.randomUUID`, which plain-http pages lack. */
const uniqueName = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Runs the start with the page patched, and takes every patch off again, however it ends.
 * @param {(handOver: (wasm: WebAssembly.Module, stdlib: Promise<Response>) => void) => Promise<void>} start
 */
export async function withPatches(start) {
  const loans = [lend(window, "indexedDB", emptyDatabase)];
  // If Pyodide finds `Suspending`, it runs each task on a separate stack, where Chromium's memory sampler can crash the tab.
  loans.push(hide(WebAssembly, "Suspending"));
  if (!crypto.randomUUID) loans.push(lend(crypto, "randomUUID", uniqueName));
  /** @type {(error: unknown) => void} */
  let abort = () => {};
  const aborted = new Promise((_, reject) => (abort = reject));
  // Both start work that nobody awaits, and whose failure would leave the start hanging.
  const onRejection = (/** @type {PromiseRejectionEvent} */ event) => abort(event.reason);
  addEventListener("unhandledrejection", onRejection);

  /**
   * Pyodide takes no download that is already done, and hangs if its own fails.
   * @param {WebAssembly.Module} module
   * @param {Promise<Response>} stdlib
   */
  function handOver(module, stdlib) {
    const realFetch = fetch;
    /** @type {typeof fetch} */
    const fetchOurs = async (url, options) => {
      if (String(url).endsWith("/pyodide.asm.wasm")) return new Response();
      return String(url).endsWith("/python_stdlib.zip") ? new Promise((resolve) => stdlib.then(resolve, abort)) : realFetch(url, options);
    };
    /** @type {(response: unknown, imports: WebAssembly.Imports) => Promise<unknown>} */
    const instantiate = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports).catch(abort) });
    loans.push(lend(window, "fetch", fetchOurs), lend(WebAssembly, "instantiateStreaming", instantiate));
  }

  try {
    await Promise.race([start(handOver), aborted]);
  } finally {
    removeEventListener("unhandledrejection", onRejection);
    for (const giveBack of loans) giveBack();
  }
}

/**
 * Unless its MicroPython side is given the same list, PyScript asks for every plug-in, and the site has none.
 * @param {string} config
 */
export function spareMicroPython(config) {
  document.body.append(Object.assign(document.createElement("mpy-config"), { hidden: true, textContent: config }));
}

/**
 * PyScript would rebuild this hook with `Function`, which our policy forbids. We run no worker.
 * @param {any} pyscript
 */
export function dropWorkerHook(pyscript) {
  pyscript.hooks.worker.onBeforeRunAsync.clear();
}

/**
 * PyScript writes its Python sources to the working folder. A built library holds them already
 * compiled, so it must be searched first.
 * @param {any} pyodide
 */
export function searchLibraryFirst(pyodide) {
  const { path } = pyodide.pyimport("sys");
  path.push(path.shift());
}
