// The patch note: all that has changed since the import, in the words and the notation of the sheet.
import type { ChangedCell, Class, StatRow } from "../../../generated/types.js";
import { damageText, textOfField } from "./cell-text.js";
import type { Phrases } from "./phrases.js";
import { amountIn, split, statRows, textStats, unique } from "./stats.js";
import type { Origin } from "./succession.js";
import { allClasses, type Work } from "./work.js";

/** One thing that has changed in one class. */
export interface NoteLine {
  /** The present name of the class, or the last one. */
  name: string;
  stat: string;
  /** Such as "Damage 8-14 → 10-16". */
  text: string;
  /** In percent, where the number did not start at 0. */
  shift?: number;
}

/** A class that the reader or the solver has changed, and that is still there. */
export interface Revised {
  was: Class;
  now: Class;
}

export function revisedClasses(work: Work, origins: Origin[]): Revised[] {
  const earlier = new Map(origins.map(({ name, was }) => [name, was]));
  return allClasses(work).flatMap((now) => {
    const was = earlier.get(now.name);
    return was ? { was, now } : [];
  });
}

function numberText(row: StatRow | undefined, stat: string, isRange: boolean, { format }: Phrases): string {
  const value = row?.values[stat];
  const dice = row?.rolls[stat]?.dice;
  if (value === undefined) return "–";
  return dice ? damageText({ damage: value, dice }, format, isRange) : format.number(value);
}

/** A column such as "Armour" may hold several stats, and a damage may take several columns. */
function cellsOf(stat: string, cells: ChangedCell[]): ChangedCell[] {
  const own = cells.filter(({ meaning }) => meaning === stat);
  return own.length > 0 && stat !== "damage" ? own : cells.filter(({ field }) => field === split(stat)[0]);
}

/** `cells` are those of the class's own row that the export would change. */
export function linesOf({ was, now }: Revised, isRange: boolean, cells: ChangedCell[], phrases: Phrases): NoteLine[] {
  const [before, after] = [was, now].map((unit) => statRows([unit])[0]);
  const lines: NoteLine[] = [];
  for (const stat of unique([...Object.keys(before?.values ?? {}), ...Object.keys(after?.values ?? {})])) {
    const [from, to] = [before, after].map((row) => numberText(row, stat, isRange && stat === "damage", phrases));
    // A column of the sheet that a formula has come to read is no change.
    if (from === to || (stat.startsWith("stats.") && before?.values[stat] === undefined)) continue;
    const quoted = cellsOf(stat, cells);
    const text = quoted.map((cell) => `${cell.title} ${cell.from || "–"} → ${cell.to || "–"}`).join(", ");
    const ratio = (amountIn(after, stat) ?? NaN) / (amountIn(before, stat) ?? NaN);
    const shown = quoted.some(({ meaning }) => meaning === "attackRate") ? 1 / ratio : ratio;
    const shift = Number.isFinite(shown) && (amountIn(before, stat) ?? 0) > 0 ? 100 * (shown - 1) : undefined;
    lines.push({ name: now.name, stat, text: text || `${phrases.stat(stat)} ${from} → ${to}`, shift });
  }
  for (const stat of ["name", ...textStats(), ...Object.keys(was.stats ?? {}).map((name) => `stats.${name}`)]) {
    const [from, to] = [was, now].map((unit) => textOfField(unit, stat, phrases) || "–");
    if (from !== to) lines.push({ name: now.name, stat, text: `${phrases.stat(stat)} ${from} → ${to}` });
  }
  return lines;
}

export function noteLines(work: Work, origins: Origin[], cells: ChangedCell[], phrases: Phrases): NoteLine[] {
  const revised = revisedClasses(work, origins).flatMap((unit) => {
    const own = cells.filter((cell) => cell.class === unit.was.name);
    return linesOf(unit, work.ranges?.includes(unit.now.name) ?? false, own, phrases);
  });
  const cameAndWent = origins.flatMap(({ name, was }) => {
    if (name !== undefined && was) return [];
    return { name: name ?? was?.name ?? "", stat: "class", text: was ? phrases.t.classRemoved : phrases.t.classAdded };
  });
  return [...revised, ...cameAndWent];
}

export const shiftText = (shift: number, { format }: Phrases): string =>
  (shift > 0 ? "+" : "") + format.percent(shift, 0);

/** A designer's own text stays text when it is read as Markdown. */
const escaped = (text: string) =>
  text.replace(/[\\`*_[\]<>|~&]|^[#+=-]|(?<=^\d+)[.)]/g, "\\$&").replace(/[\r\n]+/g, " ");

export function markdownOf(lines: NoteLine[], phrases: Phrases): string {
  const { t, name } = phrases;
  const items = lines.map(({ name: owner, text, shift }) => {
    const percent = shift === undefined ? "" : ` (${shiftText(shift, phrases)})`;
    return `- ${escaped(name(owner))}${t.colon}${escaped(text)}${percent}\n`;
  });
  return `## ${t.patchNote}\n\n${items.join("")}`;
}
