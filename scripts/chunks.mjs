// Splits the source where it calls `import()`, and wherever two parts share code.
import { basename } from "node:path";
import { build } from "esbuild";
import { settings } from "./bundler.mjs";

/**
 * @typedef {object} Chunk
 * @property {string} name
 * @property {string} source the file that it is the entry point of, if any
 * @property {Chunk[]} imports
 * @property {Chunk[]} lazyImports
 * @property {string} code a module
 */

/**
 * A chunk and all that it needs in order to run.
 * @param {Chunk} chunk
 * @returns {Chunk[]}
 */
export const withImports = (chunk) => [...new Set([...chunk.imports.flatMap(withImports), chunk])];

/**
 * What may be asked for once a chunk runs.
 * @param {Chunk} chunk
 */
export const lazyImportsOf = (chunk) => withImports(chunk).flatMap(({ lazyImports }) => lazyImports);

/**
 * @param {string[]} entryPoints
 * @returns {Promise<Chunk[]>}
 */
export async function split(entryPoints) {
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
  const outputOf = (/** @type {string} */ name) => metafile.outputs[`dist/site/${name}`];
  /** @type {Chunk[]} */
  const chunks = outputFiles.map(({ path, text }) => {
    const name = basename(path);
    return { name, source: outputOf(name)?.entryPoint ?? "", imports: [], lazyImports: [], code: text };
  });
  for (const chunk of chunks) {
    for (const { path, kind } of outputOf(chunk.name)?.imports ?? []) {
      const list = kind === "dynamic-import" ? chunk.lazyImports : chunk.imports;
      list.push(...chunks.filter(({ name }) => name === basename(path)));
    }
  }
  return chunks;
}
