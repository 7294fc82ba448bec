// The script of matrix and tree games.
import css from "inline:./games.css";
import { problems } from "../../locales/fr/problems.js";
import { gameProblems } from "../../locales/fr/strategy/game-problems.js";
import { mount, styleSheet } from "../mount.js";
import { page, REGISTRY } from "../registry.js";
import { matrixWidget } from "./matrix/widget.js";
import { treeWidget } from "./tree/widget.js";

Object.assign(problems.sentences, gameProblems);

const sheet = styleSheet(css);

page[REGISTRY].widgets.matrix = (host) => mount(host, matrixWidget(host), sheet);
page[REGISTRY].widgets.tree = (host) => mount(host, treeWidget(host), sheet);
