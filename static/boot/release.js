/** Tells a page that is older than the site. With no service worker, its parts are gone for good. */

import { byId } from "./page.js";

/**
 * Offers the reload if a file is missing because the site has a newer release. Always rejects.
 * @param {any} failure
 * @returns {Promise<never>}
 */
export async function checkRelease(failure) {
  if (failure?.why === "missing") {
    const page = await fetch(location.href, { cache: "reload" }).then((response) => (response.ok ? response.text() : ""), () => "");
    if (page && !page.includes(byId("runtime").textContent ?? "")) byId("update").hidden = false;
  }
  throw failure;
}
