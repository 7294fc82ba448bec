// The names that could finish the word before the caret.

const MOST_SUGGESTIONS = 8;

export interface Completion {
  /** Where the word starts and ends. */
  start: number;
  end: number;
  suggestions: string[];
}

/** `atk` finds `a.atk` too. A word that is already a name needs no help, unless a longer one starts with it. */
export function completionAt(text: string, caret: number, names: string[]): Completion {
  const typed = /[\p{L}_][\p{L}\p{N}_.]*$/u.exec(text.slice(0, caret))?.[0] ?? "";
  const rest = /^[\p{L}\p{N}_.]*/u.exec(text.slice(caret))?.[0] ?? "";
  const wanted = typed.toLowerCase();
  const starting = names.filter((name) => name.toLowerCase().startsWith(wanted));
  const ending = names.filter((name) => !starting.includes(name) && name.toLowerCase().includes(`.${wanted}`));
  const isWhole = names.some((name) => name.toLowerCase() === (typed + rest).toLowerCase());
  const isDie = /\d$/.test(text.slice(0, caret - typed.length));
  const suggestions = typed === "" || isWhole || isDie ? [] : [...starting, ...ending].slice(0, MOST_SUGGESTIONS);
  return { start: caret - typed.length, end: caret + rest.length, suggestions };
}
