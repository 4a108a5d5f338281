/** Unpacks Brotli, for the page and for the service worker. Few static hosts would send it. */

/** @typedef {(packed: ArrayBuffer) => Promise<ArrayBuffer | Uint8Array<ArrayBuffer>>} Unpack */

/** The service worker sets this header on a copy that it has unpacked. */
export const UNPACKED = "Demineur-Unpacked";

/**
 * @param {ArrayBuffer} packed
 * @param {string} format
 */
function decompress(packed, format) {
  const stream = new DecompressionStream(/** @type {CompressionFormat} */ (format));
  return new Response(new Response(packed).body?.pipeThrough(stream)).arrayBuffer();
}

/**
 * @param {() => Promise<ArrayBuffer>} fetchDecoder gzipped; only called where the browser has none
 * @returns {Promise<Unpack>}
 */
export async function findUnpacker(fetchDecoder) {
  try {
    new DecompressionStream(/** @type {CompressionFormat} */ ("brotli"));
    return (packed) => decompress(packed, "brotli");
  } catch {
    const [wasm, decoder] = await Promise.all([fetchDecoder(), import("./brotli.js")]);
    await decoder.start({ module_or_path: await decompress(wasm, "gzip") });
    return async (packed) => /** @type {Uint8Array<ArrayBuffer>} */ (decoder.decompress(new Uint8Array(packed)));
  }
}
