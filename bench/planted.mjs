// Projects with a known answer: a roster that meets its goal, with a few cells spoilt.
import { readFileSync } from "node:fs";
import { evaluate } from "duelab/duel";
import { generator } from "./timing.mjs";

/** @typedef {{ name: string, planted: number, project: import("duelab/duel").Project }} Planted */

/** @type {Planted[]} */
export const plantedCases = JSON.parse(readFileSync("tests/data/planted.json", "utf8"));

const BAND_WIDTH = 7;

/**
 * Another project of the kind of the `pairs` cases, with classes from the largest case, and its own bands and spoilt cells.
 * @param {number} seed
 * @returns {Planted}
 */
export function plantPairs(seed) {
  const random = generator(seed + 1000);
  const below = (/** @type {number} */ count) => Math.floor(random() * count);
  const source = structuredClone(plantedCases.at(-1)?.project);
  if (!source) throw new Error("There are no planted cases.");
  const count = 6 + 2 * (seed % 6);
  const planted = 2 + below(Math.min(4, count / 2 - 1));
  const classes = Array.from({ length: count }, () => source.classes.splice(below(source.classes.length), 1)).flat();
  const pairs = evaluate({ ...source, classes }).pairs.map(({ a, b, winRate }) => {
    const low = Math.round(winRate - BAND_WIDTH / 2);
    return { a, b, winRate: /** @type {[number, number]} */ ([Math.max(0, low), Math.min(100, low + BAND_WIDTH)]) };
  });
  const cells = classes.flatMap((unit) =>
    /** @type {const} */ (["hp", "damage", "armor"]).map((stat) => ({ unit, stat })),
  );
  for (const { unit, stat } of Array.from({ length: planted }, () => cells.splice(below(cells.length), 1)).flat()) {
    const { min = 0, max = 0, step = 1 } = source.variables?.[stat] ?? {};
    const value = Number(unit[stat]);
    const shift = (stat === "armor" ? 100 : value) * (0.15 + 0.2 * random());
    const isRaised = value - shift < min || (value + shift <= max && random() < 0.5);
    unit[stat] = value + (isRaised ? 1 : -1) * step * Math.ceil(shift / step);
  }
  const project = { ...source, classes, goal: { kind: /** @type {const} */ ("targets"), pairs, fewestChanges: true } };
  return { name: `pairs-${count}-${planted} (seed ${seed})`, planted, project };
}
