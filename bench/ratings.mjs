// Ratings from one log through the public API, beside npm and Python libraries; then classes, a round, and the
// time and memory of long logs.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import init, { pairPlayers, rate, rateClasses, readMatches } from "duelab/rating";
import { output, run } from "../scripts/run.mjs";
import { unlessCurrent } from "../scripts/stamp.mjs";
import { generator, python, rounded, timed } from "./timing.mjs";

const FOLDER = "bench/.peers";

/**
 * A table of matches between players of different strengths, a fifth of them drawn.
 * @param {number} count
 * @param {number} players
 */
function table(count, players) {
  const random = generator(1);
  const rows = ["date,home_team,away_team,home_score,away_score"];
  for (let row = 0; row < count; row++) {
    const home = Math.floor(random() * players);
    const away = (home + 1 + Math.floor(random() * (players - 1))) % players;
    const score = random() < 0.2 ? "1,1" : random() < 1 / (1 + Math.exp((4 * (home - away)) / players)) ? "2,0" : "0,1";
    rows.push(`${2000 + Math.floor((25 * row) / count)}-01-01,Team ${home},Team ${away},${score}`);
  }
  return rows.join("\n");
}

await init();
await unlessCurrent(`${FOLDER}/.stamp`, ["bench/ratings.mjs"], () => {
  run("npm", "install", "--silent", `--prefix=${FOLDER}`, "openskill@5", "ts-trueskill@5");
  writeFileSync(`${FOLDER}/index.mjs`, 'export * as open from "openskill"; export * as skill from "ts-trueskill";');
});
const { open, skill } = await import(pathToFileURL(`${FOLDER}/index.mjs`).href);
const log = table(16_000, 300);
const { matches } = readMatches(log);
writeFileSync(`${FOLDER}/log.csv`, log);

/**
 * The time that a library takes over the log, one match after another.
 * @param {() => unknown} newcomer
 * @param {(teams: unknown[], ranks: number[]) => unknown[]} play
 */
async function timeOf(newcomer, play) {
  const { ms } = await timed(3, () => {
    const teams = new Map();
    for (const { a, b, score = 0 } of matches) {
      const before = [a, b].map((name) => teams.get(name) ?? [newcomer()]);
      const [first, second] = play(before, [score < 0.5 ? 2 : 1, score > 0.5 ? 2 : 1]);
      teams.set(a, first).set(b, second);
    }
  });
  return ms;
}

const trueSkill = new skill.TrueSkill();
/** @type {Record<string, number>} */
const peers = {
  "npm ts-trueskill": await timeOf(
    () => trueSkill.createRating(),
    (teams, ranks) => trueSkill.rate(teams, ranks),
  ),
  "npm openskill": await timeOf(open.rating, (teams, rank) => open.rate(teams, { rank })),
};
for (const line of (output(await python(), "bench/ratings.py", `${FOLDER}/log.csv`) ?? "").split("\n")) {
  const { peer, seconds } = JSON.parse(line);
  peers[`python ${peer}`] = 1000 * seconds;
}
const rows = [];
for (const [system, peer] of /** @type {const} */ ([
  ["trueskill", "npm ts-trueskill"],
  ["trueskill", "python trueskill"],
  ["weng-lin", "npm openskill"],
  ["weng-lin", "python openskill"],
  ["bradley-terry", "python choix"],
])) {
  const { ms } = await timed(21, () => rate(matches, { system }));
  const peerMs = peers[peer] ?? NaN;
  rows.push({ system, ms: rounded(ms), peer, peerMs: rounded(peerMs), timesOurs: rounded(peerMs / ms) });
}
console.table(rows);

/**
 * Matches between players who mostly keep to one class, the best of them to the weakest.
 * @param {number} count
 * @param {number} players
 * @param {number} classes
 */
function ladder(count, players, classes) {
  const random = generator(2);
  const below = (/** @type {number} */ end) => Math.floor(random() * end);
  const sideOf = (/** @type {number} */ player) => {
    const pick = random() < 0.7 ? Math.floor((player * classes) / players) : below(classes);
    return { name: `P${player}`, pick: `C${pick}`, level: pick / classes - (3 * player) / players };
  };
  return Array.from({ length: count }, () => {
    const first = below(players);
    const a = sideOf(first);
    const b = sideOf((first + 1 + below(players - 1)) % players);
    const score = Number(random() < 1 / (1 + Math.exp(b.level - a.level)));
    return { a: a.name, b: b.name, classA: a.pick, classB: b.pick, score };
  });
}

const classRows = [];
for (const { players, classes } of [
  { players: 2000, classes: 8 },
  { players: 20_000, classes: 8 },
  { players: 2000, classes: 40 },
]) {
  const played = ladder(100_000, players, classes);
  classRows.push({
    matches: played.length,
    players,
    classes,
    ms: rounded((await timed(5, () => rateClasses(played))).ms),
  });
}
console.table(classRows);

// Each round avoids all those before it.
const draw = generator(3);
const club = Array.from({ length: 501 }, (_, index) => ({ name: `P${index}`, rating: 1000 + 1000 * draw() }));
/** @type {{ avoid: [string, string][], byes: string[] }} */
const history = { avoid: [], byes: [] };
const roundRows = [];
for (let round = 1; round <= 100; round++) {
  const start = performance.now();
  const { pairs, bye = "" } = pairPlayers(club, history);
  if ([1, 10, 30, 100].includes(round))
    roundRows.push({ players: club.length, round, ms: rounded(performance.now() - start) });
  history.avoid.push(...pairs);
  history.byes.push(bye);
}
console.table(roundRows);

// A process for each log, so that its peak memory is its own.
const LOAD = `import init, { rate, readMatches } from "duelab/rating";
import { readFileSync } from "node:fs";
await init();
const start = performance.now();
rate(readMatches(readFileSync("${FOLDER}/log.csv")).matches, { system: "trueskill" });
console.log(JSON.stringify({ ms: Math.round(performance.now() - start), megabytes: process.resourceUsage().maxRSS >> 10 }));`;
console.table(
  [100_000, 1_000_000].map((count) => {
    writeFileSync(`${FOLDER}/log.csv`, table(count, count / 10));
    return { matches: count, ...JSON.parse(output("node", "--input-type=module", "--eval", LOAD) ?? "") };
  }),
);
