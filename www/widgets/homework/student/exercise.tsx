import { useMemo, useState } from "preact/hooks";
import { marking } from "../../../engine/marking.js";
import type { Exercise, Reply } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { Embedded } from "../embedded.js";
import { isTicked, ReplyForm } from "../reply-form.js";
import { Statement } from "../statement.js";
import { Asked, useReason } from "../wording.js";
import { useHomeworkWords } from "../words.js";
import { exerciseFor } from "../work.js";
import type { AnswersModel } from "./model.js";

/** One exercise. Its solution is on offer once it is solved. */
export function ExerciseCard({ model, original, rank }: { model: AnswersModel; original: Exercise; rank: number }) {
  const { t } = useHomeworkWords();
  const reasonOf = useReason();
  const { sheet, student, attempts } = model.work;
  const exercise = useMemo(() => exerciseFor(sheet, original, student), [original, student]);
  const { id } = exercise;
  const { reply, isChecked = false } = attempts[id] ?? { reply: {} as Reply };
  const [restarts, setRestarts] = useState(0);
  const [isSolutionOpen, openSolution] = useState(false);
  const marked = useAnswer(
    (signal) => (isChecked ? marking.resultHere("mark", { exercise, reply }, signal) : undefined),
    [exercise, attempts[id]],
    0,
  );
  const mark = isChecked && marked.isDone ? marked.value : undefined;
  const isChange = exercise.question.kind === "change";
  const isSolved = mark?.status === "solved";
  const untouched = isChange ? { data: exercise.data } : isTicked(exercise) ? { picks: [] } : {};
  const check = () => model.check(id, { ...untouched, ...reply });
  const startAgain = () => {
    model.startAgain(id);
    setRestarts(restarts + 1);
  };
  return (
    <Card title={t.exercise(rank)} area="exercise">
      <Asked exercise={exercise} />
      {isChange ? (
        <Embedded
          key={`${model.edition} ${restarts}`}
          exercise={exercise}
          use="change"
          data={reply.data}
          onData={(data) => model.answer(id, { data }, "change")}
        />
      ) : (
        <>
          <Statement exercise={exercise} />
          {/* biome-ignore lint/a11y/noStaticElementInteractions: the key comes from the fields inside */}
          <div onKeyDown={({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && check()}>
            <ReplyForm exercise={exercise} reply={reply} onReply={(next, gesture) => model.answer(id, next, gesture)} />
          </div>
        </>
      )}
      <div class="row actions">
        <Button look="main" onClick={check}>
          {t.check}
        </Button>
        <Button look="quiet" isOff={!attempts[id]} onClick={startAgain}>
          {t.startAgain}
        </Button>
        {isSolved && !isChange && (
          <Button isPressed={isSolutionOpen} onClick={() => openSolution(!isSolutionOpen)}>
            {t.showSolution}
          </Button>
        )}
      </div>
      <p class={`verdict ${mark?.status ?? ""}`} role="status">
        {mark ? (
          <>
            <b>{isSolved ? t.solved : t.notYet}</b> {reasonOf(exercise, mark)}
          </>
        ) : (
          isChecked && t.checking
        )}
      </p>
      {isSolved && isSolutionOpen && <Embedded exercise={exercise} use="solution" />}
    </Card>
  );
}
