// The script of the games that are automata: blackjack, tic-tac-toe and Nim.
import css from "inline:./automata.css";
import { problems } from "../../locales/fr/problems.js";
import { ruleProblems } from "../../locales/fr/strategy/rule-problems.js";
import { mount, styleSheet } from "../mount.js";
import { page, REGISTRY } from "../registry.js";
import { blackjackWidget } from "./blackjack/widget.js";
import { boardWidget } from "./board/widget.js";

Object.assign(problems.sentences, ruleProblems);

const sheet = styleSheet(css);

page[REGISTRY].widgets.blackjack = (host) => mount(host, blackjackWidget(host), sheet);
page[REGISTRY].widgets.tictactoe = (host) => mount(host, boardWidget(host), sheet);
