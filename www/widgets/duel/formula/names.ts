// The names that a formula may use, those of the sheet's unread columns included.
import { useMemo } from "preact/hooks";
import { duel } from "../../../engine/duel.js";
import { attempt } from "../../runtime/attempt.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { useDuel } from "../model/context.js";
import { loadRoster } from "../model/sheets.js";
import { columnsOf, unique } from "../model/stats.js";

export interface FormulaNames {
  all: string[];
  /** Makes stats of the unread columns that a text names. */
  adopt(text: string, gesture: string): Promise<void>;
}

export function useFormulaNames(): FormulaNames {
  const { model, project } = useDuel();
  const { sheet } = model.current;
  const { value: unread = [] } = useAnswer(
    async () => (sheet ? (await loadRoster()).call("unreadStats", { sheet }).map(({ name }) => name) : []),
    [sheet],
    0,
  );
  const all = useMemo(() => {
    const { classes, rules } = project;
    const { variables = [], functions = [] } = attempt(() => duel.call("formulaNames", { classes, rules })).value ?? {};
    // The list of suggestions is short, so the designer's own columns come before the built-in fields that none uses.
    const used = columnsOf(classes).flatMap(({ stat, isUsed }) => (isUsed ? stat.replace(/^stats\./, "") : []));
    const inTable = variables.filter((name) => used.includes(name.replace(/^[ab]\./, "")));
    return unique([...inTable, ...unread.flatMap((name) => [`a.${name}`, `b.${name}`]), ...variables, ...functions]);
  }, [project.classes, project.rules?.charts, unread]);

  const adopt = async (text: string, gesture: string) => {
    const read = new Set([...text.matchAll(/\b[ab]\.([\p{L}\p{N}_]+)/giu)].map(([, name]) => name?.toLowerCase()));
    const names = unread.filter((name) => read.has(name.toLowerCase()));
    if (names.length === 0) return;
    const roster = await loadRoster();
    // The sheet may have changed meanwhile, by this very adoption on an earlier keystroke.
    if (!sheet || model.current.sheet !== sheet) return;
    model.reshape(roster.call("adoptStats", { classes: model.classes, sheet, names }), gesture);
  };
  return { all, adopt };
}
