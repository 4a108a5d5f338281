/** Fetches the large files, checks and unpacks them, and says which fault kept one away. */

import { findUnpacker, UNPACKED } from "../unpack.js";
import { advance, LoadFailure } from "./loading.js";
import { attempt, runtime } from "./page.js";

/** The next file is asked for this early, so that the line does not stand idle between two. */
const LEAD_BYTES = 100_000;

const isControlled = () => attempt(() => navigator.serviceWorker.controller);

/** @param {string} url */
export const absolute = (url) => new URL(url, location.href).href;

/** @param {string} url */
const nameOf = (url) => url.slice(url.lastIndexOf("/") + 1);

/** @param {string} url */
const sizeOf = (url) => runtime.sizes[nameOf(url)] ?? 0;

/**
 * A built file has the start of its SHA-256 in its name. Plain http has only its length to go by.
 * @param {string} url
 * @param {ArrayBuffer} bytes
 */
async function isWhole(url, bytes) {
  const wanted = /^(?:assets|languages)\/.+[-.](\w{10})\./.exec(url)?.[1];
  if (!wanted) return true;
  if (!crypto.subtle) return [0, bytes.byteLength].includes(sizeOf(url));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(wanted);
}

/** @type {Map<string, number>} The bytes that have come of each file that was asked for. */
const received = new Map();
/** @type {Map<string, () => void>} What waits for a file to have nearly come. */
const followers = new Map();
/** @type {Promise<import("../unpack.js").Unpack> | undefined} */
let unpacker;

/**
 * A fault may be the HTTP cache's, which would repeat it, so each file is tried again past that.
 * @param {string} url
 * @returns {Promise<Response>} unpacked
 */
export async function download(url) {
  const [response, unpack] = await Promise.all([
    fetchChecked(url, "default").catch(() => fetchChecked(url, "reload")),
    // A page that has a service worker seldom needs it.
    url.endsWith(".pack") && !isControlled() ? loadUnpacker() : undefined,
  ]);
  if (!url.endsWith(".pack") || response.headers.has(UNPACKED)) return response;
  return new Response(await (unpack ?? (await loadUnpacker()))(await response.arrayBuffer()));
}

/**
 * Like `download`, but leaves the line to an earlier file first, which is then put to use meanwhile.
 * @param {string} earlier must have been asked for in the same task
 * @param {string} url
 */
export async function downloadAfter(earlier, url) {
  count(url, 0);
  if (!isControlled()) await new Promise((resolve) => followers.set(earlier, () => resolve(url)));
  return download(url);
}

function loadUnpacker() {
  unpacker ??= findUnpacker(async () => (await download(runtime.built?.decoder ?? "")).arrayBuffer());
  return unpacker.catch((error) => {
    unpacker = undefined;
    throw error;
  });
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 */
async function fetchChecked(url, cache) {
  const lost = () => Promise.reject(new LoadFailure("network", nameOf(url)));
  count(url, 0);
  const response = await fetch(url, { cache }).catch(lost);
  if (!response.ok) throw new LoadFailure("missing", `${nameOf(url)}: ${response.status}`);
  if (response.headers.has(UNPACKED)) {
    count(url, sizeOf(url));
    return response;
  }
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  const chunks = [];
  for (let length = 0, chunk; !(chunk = await reader.read().catch(lost)).done; ) {
    chunks.push(chunk.value);
    count(url, (length += chunk.value.length));
  }
  const bytes = await new Blob(chunks).arrayBuffer();
  if (!(await isWhole(url, bytes))) throw new LoadFailure("damaged", nameOf(url));
  followers.get(url)?.();
  return new Response(bytes);
}

/**
 * @param {string} url
 * @param {number} length
 */
function count(url, length) {
  received.set(url, length);
  if (length && length + LEAD_BYTES >= sizeOf(url)) followers.get(url)?.();
  let [come, total] = [0, 1];
  for (const [name, bytes] of received) [come, total] = [come + Math.min(bytes, sizeOf(name)), total + sizeOf(name)];
  advance(come / total);
}
