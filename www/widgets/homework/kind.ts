// What the teacher's widget and the student's have in common.
import css from "inline:./homework.css";
import { marking } from "../../engine/marking.js";
import { styleSheet } from "../runtime/mount.js";
import { homeworkWords } from "./words.js";

export const homeworkKind = {
  engine: marking,
  words: homeworkWords,
  sheet: styleSheet(css),
  attributes: [],
  describe: () => undefined,
};
