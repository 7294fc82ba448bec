// The script that a page includes.
import { CATALOGUE } from "./catalogue.js";
import { ownScript } from "./runtime/own-script.js";
import { defineTags } from "./runtime/tags.js";

defineTags(CATALOGUE, new URL(".", ownScript().src).href);
