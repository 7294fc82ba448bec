import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { output, run } from "./run.mjs";
import { unlessCurrent } from "./stamp.mjs";

/** The features of `crate/wasm`. */
const MODULES = ["duel", "roster", "optimize", "automata", "games", "minimax", "rating", "diplomacy"];
const FOLDER = "www/generated";
const TARGET = "wasm32-unknown-unknown";
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/** @param {string} name */
async function buildModule(name) {
  const built = join(
    JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1")).target_directory,
    TARGET,
  );
  const wasm = `${FOLDER}/${name}_bg.wasm`;
  run(
    "cargo",
    "build",
    "--locked",
    "--profile=wasm",
    `--target=${TARGET}`,
    "--package=duelab-wasm",
    "--no-default-features",
    `--features=${name}`,
  );
  run(
    "cargo",
    "run",
    "--locked",
    "--profile=tool",
    "--package=duelab-bindgen",
    "--",
    join(built, "wasm/duelab_wasm.wasm"),
    name,
    FOLDER,
  );
  run(
    "node",
    "node_modules/binaryen/bin/wasm-opt",
    "-Os",
    "--low-memory-unused",
    "--zero-filled-memory",
    ...FEATURES.map((feature) => `--enable-${feature}`),
    wasm,
    "-o",
    wasm,
  );
  const packed = Buffer.from(await gzipAsync(readFileSync(wasm), { numiterations: 5 })).toString("base64");
  writeFileSync(`${FOLDER}/${name}-packed.ts`, `export const packed: string = "${packed}";\n`);
  for (const leftover of [wasm, `${wasm}.d.ts`]) rmSync(leftover);
}

/** Writes each module's glue, types and packed wasm, unless the Rust code is unchanged. */
export function buildWasm() {
  const crates = readdirSync("crate", { recursive: true, encoding: "utf8" }).filter((file) =>
    /(\bsrc\b.*\.rs|\.toml)$/.test(file),
  );
  const inputs = [
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    "scripts/wasm.mjs",
    ...crates.sort().map((file) => join("crate", file)),
  ];
  return unlessCurrent(`${FOLDER}/.stamp`, inputs, async () => {
    for (const name of MODULES) await buildModule(name);
  });
}
