/** Installs the service worker, and lets a new release in between games. */

import { attempt, byId, embedded, root } from "./page.js";
import { isOutdated } from "./release.js";

/** @param {import("./runtime.js").Loader} loader */
export async function keepOffline(loader) {
  const workers = attempt(() => navigator.serviceWorker);
  // Under another site, an embed has storage of its own: each blog would hold a whole copy of the game.
  if (embedded && !workers?.controller) return;
  const registration = await workers?.register("sw.js").catch(() => undefined);
  if (!workers || !registration) return;

  // The checkout has no list of its files, so the page reports them.
  if (!loader.isBuilt) {
    const used = performance.getEntriesByType("resource").map((entry) => entry.name);
    (await workers.ready).active?.postMessage({ used });
  }

  // Only the languages that are used are kept, by this release and by one that is on its way.
  const keepLanguage = async () => {
    await workers.ready;
    for (const worker of [registration.active, registration.waiting, registration.installing]) worker?.postMessage({ language: root.lang });
  };
  new MutationObserver(keepLanguage).observe(root, { attributeFilter: ["lang"] });
  keepLanguage();

  const grid = byId("grid");
  let updated = false;
  function offerUpdate() {
    // Behind Learn or the editor, a game may be waiting.
    const betweenGames = grid.dataset.status !== "playing" && root.dataset.view === "play";
    if (betweenGames && registration?.active) registration.waiting?.postMessage({ takeOver: true });
    byId("update").hidden = !isOutdated && (!(updated && betweenGames) || embedded);
  }

  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    [updated, controlled] = [controlled, true];
    offerUpdate();
  });
  const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  new MutationObserver(offerUpdate).observe(root, { subtree: true, attributeFilter: ["data-status", "data-view"] });
  watch();
  offerUpdate();
}
