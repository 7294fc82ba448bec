// The script of the rating lab.
import css from "inline:./lab.css";
import { problems } from "../../locales/fr/problems.js";
import { ratingProblems } from "../../locales/fr/rating/problems.js";
import { mount, styleSheet } from "../mount.js";
import { page, REGISTRY } from "../registry.js";
import { eloWidget } from "./elo/widget.js";
import { populationWidget } from "./population/widget.js";
import { rankingWidget } from "./ranking/widget.js";
import { ratingsWidget } from "./ratings/widget.js";

Object.assign(problems.sentences, ratingProblems);

const sheet = styleSheet(css);

for (const [name, widget] of Object.entries({
  elo: eloWidget,
  ratings: ratingsWidget,
  population: populationWidget,
  ranking: rankingWidget,
})) {
  page[REGISTRY].widgets[name] = (host) => mount(host, widget(host), sheet);
}
