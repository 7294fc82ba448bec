// Every word of `<duelab-ratings>`.
import { metagame } from "../metagame.js";
import { classes } from "./classes.js";
import { club } from "./club.js";
import { ratings } from "./ratings.js";
import { rating } from "./words.js";

export { controls, problems } from "./rating-words.js";

export const log = { ...rating, ...ratings, ...club, ...classes, ...metagame };
