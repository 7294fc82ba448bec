// Writes dist/site (static, classic scripts) and dist/lib (the npm package). Given labs, it rebuilds only their wasm.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleAlone, settings } from "./bundler.mjs";
import { writeClassicScripts, writeScript } from "./classic.mjs";
import { chosenLabs } from "./labs.mjs";
import { writePages } from "./pages.mjs";
import { run } from "./run.mjs";
import { checkSizes } from "./sizes.mjs";
import { buildWasm } from "./wasm.mjs";

const ENTRY_POINTS = ["duel", "dice", "strategy", "rating", "diplomacy", "widgets"];

async function buildSite() {
  mkdirSync("dist/site", { recursive: true });
  const layout = await writeClassicScripts([
    "www/site/home.ts",
    "www/site/view.ts",
    "www/site/homework.ts",
    "www/site/lesson/contents.ts",
    "www/site/lesson/lesson.ts",
  ]);
  writeScript("site.js", await bundleAlone("www/site/site.ts"));
  writeFileSync("dist/site/site.css", await bundleAlone("www/site/site.css"));
  writePages();
  checkSizes(layout);
}

async function buildPackage() {
  await build({
    ...settings,
    minify: false,
    format: "esm",
    outdir: "dist/lib",
    entryPoints: ENTRY_POINTS.map((name) => `www/api/${name}.ts`),
    splitting: true,
    chunkNames: "parts/[name]-[hash]",
  });
  run("npx", "tsc", "--project", "tsconfig.lib.json");
  writeFileSync("dist/lib/types/api/widgets.d.ts", "export {};\n");
}

await buildWasm(chosenLabs()?.flatMap(({ modules }) => modules));
rmSync("dist", { recursive: true, force: true });
await buildSite();
await buildPackage();
