import type { ProblemWords } from "../wording.js";

import { fileProblems } from "./file-problems.js";

/** The problems of a call or a tag, whatever its lab. */
export const callProblems = {
  "internal-error": "Duelab met a bug and restarted its engine; your data is unchanged. Please report it: {found}",
  "not-plain-data": "This is not plain data: it refers to itself, or can’t be written as JSON.",
  "no-wasm":
    "WebAssembly could not start. If the page has a content security policy, add 'wasm-unsafe-eval' to its script-src. ({found})",
  "not-ready": "The engine is not loaded yet. Call `await init()` first.",
  "not-loaded": "The script {found} could not be loaded. Check the connection and try again.",
  "not-fetched":
    "“{found}” could not be fetched ({reason}). It must be served over HTTP, and allow this page’s origin.",
  "bad-workbook": "This file could not be read as an .xlsx workbook. Save the sheet as CSV.",
  "bad-packet": "This link or saved work is damaged, or cut short. Ask for it again, or for a file.",
  "packet-too-large": "This work is over {max} MB, which is too much for a link. Share it as a file.",
  "log-not-kept": "This log is too large to share from here. Send its own file instead.",
  "other-widget": "This is the work of another widget: “{found}”. Open it there.",
  "bad-seed": "A seed is a whole number, not {found}.",
  "bad-time": "A time is a number of milliseconds, 0 or more, not {found}.",
  "bad-evaluations": "A budget of evaluations is a whole number, 1 or more, not {found}.",
  "bad-workers": "A number of workers is a whole number, 0 or more, not {found}.",
  "expected-function": "Expected a function, but found {found}.",
  "expected-signal": "Expected an AbortSignal, but found {found}.",
  "expected-file": "Expected a file as a string or a Uint8Array.",
  "expected-band": "Expected a low end and a high end, as in [45, 55], but found {found}.",
  "out-of-range": "{found} is out of range. Use a number from {min} to {max}.",
  "not-whole": "{found} must be a whole number.",
  "too-many-decimals": "{found} has too many decimals. Use at most {max}.",
  "min-above-max": "The low end, {min}, is above the high end, {max}.",
  "newer-version":
    "This is format version {found}, and this Duelab reads up to version {max}. Open it with a newer one.",
  "unknown-version": "There is no format version {found}. The current one is {max}.",
  "variable-count": "Give from 1 to {max} variables, each with a min and a max.",
  "bad-loss": "The loss must be a number, but it gave {found} for {values}.",
  "no-finite-loss": "The loss was Infinity on all {count} evaluations. Narrow the bounds, or return a penalty instead.",
};

/** Each lab adds its own sentences when it loads. */
export const problems: ProblemWords = {
  locale: "en",
  sentences: { ...callProblems, ...fileProblems },
  hint: "Did you mean “{hint}”?",
  line: "Line {line}",
  cell: "Line {line}, column {column}",
  colon: ": ",
};
