/** Prints a script or style sheet, bundled and minified: `node minify.js FILE [GLOBAL]`. */

import { build } from "esbuild";
import { targets } from "../compat/oldest.js";

const [entry, globalName] = process.argv.slice(2);
const isEngine = entry.endsWith("engine.js");

/** @type {import("esbuild").Plugin} Leaves out PyScript's plug-ins, of which we run none. */
const withoutUnused = {
  name: "without-unused",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ path, kind, importer }) => {
      // It imports its error plug-in even when told not to use it.
      const isUnused = kind === "dynamic-import" && importer.includes("node_modules") && path !== "./plugins/error.js";
      return isUnused ? { path, external: true } : undefined;
    });
  },
};

const { outputFiles } = await build({
  entryPoints: [entry],
  bundle: true,
  // The engine comes minified, and reads the names of its own classes.
  ...(isEngine ? { minifyWhitespace: true, logLevel: "error" } : { minify: true, target: targets }),
  write: false,
  format: globalName ? "iife" : entry.endsWith(".js") ? "esm" : undefined,
  globalName,
  define: globalName ? { "import.meta.url": '""' } : {},
  external: ["node:*", "ws", "*.woff2"],
  plugins: [withoutUnused],
  charset: "utf8",
});
for (const { text } of outputFiles ?? []) process.stdout.write(text.trim());
