// Histories of the example, and how a month's cost grows with the world. There is no peer: the yardstick is the
// time that JavaScript takes merely to copy each history's result.
import init, { example, run } from "duelab/diplomacy";
import { rounded, timed } from "./timing.mjs";

await init();
const concert = example("concert");

/** @param {number} copies */
function repeated(copies) {
  const worlds = Array.from({ length: copies }, (_, copy) => {
    const names = new Set(concert.countries.map(({ name }) => name));
    return JSON.parse(JSON.stringify(concert), (_, value) => (names.has(value) ? `${value} ${copy}` : value));
  });
  const [countries, ties, script] = ["countries", "ties", "script"].map((key) => worlds.flatMap((world) => world[key]));
  return /** @type {typeof concert} */ ({ ...concert, countries, ties, script });
}

const rows = [];
for (const model of /** @type {const} */ (["catalysts", "progress-bar"])) {
  const { runs } = await timed(1000, (seed) => run(concert, { seed, years: 50, model }).changes.length);
  const history = run(concert, { seed: 1, years: 50, model });
  const copy = await timed(200, () => structuredClone(history));
  const total = runs.reduce((sum, { ms }) => sum + ms, 0);
  rows.push({ model, "1,000 histories (s)": rounded(total / 1000), "times a copy": rounded(total / 1000 / copy.ms) });
}
console.table(rows);

const growth = [];
for (const copies of [1, 3, 10]) {
  const scenario = repeated(copies);
  const { runs, ms } = await timed(5, (seed) => run(scenario, { seed, years: 50 }));
  const { changes = [], lobbies = [] } = runs[0]?.result ?? {};
  const records = changes.length + lobbies.length;
  growth.push({ countries: 10 * copies, ms: rounded(ms), records, "µs a record": rounded((1000 * ms) / records) });
}
console.table(growth);
