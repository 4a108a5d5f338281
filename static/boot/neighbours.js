/** One Python for a post: an iframe that wakes plays on that of an iframe which woke before it. */

import { loadLanguage } from "./appearance.js";
import { advance, enter } from "./loading.js";
import { siblings } from "./owner.js";
import { attempt } from "./page.js";
import { checkRelease } from "./release.js";
import { adoptStyles } from "./runtime.js";

/** @typedef {import("./runtime.js").Loader} Loader */

/** @param {Window} iframe */
const loaderOf = (iframe) => /** @type {Loader} */ (/** @type {any} */ (iframe).demineurShell.loader);

/**
 * A sandboxed iframe can reach no other, and one of another release has another game.
 * @param {Loader} own
 */
export function findLender(own) {
  return siblings().find((iframe) => attempt(() => loaderOf(iframe).running && loaderOf(iframe).release === own.release));
}

/** Stands in for this iframe's own loader. */
export class BorrowedLoader {
  isLoaded = false;
  /** @type {Window} */
  #iframe;
  /** @type {Loader} */
  #lender;

  /** @param {Window} iframe */
  constructor(iframe) {
    [this.#iframe, this.#lender] = [iframe, loaderOf(iframe)];
  }

  /**
   * Rejects if the other iframe fails to start, or is taken out of the post first.
   * @param {() => boolean} needsAll
   */
  async waitForPython(needsAll) {
    const theirs = this.#iframe.document;
    const watcher = new MutationObserver(() => {
      if (theirs.querySelector("[data-loader=starting], [data-loader=running]")) enter("starting");
      else advance(/** @type {HTMLProgressElement} */ (theirs.getElementById("progress")).position);
    });
    watcher.observe(theirs, { subtree: true, attributeFilter: ["value", "data-loader"] });
    // Once the shared Python has every module, a hint can show here at once, so its styles must be here too.
    const takeRest = () => (needsAll() || this.#lender.isLoaded ? this.loadRest() : undefined);
    const ready = Promise.all([this.#lender.running, loadLanguage()]).then(takeRest);
    await Promise.race([ready, new Promise((_, reject) => this.#whenGone(reject))]).finally(() => watcher.disconnect());
    // The press that woke this iframe must be kept whole before Python reads it.
    await new Promise((resolve) => setTimeout(resolve));
  }

  play() {
    enter("running");
    this.#lender.takeOver?.(window);
    this.#whenGone(() => {
      // Python saves the game while it still can. It comes back asleep, as after any reload.
      dispatchEvent(new Event("pagehide"));
      setTimeout(() => location.reload());
    });
  }

  async loadRest() {
    await this.#lender.loadRest().catch(checkRelease);
    if (!this.isLoaded) adoptStyles(this.#lender.laterStyles);
    this.isLoaded = true;
  }

  /** @param {(reason?: unknown) => void} act */
  #whenGone(act) {
    this.#iframe.addEventListener("pagehide", ({ persisted }) => persisted || act());
  }
}
