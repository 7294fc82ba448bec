// Writes the site's scripts. A module can't be loaded from file://, or from another origin without CORS. So each chunk
// becomes a function, and classic scripts hand those functions to www/widgets/runtime/chunks.ts.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { transform } from "esbuild";
import { bundleAlone, settings } from "./bundler.mjs";
import { lazyImportsOf, split, withImports } from "./chunks.mjs";

/** @typedef {import("./chunks.mjs").Chunk} Chunk */

const LOADER = 'globalThis[Symbol.for("duelab.chunks")]';
const EMBED = "www/widgets/embed.ts";

/** In characters. A smaller chunk is not worth a request, and is copied into each file that needs it. */
const SMALLEST_SHARED = 15_000;

/**
 * A host may serve a script in any encoding, and esbuild leaves regular expressions as they are.
 * @param {string} name
 * @param {string} code
 */
export function writeScript(name, code) {
  const escaped = (/** @type {string} */ letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(`dist/site/${name}`, code.replace(/[\u0080-\uffff]/g, escaped));
}

/** Which chunks go in which file. */
export class Layout {
  /** @type {Map<string, Chunk[]>} */
  files = new Map();

  /** @param {Chunk[]} chunks */
  constructor(chunks) {
    const embed = /** @type {Chunk} */ (chunks.find(({ source }) => source === EMBED));
    this.widgets = lazyImportsOf(embed);
    // Every page has embed.js, and runs it before it asks for anything.
    this.carried = withImports(embed);
    this.runtime = chunks.filter((chunk) => this.widgets.every((widget) => withImports(widget).includes(chunk)));
    // The files of two builds never have the same name, so a cache can't mix them.
    const names = chunks.map(({ name }) => name).join();
    this.build = createHash("sha256").update(names).digest("hex").slice(0, 6);
  }

  /**
   * The files to fetch, side by side, before a chunk can run.
   * @param {Chunk} entry
   */
  filesFor(entry) {
    const needed = withImports(entry).filter((chunk) => !this.carried.includes(chunk));
    const own = needed.filter((chunk) => !this.runtime.includes(chunk));
    const large = own.filter((chunk) => chunk !== entry && chunk.code.length >= SMALLEST_SHARED);
    const runtime = this.runtime.filter((chunk) => !this.carried.includes(chunk));
    return [
      ...(own.length < needed.length ? [this.#file("runtime.js", runtime)] : []),
      ...large.map((chunk) => this.#file(`shared-${chunk.name}`, [chunk])),
      this.#file(
        entry.name,
        own.filter((chunk) => !large.includes(chunk)),
      ),
    ];
  }

  /**
   * @param {string} name
   * @param {Chunk[]} chunks
   */
  #file(name, chunks) {
    const file = name.replace(/\.js$/, `-${this.build}.js`).toLowerCase();
    this.files.set(file, chunks);
    return file;
  }
}

/**
 * @param {Chunk} chunk
 * @param {Layout} layout
 */
async function definitionOf({ name, code, lazyImports }, layout) {
  let linked = code;
  for (const lazy of lazyImports) {
    const files = JSON.stringify(layout.filesFor(lazy));
    linked = linked.replaceAll(`import("./${lazy.name}")`, `importChunk("${lazy.name}",${files})`);
  }
  const { target, minify, legalComments } = settings;
  const body = await transform(linked, { format: "cjs", target, minify, legalComments });
  return `${LOADER}.define("${name}",(require,module,importChunk)=>{${body.code}});\n`;
}

/**
 * An entry point keeps its plain name, and carries the loader and all that it needs at once.
 * @param {string[]} otherEntryPoints those beside embed.js
 */
export async function writeClassicScripts(otherEntryPoints) {
  const entryPoints = [EMBED, ...otherEntryPoints];
  const chunks = await split(entryPoints);
  const layout = new Layout(chunks);
  const loader = await bundleAlone("www/widgets/runtime/chunks.ts");
  const definitions = new Map();
  for (const chunk of chunks) definitions.set(chunk, await definitionOf(chunk, layout));
  const define = (/** @type {Chunk[]} */ some) => some.map((chunk) => definitions.get(chunk)).join("");
  for (const [file, held] of layout.files) writeScript(file, `${define(held)}${LOADER}.markLoaded("${file}");\n`);
  for (const entry of chunks.filter(({ source }) => entryPoints.includes(source))) {
    const script = `${loader}${define(withImports(entry))}${LOADER}.run("${entry.name}");\n`;
    writeScript(`${basename(entry.source, ".ts")}.js`, script);
  }
  return layout;
}
