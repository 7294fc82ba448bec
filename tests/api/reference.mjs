// What the tests hold the product to: the rules of Little MMO written out plainly, and the constraints of a project.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url));

export function duelScore(a, b, { rows = 17, distance = 100, overheal = true } = {}) {
  const pair = [a, b];
  let [hp, gap, duration] = [[a.hp, b.hp], distance, 1];
  for (; duration < rows; duration++) {
    const attacks = pair.map(({ range = 0 }) => gap <= range);
    hp = pair.map(({ heal = 0, hp: full }, side) => {
      const next = hp[side] + heal - (attacks[1 - side] ? pair[1 - side].damage : 0);
      return Math.max(0, overheal ? next : Math.min(next, full));
    });
    if (hp.includes(0)) break;
    gap = Math.max(0, gap - 5 * attacks.filter((attack) => !attack).length);
  }
  return duration / (1 + hp[0] + hp[1]);
}

export function objective(classes, rules) {
  const scores = classes.flatMap((a, index) => classes.slice(index + 1).map((b) => duelScore(a, b, rules)));
  return scores.reduce((sum, score) => sum + score) * Math.min(...scores);
}

/** Bounds, steps, locks and leads hold, and nothing else has changed. */
export function assertKeeps(project, classes) {
  for (const [index, before] of project.classes.entries()) {
    for (const [stat, value] of Object.entries(classes[index])) {
      const cell = project.cells?.find((cell) => cell.class === before.name && cell.stat === stat);
      const { min, max, step = 1, locked } = { ...project.variables[stat], ...cell };
      if (locked || min === undefined) assert.deepEqual(value, before[stat]);
      else assert.ok(value >= min && value <= max && (value - min) % step === 0, `${before.name} ${stat} ${value}`);
    }
  }
  for (const lead of project.leads ?? []) {
    const leader = classes.find(({ name }) => name === lead.class);
    for (const other of classes) assert.ok(other === leader || leader[lead.stat] >= other[lead.stat] + lead.margin);
  }
}

/** The problems with which a call is refused, each as `code path`. */
export async function refusalOf(call) {
  const error = await (async () => call())().then(
    () => assert.fail("it was not refused"),
    (error) => error,
  );
  assert.ok(error instanceof Error && error.problems, error);
  for (const { message } of error.problems) assert.doesNotMatch(message, /[{}]\w|undefined/);
  return error.problems.map(({ code, path, line, column }) => [code, path, line, column].filter(Boolean).join(" "));
}

/** A seeded generator of whole numbers from `low` to `high`. */
export function dice(seed) {
  let state = seed;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
}

export function frozen(value) {
  if (typeof value === "object" && value) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
