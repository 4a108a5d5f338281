/** Asks the browser to keep the player's records, and tells whether it may still erase them. */

import { attempt } from "./page.js";

/** @returns {Promise<boolean>} whether they go after seven days of browsing without a visit */
export async function askToPersist() {
  const agent = navigator.userAgent;
  // Firefox would put a question to the player, and erases a site only when the disk is full.
  if (/Gecko\/\d/.test(agent)) return false;
  const isKept = await attempt(() => navigator.storage.persist().catch(() => false));
  const isSafari = /AppleWebKit/.test(agent) && !/Chrome\/|Android/.test(agent);
  const isInstalled = matchMedia("(display-mode: standalone)").matches || Boolean(/** @type {any} */ (navigator).standalone);
  return isSafari && !isInstalled && !isKept;
}
