import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

/**
 * Does `work` unless the file `stamp` shows that it was last done with these same `inputs`.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void | Promise<void>} work
 */
export async function unlessCurrent(stamp, inputs, work) {
  const hash = inputs
    .reduce((hash, file) => hash.update(file).update(readFileSync(file)), createHash("sha256"))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  await work();
  writeFileSync(stamp, hash);
}
