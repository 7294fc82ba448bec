// What the widgets of the games that are automata have in common.
import css from "inline:./automata.css";
import { Translations } from "../../locales/translations.js";
import { styleSheet } from "../runtime/mount.js";

export const automataWords = new Translations({
  en: () => import("../../locales/en/strategy/automata-words.js"),
  fr: () => import("../../locales/fr/strategy/automata-words.js"),
});

export const automataLab = { words: automataWords, sheet: styleSheet(css) };
