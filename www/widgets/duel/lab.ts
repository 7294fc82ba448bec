// The script of the duel lab.
import css from "inline:./lab.css";
import { mount, styleSheet } from "../mount.js";
import { page, REGISTRY } from "../registry.js";
import { balanceWidget } from "./balance/widget.js";
import { duelWidget } from "./duel/widget.js";

const sheet = styleSheet(css);

page[REGISTRY].widgets.balance = (host) => mount(host, balanceWidget(host), sheet);
page[REGISTRY].widgets.duel = (host) => mount(host, duelWidget(host), sheet);
