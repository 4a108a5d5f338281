/** The oldest browsers that the game supports, from `package.json`. */

import { readFileSync } from "node:fs";

/** @type {Record<string, string>} */
export const oldest = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).oldestBrowsers;

/** As esbuild names them. */
export const targets = Object.entries(oldest).map(([browser, version]) => browser + version);
