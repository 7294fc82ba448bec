import { marking } from "../../engine/marking.js";
import type { Exercise, Mark, Reply } from "../../generated/types.js";
import { Alerts } from "../../ui/box.js";
import { useAnswer } from "../runtime/use-answer.js";
import { useGameWords } from "../strategy/words.js";
import { choicesOf, dataOf, strategiesOf } from "./questions.js";
import { useReason } from "./wording.js";
import { useHomeworkWords } from "./words.js";

/** The mark of an exercise that asks for a change, before any change. */
function useFirstMark(exercise: Exercise): Mark | undefined {
  const markUnchanged = (signal: AbortSignal) =>
    marking.resultHere("mark", { exercise, reply: { data: exercise.data } }, signal);
  const isChange = exercise.question.kind === "change";
  return useAnswer((signal) => (isChange ? markUnchanged(signal) : undefined), [exercise.data, exercise.question])
    .value;
}

/** It shows nothing unless the exercise is solved from the start. */
export function SolvedWarning({ exercise, rank }: { exercise: Exercise; rank: number }) {
  const { t } = useHomeworkWords();
  if (useFirstMark(exercise)?.status !== "solved") return null;
  return <p class="notice">{`${t.exercise(rank)}. ${t.alreadySolved}`}</p>;
}

/** A change has many right answers. What a teacher needs to know is that it is not solved already. */
function ChangeKey({ exercise }: { exercise: Exercise }) {
  const { t } = useHomeworkWords();
  const reasonOf = useReason();
  const mark = useFirstMark(exercise);
  if (mark?.status === "solved") return <p class="notice">{t.alreadySolved}</p>;
  return <p class="key">{mark && t.manyAnswers(reasonOf(exercise, mark))}</p>;
}

function AnswerKey({ exercise }: { exercise: Exercise }) {
  const { t, format, tell } = useHomeworkWords();
  const { mix, pair } = useGameWords();
  const { value: key, problems } = useAnswer(
    (signal) => marking.resultHere("key", exercise, signal),
    [exercise.data, exercise.question],
  );
  const { kind } = exercise.question;
  const data = dataOf(exercise);
  const linesOf = ({ rows = [], picks }: Reply): string[] => {
    if (picks) {
      const picked = choicesOf(exercise, t.colon).filter(({ at }) => picks.some((pick) => pick.join() === at.join()));
      return picked.map(({ label }) => label);
    }
    const [first = [], second = []] = strategiesOf(data.game);
    if (kind === "equilibria")
      return rows.map((row) => `${mix(row.slice(0, first.length), first)}, ${mix(row.slice(first.length), second)}`);
    const number = (text = "") =>
      text.endsWith("%") ? format.percent(Number.parseFloat(text), 2) : format.number(Number(text), 4);
    return rows.map((row) => (kind === "induction" ? pair(row) : number(row[0])));
  };
  if (!key) return <Alerts messages={problems.map(tell)} />;
  const lines = linesOf(key);
  return (
    <p class="key">
      <b>{t.answer}</b> {lines.length > 1 ? lines.map((line) => `(${line})`).join(" ") : (lines[0] ?? t.none)}
    </p>
  );
}

/** The right answer, for the teacher. */
export function Key({ exercise }: { exercise: Exercise }) {
  return exercise.question.kind === "change" ? <ChangeKey exercise={exercise} /> : <AnswerKey exercise={exercise} />;
}
