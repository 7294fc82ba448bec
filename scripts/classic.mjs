// Writes the site's scripts. The source asks for code with `import()`, but a module can't be loaded from file://, or
// from another origin without CORS. So esbuild splits the source into modules, and each becomes a classic script that
// hands its code to www/widgets/runtime/chunks.ts.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, transform } from "esbuild";
import { bundleAlone, settings } from "./bundler.mjs";

const CHUNKS = 'globalThis[Symbol.for("duelab.chunks")]';

/**
 * @typedef {object} Chunk
 * @property {string} name
 * @property {string} [source] the file that it is the entry point of
 * @property {string[]} imports
 * @property {string[]} lazyImports
 * @property {string} code
 */

/** @typedef {Map<string, Chunk>} Chunks */

/**
 * A chunk and all that it needs in order to run, itself last.
 * @param {Chunks} chunks
 * @param {string} name
 * @returns {string[]}
 */
export function withImports(chunks, name) {
  const imports = chunks.get(name)?.imports ?? [];
  return [...new Set([...imports.flatMap((imported) => withImports(chunks, imported)), name])];
}

/**
 * A host may serve a script in any encoding, and esbuild leaves regular expressions as they are.
 * @param {string} name
 * @param {string} code
 */
export function writeScript(name, code) {
  const escaped = (/** @type {string} */ letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(`dist/site/${name}`, code.replace(/[\u0080-\uffff]/g, escaped));
}

/**
 * @param {string[]} entryPoints
 * @returns {Promise<Chunks>}
 */
async function split(entryPoints) {
  const { outputFiles, metafile } = await build({
    ...settings,
    entryPoints,
    format: "esm",
    splitting: true,
    entryNames: "[name]-[hash]",
    outdir: "dist/site",
    write: false,
    metafile: true,
  });
  const chunks = outputFiles.map(({ path, text }) => {
    const name = basename(path);
    const { entryPoint, imports = [] } = metafile.outputs[`dist/site/${name}`] ?? {};
    const names = (/** @type {string} */ kind) =>
      imports.filter((imported) => imported.kind === kind).map((imported) => basename(imported.path));
    return {
      name,
      source: entryPoint,
      imports: names("import-statement"),
      lazyImports: names("dynamic-import"),
      code: text,
    };
  });
  return new Map(chunks.map((chunk) => [chunk.name, chunk]));
}

/**
 * Each `import()` lists all that it needs, so that the scripts are fetched side by side.
 * @param {Chunks} chunks
 * @param {Chunk} chunk
 */
async function definitionOf(chunks, { name, code, lazyImports }) {
  const linked = lazyImports.reduce(
    (code, lazy) =>
      code.replaceAll(`import("./${lazy}")`, `importChunks(${JSON.stringify(withImports(chunks, lazy))})`),
    code,
  );
  const { target, minify, legalComments } = settings;
  const body = await transform(linked, { format: "cjs", target, minify, legalComments });
  return `${CHUNKS}.define("${name}",(require,module,importChunks)=>{${body.code}});\n`;
}

/**
 * An entry point keeps its plain name, and carries the loader and all that it needs at once.
 * @param {string[]} entryPoints
 */
export async function writeClassicScripts(entryPoints) {
  const chunks = await split(entryPoints);
  const loader = await bundleAlone("www/widgets/runtime/chunks.ts");
  const definitions = new Map();
  for (const chunk of chunks.values()) definitions.set(chunk.name, await definitionOf(chunks, chunk));
  for (const { name, source = "" } of chunks.values()) {
    if (entryPoints.includes(source)) {
      const needed = withImports(chunks, name).map((needed) => definitions.get(needed));
      writeScript(`${basename(source, ".ts")}.js`, `${loader}${needed.join("")}${CHUNKS}.run("${name}");\n`);
    } else {
      writeScript(name, definitions.get(name));
    }
  }
  return chunks;
}
