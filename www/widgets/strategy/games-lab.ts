// What the matrix and the tree widgets have in common.
import css from "inline:./games.css";
import { games } from "../../engine/games.js";
import { styleSheet } from "../runtime/mount.js";
import { gameWords } from "./words.js";

export const gamesLab = { engine: games, words: gameWords, sheet: styleSheet(css) };
