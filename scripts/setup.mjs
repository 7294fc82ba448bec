// Installs what the build needs, apart from Rust and Node.
import { existsSync } from "node:fs";
import { fail, output, run } from "./run.mjs";
import { unlessCurrent } from "./stamp.mjs";

const TARGET = "wasm32-unknown-unknown";

if (!output("cargo", "--version")) fail("Duelab needs Rust. Install it from https://rustup.rs, then try again.");

// When npm itself calls for the build, it has usually just installed the packages.
if (process.env.npm_lifecycle_event !== "prepare" || !existsSync("node_modules/esbuild")) {
  await unlessCurrent("node_modules/.duelab-stamp", ["package-lock.json"], () =>
    run(
      "npm",
      "ci",
      "--include=dev",
      "--ignore-scripts",
      "--dry-run=false",
      "--global=false",
      "--no-audit",
      "--no-fund",
    ),
  );
}
if (!existsSync(output("rustc", "--print", "target-libdir", "--target", TARGET)))
  run("rustup", "target", "add", TARGET);
