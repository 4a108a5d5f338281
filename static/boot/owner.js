/** Whose games these are: the page's, or those of one embed in one post. */

import { attempt, embedded, parameters, SCENE_PARAMETERS } from "./page.js";

const TRACKING = /^(utm_|mc_|_ga|_gl|ref$|igshid$|.*clid$)/;

/** @param {URLSearchParams} query */
const choiceOf = (query) => `${query.get("board") ?? ""}/${query.get("mode") ?? ""}${query.get("level") ?? ""}`;

export const choice = choiceOf(parameters);

/**
 * Embeds with different ids, boards or links keep separate saves. A link ends with its checksum.
 * @param {Location} address
 */
function signature({ search, hash }) {
  const query = new URLSearchParams(search);
  const position = SCENE_PARAMETERS.map((name) => query.get(name)?.slice(0, 500) ?? "").join("");
  return [query.get("id")?.slice(0, 200) ?? "", choiceOf(query), hash.slice(-6) + position].join(":");
}

/** The post, as `<demineur-game>` names it, or as far as the browser tells: often its origin alone. */
function post() {
  if (parameters.has("post")) return parameters.get("post")?.slice(0, 200);
  const url = attempt(() => new URL(document.referrer));
  const query = [...(url?.searchParams ?? [])].filter(([name]) => !TRACKING.test(name));
  return url ? `${url.origin}${url.pathname}?${new URLSearchParams(query)}`.slice(0, 500) : "";
}

/** @returns {Window[]} the post's iframes, of which only those of our own origin can be read */
export const siblings = () => Array.from({ length: embedded ? parent.length : 0 }, (_, index) => parent[index]);

/** Embeds that look alike are told apart by their order, in which other iframes do not count. */
export function findOwner() {
  if (!embedded) return "page";
  const [iframes, own] = [siblings(), signature(location)];
  const before = iframes.slice(0, Math.max(iframes.indexOf(window), 0));
  const twins = before.filter((iframe) => attempt(() => signature(iframe.location)) === own);
  return `frame:${own}:${twins.length}:${post()}`;
}

export function placeInPost() {
  const choices = siblings().map((iframe) => attempt(() => iframe.location.search && choiceOf(new URLSearchParams(iframe.location.search))));
  const index = siblings().indexOf(window);
  return JSON.stringify(index < 0 ? null : [index, choices]);
}
