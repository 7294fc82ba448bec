// Builds for `npm pack` and for an install from git. It prints to stderr, since programs read npm's own output.
import { spawnSync } from "node:child_process";

for (const script of ["scripts/setup.mjs", "scripts/build.mjs"]) {
  const { status } = spawnSync(process.execPath, [script], { stdio: ["inherit", 2, 2] });
  if (status !== 0) process.exit(1);
}
