import { marking } from "../../../engine/marking.js";
import type { Exercise } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { Key } from "../key.js";
import { Statement } from "../statement.js";
import { Asked } from "../wording.js";
import { useHomeworkWords } from "../words.js";
import type { WorksheetModel } from "./model.js";
import { Terms } from "./terms.js";

const LABS = ["strategy", "dice", "index", "battle", "ratings"] as const;

function ExerciseEditor({ model, exercise, index }: { model: WorksheetModel; exercise: Exercise; index: number }) {
  const { t } = useHomeworkWords();
  const { exercises, isVaried } = model.work;
  const { id } = exercise;
  const isSameForAll = isVaried && !marking.call("vary", { exercise, student: "" });
  const tools = (
    <span class="pair" onClickCapture={ignoreSecondClick}>
      <Button
        look="quiet"
        icon="up"
        label={t.moveUp(index + 1)}
        isOff={index === 0}
        onClick={() => model.moveUp(index)}
      />
      <Button
        look="quiet"
        icon="bin"
        label={t.remove(index + 1)}
        onClick={() => model.change({ exercises: exercises.toSpliced(index, 1) })}
      />
    </span>
  );
  return (
    <Card title={t.exercise(index + 1)} area="exercise" tools={tools}>
      <Asked exercise={{ ...exercise, text: undefined }} />
      <Statement exercise={exercise} />
      <Terms exercise={exercise} onQuestion={(question, gesture) => model.changeExercise(id, { question }, gesture)} />
      <label class="stack own-words">
        <small>{t.ownWords}</small>
        <textarea
          rows={2}
          value={exercise.text ?? ""}
          onInput={(event) => model.changeExercise(id, { text: event.currentTarget.value }, "text")}
          onBlur={() => model.endGesture()}
        />
      </label>
      <Key exercise={exercise} />
      {isSameForAll && <small>{t.sameForAll}</small>}
    </Card>
  );
}

/** The exercises of the open worksheet, and the way to add one. */
export function Exercises({ model }: { model: WorksheetModel }) {
  const { t } = useHomeworkWords();
  return (
    <>
      {model.work.exercises.map((exercise, index) => (
        <ExerciseEditor key={exercise.id} model={model} exercise={exercise} index={index} />
      ))}
      <Card title={t.addExercise} area="adding">
        <p>{t.howToAdd}</p>
        <div class="row">
          {LABS.map((lab) => (
            <a key={lab} class="button" href={`${lab}.html`}>
              {t.labs[lab]}
            </a>
          ))}
        </div>
      </Card>
    </>
  );
}
