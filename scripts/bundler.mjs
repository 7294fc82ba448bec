// The settings that every bundle shares.
import { build } from "esbuild";
import { Features, transform } from "lightningcss";

/**
 * One script or style sheet, with all that it imports.
 * @param {string} path
 * @returns {Promise<string>}
 */
export async function bundleAlone(path) {
  const { outputFiles } = await build({ ...settings, entryPoints: [path], format: "iife", write: false });
  const text = outputFiles[0]?.text ?? "";
  if (!path.endsWith(".css")) return text;
  // Browsers from before 2024 have no `light-dark()`.
  return transform({
    filename: path,
    code: Buffer.from(text),
    include: Features.LightDark,
    minify: true,
  }).code.toString();
}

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
    bundler.onLoad({ filter: /\.(css|ts)$/ }, async ({ path, suffix }) =>
      suffix === "?inline" ? { contents: await bundleAlone(path), loader: "text" } : undefined,
    );
  },
};

/** @satisfies {import("esbuild").BuildOptions} */
export const settings = {
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "eof",
  logLevel: "warning",
  plugins: [inline],
};
