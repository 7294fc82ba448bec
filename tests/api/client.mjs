import { build } from "esbuild";
import { settings } from "../../scripts/bundler.mjs";

/** A client that the package keeps to itself. */
export async function importClient(name) {
  const { outputFiles } = await build({
    ...settings,
    entryPoints: [`www/engine/${name}.ts`],
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`);
}
