import { example } from "duelab/duel";
import { generator } from "./timing.mjs";

/** @param {number} seed */
function roller(seed) {
  const random = generator(seed);
  return (/** @type {number} */ low, /** @type {number} */ high) => low + Math.floor(random() * (high - low + 1));
}

/**
 * The arena, with every variable drawn anywhere within its bounds.
 * @param {number} seed
 */
export function scrambled(seed) {
  const project = example("arena");
  const roll = roller(seed);
  for (const unit of project.classes)
    Object.assign(unit, { hp: 5 * roll(16, 100), damage: roll(1, 80), armor: roll(0, 80) });
  return project;
}

/**
 * Another roster of the arena's kind: the stats that the solver can't change are drawn afresh. It may have no solution.
 * @param {number} seed
 * @param {number} count
 */
export function cousin(seed, count = 8) {
  const project = example("arena");
  const roll = roller(seed);
  const models = Array.from({ length: Math.ceil(count / 8) }, () => project.classes)
    .flat()
    .slice(0, count);
  project.classes = models.map((model, index) => ({
    ...model,
    name: index < 8 ? model.name : `${model.name} ${index}`,
    dice: `${roll(1, 2)}d${2 * roll(2, 5)}`,
    hitChance: 5 * roll(14, 18),
    critChance: 5 * roll(1, 6),
    speed: (model.speed ?? 5) + roll(-1, 1),
  }));
  project.leads = project.leads.filter((lead) => project.classes.some(({ name }) => name === lead.class));
  return project;
}
