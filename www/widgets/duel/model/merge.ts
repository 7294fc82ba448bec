// A sheet that is read again, with a column corrected, keeps what the reader has done to it since.
import type { Class, Project } from "../../../generated/types.js";

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Field by field, the reader's change if there is one, and else the new reading. */
function merged<T>(read: T, edited: T, reread: T): T {
  if (isSame(read, edited)) return reread;
  if (!isRecord(read) || !isRecord(edited) || !isRecord(reread)) return edited;
  const fields = Object.keys({ ...reread, ...edited }).map((key) => [key, merged(read[key], edited[key], reread[key])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

function mergedClasses(read: Class[], edited: Class[], reread: Class[]): Class[] {
  const rowsByName = (list: Class[]) => new Map(list.map(({ name }, row) => [name, row]));
  const rows = new Map([read, edited, reread].map((list) => [list, rowsByName(list)]));
  // A class goes by its name, or by its row where it has been renamed.
  const twin = (unit: Class, own: Class[], others: Class[]) => {
    const ownRow = own.length === others.length ? rows.get(own)?.get(unit.name) : undefined;
    return others[rows.get(others)?.get(unit.name) ?? ownRow ?? -1];
  };
  const kept = edited.flatMap((unit) => {
    const before = twin(unit, edited, read);
    const after = before && twin(before, read, reread);
    if (before && after) return [merged(before, unit, after)];
    return before && isSame(before, unit) ? [] : [unit];
  });
  const added = reread.filter((unit) => !twin(unit, reread, read) && kept.every(({ name }) => name !== unit.name));
  return [...kept, ...added];
}

export function withEditsKept(read: Project, edited: Project, reread: Project): Project {
  if (read === edited) return reread;
  return { ...merged(read, edited, reread), classes: mergedClasses(read.classes, edited.classes, reread.classes) };
}
