// Builds the wasm modules, and writes their glue, their types and their packed bytes into www/generated.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { output, run, runAsync } from "./run.mjs";
import { unlessCurrent } from "./stamp.mjs";

const MODULES = readdirSync("crate/wasm/src/bin").map((file) => basename(file, ".rs"));

const FOLDER = "www/generated";
const TARGET = "wasm32-unknown-unknown";
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/**
 * @param {string} name
 * @param {string} compiled
 * @param {string} bindgen
 */
async function pack(name, compiled, bindgen) {
  const wasm = `${FOLDER}/${name}_bg.wasm`;
  const flags = ["-Os", "--low-memory-unused", "--zero-filled-memory", ...FEATURES.map((name) => `--enable-${name}`)];
  await runAsync(bindgen, "glue", FOLDER, name, compiled);
  await runAsync("node", "node_modules/binaryen/bin/wasm-opt", ...flags, wasm, "-o", wasm);
  const packed = Buffer.from(await gzipAsync(readFileSync(wasm), { numiterations: 1 })).toString("base64");
  writeFileSync(`${FOLDER}/${name}-packed.ts`, `export const packed: string = "${packed}";\n`);
  for (const leftover of [wasm, `${wasm}.d.ts`]) rmSync(leftover);
}

/**
 * Brings the `wanted` modules up to date, and builds any that was never built. Every step skips what is unchanged.
 * @param {string[]} wanted
 */
export async function buildWasm(wanted = MODULES) {
  const modules = MODULES.filter((name) => wanted.includes(name) || !existsSync(`${FOLDER}/${name}-packed.ts`));
  const targetFolder = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1")).target_directory;
  const bindgen = join(targetFolder, "tool", "duelab-bindgen");
  const binaries = modules.map((name) => `--bin=${name}`);
  run("cargo", "build", "--locked", "--profile=tool", "--package=duelab-bindgen");
  mkdirSync(FOLDER, { recursive: true });
  run(bindgen, "types", FOLDER);
  run("cargo", "build", "--locked", "--profile=wasm", `--target=${TARGET}`, "--package=duelab-wasm", ...binaries);

  const waiting = [...modules];
  const packWaiting = async () => {
    for (let name = waiting.pop(); name !== undefined; name = waiting.pop()) {
      const module = name;
      const compiled = join(targetFolder, TARGET, "wasm", `${module}.wasm`);
      const inputs = [compiled, "scripts/wasm.mjs", "crate/bindgen/src/glue.rs"];
      await unlessCurrent(`${FOLDER}/.${module}-stamp`, inputs, () => pack(module, compiled, bindgen));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, packWaiting));
}
