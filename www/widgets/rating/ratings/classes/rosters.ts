// The rosters that could predict a log's classes. It is loaded when a log has classes.
import { example } from "../../../../engine/examples.js";
import type { Class, Rules } from "../../../../generated/types.js";
import { Database } from "../../../runtime/documents/database.js";
import { isSameName } from "../edits.js";
import type { NamedRoster, Work } from "../work.js";

/** As much of a document of Balance as is needed here. */
interface BalanceWork {
  work: { project: { classes: Class[]; rules?: Rules }; game?: { classes: Class[] } };
}

/** Only the classes that the log has. */
export const narrowed = (roster: NamedRoster, names: string[]): NamedRoster => ({
  ...roster,
  classes: roster.classes.filter((unit) => names.some((name) => isSameName(name, unit.name))),
});

/** The documents that Balance keeps under the same `persist`, the latest first. */
async function savedRosters(persist: string): Promise<NamedRoster[]> {
  const database = new Database(`balance:${persist}`);
  const infos = (await database.list()).sort((one, other) => other.modified - one.modified);
  const documents = await Promise.all(infos.map(({ id }) => database.read(id)));
  return documents.flatMap((document) => {
    if (!document) return [];
    const { project, game } = (document.contents.history.present as BalanceWork).work;
    return { name: document.info.name, classes: (game ?? project).classes, rules: project.rules };
  });
}

/** Those that have at least two of the classes. The reader's own file comes first, and then those that have the most. */
export async function rostersFor(
  names: string[],
  work: Work,
  persist: string | null,
  guildName: string,
): Promise<NamedRoster[]> {
  // A browser that refuses its storage has no saved rosters, and the widget has already said so.
  const saved = persist === null ? [] : await savedRosters(persist).catch(() => []);
  const { classes, rules } = example("guild");
  const found = [...(work.example === "ladder" ? [{ name: guildName, classes, rules }] : []), ...saved].map((roster) =>
    narrowed(roster, names),
  );
  found.sort((one, other) => other.classes.length - one.classes.length);
  return [...(work.roster ? [narrowed(work.roster, names)] : []), ...found].filter(
    (roster) => roster.classes.length > 1,
  );
}
