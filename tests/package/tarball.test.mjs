import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { tryPackage } from "./consumer.mjs";

tryPackage((root) => {
  const name = execFileSync("npm", ["pack", "--silent", "--pack-destination", root], { encoding: "utf8" });
  return join(root, name.trim());
});
