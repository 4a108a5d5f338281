/** Chooses the language, and downloads what the page and Python need of it. English is built in. */

import { download } from "./downloads.js";
import { attempt, runtime, text } from "./page.js";
import { checkRelease } from "./release.js";

const { folder, offered } = runtime.languages;
export const ENGLISH = "en";
const TAGS = [ENGLISH, ...Object.keys(offered)];

/** @type {Map<string, any>} What each file held, once it has come. */
const contents = new Map();
/** @type {Record<string, string>} */
let words = {};

/** @param {string} english */
export const say = (english) => words[english] ?? english;

/** @param {unknown} tag */
const parse = (tag) => attempt(() => new Intl.Locale(text(tag).trim().replaceAll("_", "-")).maximize());

/**
 * @param {unknown} wanted
 * @param {boolean} inAnyScript
 */
function match(wanted, inAnyScript) {
  const { language, script, region } = parse(wanted) ?? {};
  const kin = TAGS.filter((tag) => parse(tag)?.language === language && (inAnyScript || parse(tag)?.script === script));
  return kin.find((tag) => parse(tag)?.region === region) ?? kin[0];
}

/**
 * Another variety of a language will do, as `pt-BR` for `pt-PT`. Another script is a last resort.
 * @param {unknown[]} chosen by the address or the player, which come before the browser
 * @returns {string}
 */
export function wantedLanguage(chosen) {
  const own = navigator.languages;
  for (const [tags, inAnyScript] of /** @type {const} */ ([[chosen, true], [own, false], [own, true]])) {
    for (const tag of tags) {
      const found = TAGS.includes(text(tag)) ? text(tag) : tag && tag !== "auto" && match(tag, inAnyScript);
      if (found) return String(found);
    }
  }
  return ENGLISH;
}

/**
 * @param {string} tag
 * @param {"page" | "catalogue"} part the page's own words, or Python's
 */
export const has = (tag, part) => tag === ENGLISH || contents.has(offered[tag][part]);

/**
 * @param {string} tag
 * @param {"page" | "catalogue"} part
 */
export async function load(tag, part) {
  if (has(tag, part)) return;
  const response = await download(folder + offered[tag][part]).catch(checkRelease);
  contents.set(offered[tag][part], await (part === "page" ? response.json() : response.arrayBuffer()));
}

const manifestLink = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
const englishManifest = manifestLink.href;

/** @param {string} tag one whose words have come */
export function speak(tag) {
  const { page, manifest } = offered[tag] ?? {};
  words = contents.get(page) ?? {};
  manifestLink.href = manifest ? folder + manifest : englishManifest;
}

/** The other side of `Languages` in `game/web/shell.py`. */
export const forPython = {
  names: JSON.stringify(Object.fromEntries(TAGS.map((tag) => [tag, offered[tag]?.name ?? "English"]))),
  /** @param {string} tag */
  localeOf: (tag) => navigator.languages.find((own) => match(own, false) === tag) ?? tag,
  /** @param {string} tag */
  catalogue: (tag) => contents.get(offered[tag].catalogue),
};
