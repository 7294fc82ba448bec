// What the widgets of the rating lab have in common.
import css from "inline:./lab.css";
import { styleSheet } from "../runtime/mount.js";
import { ratingWords } from "./words.js";

export const ratingLab = { words: ratingWords, sheet: styleSheet(css) };
