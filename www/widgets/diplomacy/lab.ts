// The script of the diplomacy lab.
import css from "inline:./lab.css";
import { diplomacyProblems } from "../../locales/fr/diplomacy/problems.js";
import { problems } from "../../locales/fr/problems.js";
import { mount, styleSheet } from "../mount.js";
import { page, REGISTRY } from "../registry.js";
import { diplomacyWidget } from "./widget.js";

Object.assign(problems.sentences, diplomacyProblems);

const sheet = styleSheet(css);

page[REGISTRY].widgets.diplomacy = (host) => mount(host, diplomacyWidget(host), sheet);
