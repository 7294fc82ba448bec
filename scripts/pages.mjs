import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

/** Puts each page of the playground in the shell that they share. */
export function writePages() {
  const shell = readFileSync("www/site/shell.html", "utf8");
  for (const name of readdirSync("www/site/pages")) {
    const page = shell
      .replace(`<a href="${name}"`, `$& aria-current="page"`)
      .replace("<!-- page -->", () => readFileSync(`www/site/pages/${name}`, "utf8"));
    writeFileSync(`dist/site/${name}`, page);
  }
  cpSync("www/site/logo.svg", "dist/site/logo.svg");
}
