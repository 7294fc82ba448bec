import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { prose } from "./prose.mjs";

/** @param {string} path */
const read = (path) => readFileSync(`www/site/${path}`, "utf8");

/** Puts each page in the shell that they share. A page of prose holds both languages, and shows one. */
export function writePages() {
  const pages = new Map(readdirSync("www/site/pages").map((name) => [name, read(`pages/${name}`)]));
  for (const name of readdirSync("www/site/prose/en")) {
    const articles = ["en", "fr"].map(
      (lang) => `<article lang="${lang}">\n${prose(read(`prose/${lang}/${name}`))}</article>\n`,
    );
    const script = name.startsWith("lesson-") ? "lesson.js" : name === "learn.md" && "contents.js";
    pages.set(name.replace(/md$/, "html"), articles.join("") + (script ? `<script src="${script}"></script>\n` : ""));
  }
  for (const [name, body] of pages) {
    const page = read("shell.html")
      .replace(`<a href="${name.startsWith("lesson-") ? "learn.html" : name}"`, `$& aria-current="page"`)
      .replace("<!-- page -->", () => body);
    writeFileSync(`dist/site/${name}`, page);
  }
  for (const name of ["logo.svg", "frame.html"]) cpSync(`www/site/${name}`, `dist/site/${name}`);
}
