// What a class hands in. It is read and marked in memory, and nothing of it is stored.
import { marking } from "../../../engine/marking.js";
import { problemsOf } from "../../../engine/refusal.js";
import type { Exercise, Mark, RawProblem } from "../../../generated/types.js";
import { readText } from "../../runtime/files.js";
import { unpack, workOfWidget } from "../../runtime/packet.js";
import { type Answers, checkAnswers, exerciseFor, type Worksheet } from "../work.js";

export interface HandIn {
  /** The name of its file, or nothing for a link. */
  source: string;
  answers?: Answers;
  problems: RawProblem[];
}

export interface MarkedRow {
  student: string;
  source: string;
  cells: { exercise: Exercise; mark: Mark }[];
  solved: number;
}

async function handInOf(source: string, read: () => Promise<string>): Promise<HandIn> {
  try {
    return { source, answers: workOfWidget(await read(), "answers", checkAnswers).work, problems: [] };
  } catch (error) {
    return { source, problems: problemsOf(error) };
  }
}

/** Every link in a text, such as a chain of mails. */
export const readLinks = (text: string, source = ""): Promise<HandIn[]> =>
  Promise.all([...text.matchAll(/answers=([\w-]*)/g)].map(([, state = ""]) => handInOf(source, () => unpack(state))));

/** A student's own file, or any text with links in it. */
export async function readFile(file: File): Promise<HandIn[]> {
  const text = readText(marking, file);
  const linked = await text.then(
    (read) => (read.trimStart().startsWith("{") ? [] : readLinks(read, file.name)),
    () => [],
  );
  return linked.length > 0 ? linked : [await handInOf(file.name, () => text)];
}

/** Those that are already there are left out. */
export function withHandIns(known: HandIn[], added: HandIn[]): HandIn[] {
  const keyOf = ({ source, answers }: HandIn) => JSON.stringify(answers ? [answers.student, answers.attempts] : source);
  return [...new Map([...known, ...added].map((handIn) => [keyOf(handIn), handIn])).values()];
}

export const isFor = (sheet: Worksheet, answers: Answers): boolean =>
  answers.sheet.exercises.some(({ id }) => sheet.exercises.some((own) => own.id === id));

/** It is the worksheet as it was handed out. */
export const isBlank = ({ student, attempts }: Answers): boolean => !student && Object.keys(attempts).length === 0;

/** Both copies go through the engine, which writes the same exercise in the same way. */
function askedOf(student: string, sheet: Worksheet, exercise: Exercise): string {
  const { data, question } = exerciseFor(sheet, marking.call("openExercise", exercise), student);
  return JSON.stringify([data, question]);
}

/** Whether a student has answered some exercise of this worksheet while it asked something else. */
export function isForOtherVersion(sheet: Worksheet, answers: Answers): boolean {
  return sheet.exercises.some((own) => {
    const theirs = answers.sheet.exercises.find(({ id }) => id === own.id);
    if (!theirs || !answers.attempts[own.id]) return false;
    return askedOf(answers.student, sheet, own) !== askedOf(answers.student, answers.sheet, theirs);
  });
}

/** The questions are the teacher's own, whatever a student's file says that they were. */
export async function markAll(
  sheet: Worksheet,
  handIns: HandIn[],
  signal: AbortSignal,
  onProgress: (rows: MarkedRow[]) => void,
): Promise<MarkedRow[]> {
  const rows: MarkedRow[] = [];
  for (const { source, answers } of handIns) {
    if (!answers || isBlank(answers) || !isFor(sheet, answers)) continue;
    const cells = [];
    for (const original of sheet.exercises) {
      const exercise = exerciseFor(sheet, original, answers.student);
      const mark = await marking.resultHere(
        "mark",
        { exercise, reply: answers.attempts[original.id]?.reply ?? {} },
        signal,
      );
      if (!mark || signal.aborted) return rows;
      cells.push({ exercise, mark });
    }
    rows.push({
      student: answers.student,
      source,
      cells,
      solved: cells.filter(({ mark }) => mark.status === "solved").length,
    });
    onProgress([...rows]);
  }
  return rows;
}
