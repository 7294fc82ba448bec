// How the classes of a project follow on from those that it had before an edit.
import type { Class } from "../../../generated/types.js";

/** A class that was added has no `before`, and one that was removed has no `after`. */
export interface Succession {
  before?: Class;
  after?: Class;
}

/** Only the classes that changed. One edit either renames classes in place, or adds and removes some. */
export function successions(before: Class[], after: Class[]): Succession[] {
  const isSame = (one?: Class, other?: Class) => one === other || JSON.stringify(one) === JSON.stringify(other);
  if (before.length === after.length) {
    return before.flatMap((unit, row) => (isSame(unit, after[row]) ? [] : { before: unit, after: after[row] }));
  }
  const earlier = new Map(before.map((unit) => [unit.name, unit]));
  const later = new Map(after.map((unit) => [unit.name, unit]));
  const names = new Set([...earlier.keys(), ...later.keys()]);
  const all = [...names].map((name) => ({ before: earlier.get(name), after: later.get(name) }));
  return all.filter(({ before, after }) => !isSame(before, after));
}

/** Gives the name that a class has after some changes, or nothing if it is gone. */
export function renamingOf(changes: Succession[]): (name: string) => string | undefined {
  const successors = new Map(changes.flatMap(({ before, after }) => (before ? [[before.name, after]] : [])));
  return (name) => (successors.has(name) ? successors.get(name)?.name : name);
}

/** What a class that has changed was at the import. It is stored, so its shape is a promise. */
export interface Origin {
  /** Its present name, unless it has been removed. */
  name?: string;
  /** It has none if it was added since. */
  was?: Class;
}

export function withOrigins(origins: Origin[], changes: Succession[]): Origin[] {
  const untouched = new Map(origins.flatMap((origin) => (origin.name === undefined ? [] : [[origin.name, origin]])));
  const touched = changes.map(({ before, after }) => {
    const known = before && untouched.get(before.name);
    if (before) untouched.delete(before.name);
    return { name: after?.name, was: known ? known.was : before };
  });
  const removed = origins.filter(({ name }) => name === undefined);
  return [...removed, ...untouched.values(), ...touched].filter(({ name, was }) => name !== undefined || was);
}
