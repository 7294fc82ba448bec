// Writes dist/site (static, classic scripts) and dist/lib (the npm package).
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { writePages } from "./pages.mjs";
import { fail, run } from "./run.mjs";
import { buildWasm } from "./wasm.mjs";

/** In bytes, gzipped: what a page loads before the first interaction. */
const BUDGETS = [
  { files: ["embed.js"], most: 4_000 },
  ...["duel.js", "automata.js", "games.js", "rating.js", "diplomacy.js"].map((script) => ({
    files: ["embed.js", script],
    most: 200_000,
  })),
];

/** @type {import("esbuild").BuildOptions} */
const shared = { bundle: true, minify: true, target: "es2022", legalComments: "eof", logLevel: "warning" };

/**
 * `import text from "inline:./file"` gives that file, bundled, as a string: style sheets, and the worker's script.
 * @type {import("esbuild").Plugin}
 */
const inline = {
  name: "inline",
  setup(bundler) {
    bundler.onResolve({ filter: /^inline:/ }, async ({ path, resolveDir, kind }) => {
      const { path: file, errors } = await bundler.resolve(path.slice("inline:".length), { resolveDir, kind });
      return { path: file, errors, suffix: "?inline" };
    });
    bundler.onLoad({ filter: /\.(css|ts)$/ }, async ({ path, suffix }) => {
      if (suffix !== "?inline") return undefined;
      const { outputFiles } = await build({ ...shared, entryPoints: [path], format: "iife", write: false });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

await buildWasm();
rmSync("dist", { recursive: true, force: true });
await build({
  ...shared,
  plugins: [inline],
  format: "iife",
  outdir: "dist/site",
  entryPoints: [
    { in: "www/widgets/embed.ts", out: "embed" },
    { in: "www/widgets/duel/lab.ts", out: "duel" },
    { in: "www/widgets/strategy/automata.ts", out: "automata" },
    { in: "www/widgets/strategy/games.ts", out: "games" },
    { in: "www/widgets/rating/lab.ts", out: "rating" },
    { in: "www/widgets/diplomacy/lab.ts", out: "diplomacy" },
    { in: "www/widgets/parts/minimax.ts", out: "minimax" },
    { in: "www/widgets/parts/roster.ts", out: "roster" },
    { in: "www/widgets/parts/workbook.ts", out: "workbook" },
    { in: "www/widgets/parts/share.tsx", out: "share" },
    { in: "www/site/view.ts", out: "view" },
    { in: "www/site/lesson/lesson.ts", out: "lesson" },
    { in: "www/site/site.ts", out: "site" },
    { in: "www/site/site.css", out: "site" },
  ],
});
// esbuild leaves regular expressions as they are, and a host may serve a script in any encoding.
for (const name of readdirSync("dist/site").filter((name) => name.endsWith(".js"))) {
  const escaped = (/** @type {string} */ letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(`dist/site/${name}`, readFileSync(`dist/site/${name}`, "utf8").replace(/[\u0080-\uffff]/g, escaped));
}
writePages();
await build({
  ...shared,
  minify: false,
  plugins: [inline],
  format: "esm",
  outdir: "dist/lib",
  entryPoints: [
    "www/api/duel.ts",
    "www/api/strategy.ts",
    "www/api/rating.ts",
    "www/api/diplomacy.ts",
    "www/api/widgets.ts",
  ],
  splitting: true,
  chunkNames: "parts/[name]-[hash]",
});
run("npx", "tsc", "--project", "tsconfig.lib.json");
writeFileSync("dist/lib/types/api/widgets.d.ts", "export {};\n");

for (const { files, most } of BUDGETS) {
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/site/${file}`)).length, 0);
  const line = `${files.join(" + ")}: ${(size / 1000).toFixed(1)} kB gzipped, of ${most / 1000} allowed`;
  if (size > most) fail(line);
  console.log(line);
}
