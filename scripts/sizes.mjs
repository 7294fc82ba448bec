// Checks what a page must load before a widget gives its first answer.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { lazyImportsOf } from "./chunks.mjs";
import { fail } from "./run.mjs";

/** In bytes, gzipped. */
const MOST_FOR_EMBED = 4_000;
const MOST_FOR_A_WIDGET = 300_000;
/** These widgets need the language of formulas and its evaluators to show any roster. */
const MOST_FOR_A_DUEL_WIDGET = 490_000;
/** This one needs the readers of every kind of log, since its tag may name any. */
const MOST_FOR_RATINGS = 395_000;

/** These two need exact arithmetic, and the readers of every kind of game. */
const MOST_FOR_GAMES = 310_000;

/** @param {string} source */
function limitOf(source) {
  if (/^www\/widgets\/strategy\/(matrix|tree)\//.test(source)) return MOST_FOR_GAMES;
  if (source.startsWith("www/widgets/duel/")) return MOST_FOR_A_DUEL_WIDGET;
  return source.startsWith("www/widgets/rating/ratings/") ? MOST_FOR_RATINGS : MOST_FOR_A_WIDGET;
}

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

/** @param {import("./classic.mjs").Layout} layout */
export function checkSizes(layout) {
  check("embed.js", ["embed.js"], MOST_FOR_EMBED);
  for (const widget of layout.widgets) {
    // French is the longer of the two languages.
    const words = lazyImportsOf(widget).filter(({ source }) => source.startsWith("www/locales/fr/"));
    const files = new Set([widget, ...words].flatMap((chunk) => layout.filesFor(chunk)));
    check(`${dirname(widget.source)} (${files.size} files)`, ["embed.js", ...files], limitOf(widget.source));
  }
}
