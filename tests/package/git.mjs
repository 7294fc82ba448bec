// `npm run test:git` installs the last commit from its git URL. That is a cold build, of several minutes.
import { pathToFileURL } from "node:url";
import { tryPackage } from "./consumer.mjs";

tryPackage(() => `git+${pathToFileURL(process.cwd())}`);
