import { marking } from "../../engine/marking.js";
import type { Exercise, Reply } from "../../generated/types.js";
import { VERSION } from "../runtime/packet.js";
import { offersFor } from "../runtime/share/offers.js";
import { offerOf } from "./questions.js";

export const MOST_EXERCISES = 30;

/** It is stored, so its shape is a promise. */
export interface Worksheet {
  title: string;
  /** Whether each student gets other numbers, from their name. */
  isVaried: boolean;
  exercises: Exercise[];
}

/** What a student has done on an exercise. */
export interface Attempt {
  reply: Reply;
  /** Whether its mark is on show. */
  isChecked: boolean;
}

/** What a student gets, and hands in. It is stored, so its shape is a promise. */
export interface Answers {
  sheet: Worksheet;
  student: string;
  /** By the id of their exercise. */
  attempts: Record<string, Attempt>;
}

function checkExercise(unchecked: Exercise): Exercise {
  const exercise = marking.call("openExercise", unchecked);
  const isOnOffer = offersFor(exercise.widget, exercise.data).includes(offerOf(exercise.question));
  if (!isOnOffer) throw new TypeError("not a question of a worksheet");
  return exercise;
}

export function checkWorksheet({ title, isVaried, exercises }: Worksheet): Worksheet {
  return { title: title.normalize(), isVaried: isVaried === true, exercises: exercises.map(checkExercise) };
}

export function checkAnswers({ sheet, student, attempts }: Answers): Answers {
  const checked = ([id, { reply, isChecked }]: [string, Attempt]) => [
    id,
    { reply: marking.call("openReply", reply), isChecked: isChecked === true },
  ];
  return {
    sheet: checkWorksheet(sheet),
    student: student.normalize(),
    attempts: Object.fromEntries(Object.entries(attempts).map(checked)),
  };
}

/** The JSON of a file or a link. */
export const packetOfAnswers = (answers: Answers): string =>
  JSON.stringify({ version: VERSION, widget: "answers", ...answers });

/** An exercise with the numbers of one student. */
export const exerciseFor = ({ isVaried }: Worksheet, exercise: Exercise, student: string): Exercise =>
  (isVaried && marking.call("vary", { exercise, student })) || exercise;
