import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { LinkAndFile } from "../link-and-file.js";
import { useHomeworkWords } from "../words.js";
import { ExerciseCard } from "./exercise.js";
import type { AnswersModel } from "./model.js";
import { Signature } from "./signature.js";

export function AnswersView({ model }: { model: AnswersModel }) {
  const { t } = useHomeworkWords();
  const { sheet, student, attempts } = model.work;
  const title = sheet.title || t.untitled;
  const answered = sheet.exercises.filter(({ id }) => Object.keys(attempts[id]?.reply ?? {}).length > 0).length;
  return (
    <div class="stack homework">
      <h1>{title}</h1>
      <Toolbar isPrivate>
        {student && <Button onClick={() => model.startForAnother()}>{t.anotherStudent}</Button>}
        <Button icon="print" onClick={() => print()}>
          {t.print}
        </Button>
      </Toolbar>
      <Signature key={model.edition} model={model} />
      {(student || !sheet.isVaried) && (
        <>
          {sheet.exercises.map((exercise, index) => (
            <ExerciseCard key={exercise.id} model={model} original={exercise} rank={index + 1} />
          ))}
          <Card title={t.handIn} area="hand-in">
            <p class="finding">
              {t.answered(answered, sheet.exercises.length)}
              <small>{student ? t.handInHelp : t.signFirst}</small>
            </p>
            {student && <LinkAndFile answers={model.work} fileName={`${student} - ${title}`} />}
          </Card>
        </>
      )}
    </div>
  );
}
