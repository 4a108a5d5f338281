/** Fetches the large files all at once, and shows how far they are. */

import { failWith } from "./failure.js";
import { attempt, byId } from "./page.js";

/** The rest of the bar stands for Python's own start. */
const DOWNLOAD_SHARE = 90;

/** @param {string} url */
export const absolute = (url) => new URL(url, location.href).href;

/** @param {string} url */
export async function fetchWhole(url) {
  const response = await fetch(url);
  if (!response.ok) throw new TypeError(`${url}: ${response.status}`);
  return response;
}

/**
 * @param {Record<string, number>} sizes
 * @returns {Map<string, Promise<Response>>}
 */
export function download(sizes) {
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  // From the offline copy there is no wait to show, and counting would only slow the start.
  const isKept = attempt(() => navigator.serviceWorker.controller);
  if (isKept) progress.value = DOWNLOAD_SHARE;

  /** @param {Response} response */
  async function count(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      received += chunk.value.length;
      progress.value = Math.floor(DOWNLOAD_SHARE * Math.min(received / total, 1));
    }
  }

  /** @param {string} url */
  async function start(url) {
    const response = await fetchWhole(url);
    if (!isKept) count(response.clone()).catch(failWith);
    if (!url.endsWith(".pack")) return response;
    const unpacked = response.body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(await new Response(unpacked).arrayBuffer());
  }

  const responses = new Map(Object.keys(sizes).map((url) => [absolute(url), start(url)]));
  for (const response of responses.values()) response.catch(failWith);
  return responses;
}
