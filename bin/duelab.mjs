#!/usr/bin/env node
// Serves the playground. It has no dependency, since the package has none.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { parseArgs } from "node:util";

const SITE = new URL("../dist/site/", import.meta.url);
const FIRST_PORT = 8000;

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const t = /^fr/i.test(Intl.DateTimeFormat().resolvedOptions().locale)
  ? {
      usage:
        "Usage : duelab [--port NUMÉRO] [--host ADRESSE]\nAvec --host 0.0.0.0, les autres machines du réseau y ont accès.",
      ready: "Duelab est à l’adresse",
      failed: "Duelab ne peut pas écouter sur",
      missing: "Page introuvable.",
    }
  : {
      usage:
        "Usage: duelab [--port NUMBER] [--host ADDRESS]\nWith --host 0.0.0.0, the other machines of the network can reach it.",
      ready: "Duelab is at",
      failed: "Duelab can’t listen on",
      missing: "No such page.",
    };

/**
 * @param {string} message
 * @returns {never}
 */
function quit(message, code = 1) {
  (code ? console.error : console.log)(message);
  process.exit(code);
}

function options() {
  try {
    return parseArgs({
      options: { port: { type: "string" }, host: { type: "string" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch {
    return quit(t.usage);
  }
}

const { port: asked = process.env.PORT, host = "127.0.0.1", help } = options();
if (help) quit(t.usage, 0);
if (asked && !(/^\d+$/.test(asked) && Number(asked) < 65_536)) quit(t.usage);

// Only the site's own files are served, by their exact names.
const files = new Set(readdirSync(SITE));
const server = createServer(({ url = "" }, response) => {
  const name = url.replace(/^\/|\?.*/g, "") || "index.html";
  if (!files.has(name))
    return void response.writeHead(404, { "content-type": "text/plain; charset=utf-8" }).end(t.missing);
  response
    .writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain" })
    .end(readFileSync(new URL(name, SITE)));
});

let port = asked ? Number(asked) : FIRST_PORT;
server.on("error", (/** @type {NodeJS.ErrnoException} */ { code }) => {
  if (asked || code !== "EADDRINUSE" || port > FIRST_PORT + 100) quit(`${t.failed} ${host}:${port} (${code}).`);
  server.listen(++port, host);
});
server.on("listening", () => {
  const name = ["127.0.0.1", "0.0.0.0"].includes(host) ? "localhost" : host;
  console.log(`${t.ready} http://${name}:${Object(server.address()).port}/`);
});
server.listen(port, host);
