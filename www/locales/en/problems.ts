import type { ProblemWords } from "../wording.js";
import { inputProblems } from "./input-problems.js";

/** The problems of a call or a tag, which never reach Rust. */
export const callProblems = {
  "internal-error": "Duelab met a bug and restarted its engine; your data is unchanged. Please report it: {found}",
  "no-wasm":
    "WebAssembly could not start. If the page has a content security policy, add 'wasm-unsafe-eval' to its script-src. ({found})",
  "not-ready": "The engine is not loaded yet. Call `await init()` first.",
  "not-loaded": "The script {found} could not be loaded. Check the connection and try again.",
  "not-fetched":
    "“{found}” could not be fetched ({reason}). It must be served over HTTP, and allow this page’s origin.",
  "bad-workbook": "This file could not be read as an .xlsx workbook. Save the sheet as CSV.",
  "bad-packet": "This link or saved work is damaged, or cut short. Ask for it again, or for a file.",
  "packet-too-large": "This work is over {max} MB, which is too much for a link. Share it as a file.",
  "other-widget": "This is the work of another widget: “{found}”. Open it there.",
  "bad-seed": "A seed is a whole number, not {found}.",
  "bad-time": "A time is a number of milliseconds, 0 or more, not {found}.",
  "bad-evaluations": "A budget of evaluations is a whole number, 1 or more, not {found}.",
  "bad-workers": "A number of workers is a whole number, 0 or more, not {found}.",
  stopped: "The search was stopped after {count} equilibria, and there may be more.",
  "expected-function": "Expected a function, but found {found}.",
  "expected-signal": "Expected an AbortSignal, but found {found}.",
  "expected-file": "Expected a file as a string or a Uint8Array.",
  "bad-loss": "The loss must be a number, but it gave {found} for {values}.",
  "no-finite-loss": "The loss was Infinity on all {count} evaluations. Narrow the bounds, or return a penalty instead.",
};

export const problems: ProblemWords = {
  locale: "en",
  sentences: { ...callProblems, ...inputProblems },
  hint: "Did you mean “{hint}”?",
  line: "Line {line}",
  cell: "Line {line}, column {column}",
  column: "Column {column}",
  columnOfPath: "{path}, column {column}",
  colon: ": ",
};
