// Serves dist/site on this machine alone. PORT sets the port; otherwise it is the first free one from 8000.
import { context } from "esbuild";
import "./run.mjs";

const server = await context({});
const { port } = await server.serve({
  servedir: "dist/site",
  host: "127.0.0.1",
  port: process.env.PORT ? Number(process.env.PORT) : undefined,
});
console.log(`Duelab is at http://localhost:${port}/`);
