// What the duel lab expects of a log's classes. It is loaded when there is a roster to ask about.
import { duel } from "../../../../engine/duel.js";
import { resultOf } from "../../../../engine/job.js";
import { roster as sheets } from "../../../../engine/roster.js";
import { readTabs } from "../../../runtime/files.js";
import { isSameName } from "../edits.js";
import type { NamedRoster } from "../work.js";

/** In percent, for the class of each row against that of each column, where the roster has both. */
export type Predicted = (number | undefined)[][];

export async function rosterIn(file: File): Promise<NamedRoster> {
  await Promise.all([duel.load(), sheets.load()]);
  const [tab] = await readTabs(duel, file);
  const { classes, rules } = sheets.call("readRoster", { text: tab?.content ?? "" }).import;
  return { name: file.name, classes, rules };
}

export async function predict(
  { classes, rules }: NamedRoster,
  names: string[],
  signal: AbortSignal,
): Promise<Predicted | undefined> {
  await duel.load();
  const update = resultOf(
    await duel.runInPool(
      "evaluate",
      { project: { classes, rules, goal: { kind: "targets" } }, since: null },
      { signal },
    ),
  );
  if (!update) return undefined;
  const places = new Map(classes.map((unit) => [unit.name, names.findIndex((name) => isSameName(name, unit.name))]));
  const predicted: Predicted = names.map(() => names.map(() => undefined));
  const set = (own: string, other: string, winRate: number) => {
    const row = predicted[places.get(own) ?? -1];
    if (row) row[places.get(other) ?? -1] = winRate;
  };
  for (const { a, b, winRate } of update.evaluation.pairs) {
    set(a, b, winRate);
    set(b, a, 100 - winRate);
  }
  return predicted;
}
