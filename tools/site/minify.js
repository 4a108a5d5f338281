/** Prints a script or style sheet, bundled and minified: `node minify.js FILE`. */

import { buildSync } from "esbuild";

const entry = process.argv[2];
const { outputFiles } = buildSync({
  entryPoints: [entry],
  bundle: true,
  minify: true,
  write: false,
  format: entry.endsWith(".js") ? "esm" : undefined,
  charset: "utf8",
});
process.stdout.write(outputFiles[0].text.trim());
