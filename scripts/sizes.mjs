// Checks what a page must load before a widget gives its first answer.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { withImports } from "./classic.mjs";
import { fail } from "./run.mjs";

/** In bytes, gzipped. */
const MOST_FOR_EMBED = 4_000;
const MOST_FOR_A_WIDGET = 300_000;

/** @param {string[]} files */
const weigh = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/site/${file}`)).length, 0);

/**
 * @param {string} subject
 * @param {string[]} files
 * @param {number} most
 */
function check(subject, files, most) {
  const size = weigh(files);
  const line = `${subject}: ${(size / 1000).toFixed(1)} kB gzipped, of ${most / 1000} allowed`;
  if (size > most) fail(line);
  console.log(line);
}

/** @param {import("./classic.mjs").Chunks} chunks */
export function checkSizes(chunks) {
  const embed = [...chunks.values()].find(({ source }) => source === "www/widgets/embed.ts");
  const carried = withImports(chunks, embed?.name ?? "");
  const lazyImportsOf = (/** @type {string[]} */ names) => names.flatMap((name) => chunks.get(name)?.lazyImports ?? []);
  const sourceOf = (/** @type {string} */ name) => chunks.get(name)?.source ?? "";
  check("embed.js", ["embed.js"], MOST_FOR_EMBED);
  for (const widget of lazyImportsOf(carried)) {
    const code = withImports(chunks, widget);
    // French is the longer of the two languages.
    const words = lazyImportsOf(code).filter((name) => sourceOf(name).startsWith("www/locales/fr/"));
    const needed = new Set([...code, ...words.flatMap((name) => withImports(chunks, name))]);
    check(sourceOf(widget), ["embed.js", ...[...needed].filter((name) => !carried.includes(name))], MOST_FOR_A_WIDGET);
  }
}
