// What a reader has done in the lessons. It is the same in both languages.

const KEY = "duelab:lessons";

/** It is stored, so its shape is a promise. */
interface Progress {
  /** The names of exercises. */
  solved: string[];
  /** The choice that was made, by a lesson's name and the prediction's place in it. */
  predictions: Record<string, number>;
}

/** Where the browser refuses to store it, it lasts as long as the page. */
let inPage: Progress = { solved: [], predictions: {} };

export function readProgress(): Progress {
  try {
    const { solved, predictions } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return { solved: [...solved], predictions: { ...predictions } };
  } catch {
    return inPage;
  }
}

export function changeProgress(change: (progress: Progress) => Partial<Progress>): void {
  const progress = readProgress();
  inPage = { ...progress, ...change(progress) };
  try {
    localStorage.setItem(KEY, JSON.stringify(inPage));
  } catch {
    // The page's own copy stands in.
  }
  dispatchEvent(new Event(KEY));
}

/** Calls back now, and when this page or another has changed it. */
export function watchProgress(react: (progress: Progress) => void): void {
  for (const type of [KEY, "storage", "pageshow"]) addEventListener(type, () => react(readProgress()));
  react(readProgress());
}

/** The name of the lesson at an address. */
export const lessonAt = (address: string): string => /lesson-(\w+)[^/]*$/.exec(new URL(address).pathname)?.[1] ?? "";
