/** Language, theme and the other settings that must hold from the first paint. */

import { all, embedded, parameters, root } from "./page.js";

/**
 * @param {string[]} allowed
 * @param {unknown[]} candidates
 */
function firstOf(allowed, candidates) {
  return candidates.map((value) => String(value).toLowerCase()).find((value) => allowed.includes(value));
}

/** @param {string} language */
function translate(language) {
  root.lang = language;
  for (const element of all("[data-fr]")) {
    element.dataset.en ??= element.textContent ?? "";
    element.textContent = element.dataset[language] ?? "";
  }
  for (const element of all("[data-fr-label]")) {
    element.dataset.enLabel ??= element.ariaLabel ?? "";
    element.ariaLabel = element.dataset[`${language}Label`] ?? "";
  }
  for (const button of all("button.icon")) button.title = button.textContent ?? "";
}

/**
 * The address comes first, then the player's choice, then the browser.
 * @param {Record<string, unknown>} settings
 * @returns {string} the language shown
 */
export function dress(settings) {
  const tags = [parameters.get("lang"), settings.language, ...navigator.languages];
  translate(firstOf(["en", "fr"], tags.map((tag) => String(tag).split("-")[0])) ?? "en");
  root.dataset.theme = firstOf(["light", "dark"], [parameters.get("theme"), settings.theme]) ?? "auto";
  root.dataset.animation = String(settings.animation !== false);
  root.dataset.clock = String(settings.clock !== false);
  // A frame's height was chosen by its host, for cells of the usual size.
  const cell = embedded ? 0 : Number(settings.cell_size);
  root.style.setProperty("--chosen-cell", cell >= 24 ? `${cell}px` : "");
  return root.lang;
}
