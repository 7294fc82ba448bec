import { problem, Refusal } from "../../engine/refusal.js";

/** What an `import()` gives. A script that can't be fetched becomes a problem for the reader. */
export function onDemand<T>(imported: Promise<T>): Promise<T> {
  return imported.catch((cause: Error) => {
    throw new Refusal([problem("not-loaded", { found: cause.message })], cause);
  });
}
