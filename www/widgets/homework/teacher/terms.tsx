// The fields with which a teacher adjusts a question.
import type { Condition, Exercise, MeasureName, Question } from "../../../generated/types.js";
import { NumberField, Select } from "../../../ui/field.js";
import { useShareWords } from "../../runtime/share/frame.js";
import { offersFor } from "../../runtime/share/offers.js";
import { dataOf, offerOf, payoffPatterns, placesOf, questionOf } from "../questions.js";
import { freePlayerOf } from "../wording.js";
import { useHomeworkWords } from "../words.js";

/** Their bounds only say that something holds. */
const FACTS: MeasureName[] = ["deviators", "dominated", "reaches", "lead"];

function ConditionFields({
  exercise,
  condition,
  onChange,
}: {
  exercise: Exercise;
  condition: Condition;
  onChange(condition: Condition, gesture?: string): void;
}) {
  const { t } = useHomeworkWords();
  const { measure } = condition;
  const { name, at, value } = measure;
  const places = placesOf(name, dataOf(exercise));
  const setValue = (next: number) => onChange({ ...condition, measure: { ...measure, value: next } }, "value");
  const bound = (key: "min" | "max") =>
    condition[key] !== undefined && (
      <NumberField
        label={t.bound(key, t.measures[name] ?? "")}
        value={condition[key]}
        onChange={(next) => onChange({ ...condition, [key]: next }, key)}
      />
    );
  return (
    <>
      {places.length > 1 && (
        <Select
          label={t.about}
          value={at?.join() ?? ""}
          options={places.map((place) => [place.at.join(), place.names.join(", ")])}
          onChange={(chosen) => onChange({ ...condition, measure: { ...measure, at: chosen.split(",").map(Number) } })}
        />
      )}
      {name === "newRating" ? (
        <Select
          label={t.result}
          value={String(value)}
          options={[1, 0.5, 0].map((score) => [String(score), t.results(score)])}
          onChange={(score) => setValue(Number(score))}
        />
      ) : (
        value !== undefined && <NumberField label={t.total} value={value} onChange={setValue} />
      )}
      {!FACTS.includes(name) && bound("min")}
      {!FACTS.includes(name) && bound("max")}
    </>
  );
}

export function Terms({
  exercise,
  onQuestion,
}: {
  exercise: Exercise;
  onQuestion(question: Question, gesture?: string): void;
}) {
  const { t } = useHomeworkWords();
  const { offers } = useShareWords();
  const { question } = exercise;
  const { conditions = [], mostChanges } = question;
  const data = dataOf(exercise);
  return (
    <div class="row fields terms">
      <Select
        label={t.question}
        value={offerOf(question)}
        options={offersFor(exercise.widget, data).map((offer) => [offer, offers[offer]])}
        onChange={(offer) => onQuestion(questionOf(offer, data))}
      />
      {conditions.map((condition, index) => (
        <ConditionFields
          key={`${index} ${condition.measure.name}`}
          exercise={exercise}
          condition={condition}
          onChange={(next, gesture) =>
            onQuestion({ ...question, conditions: conditions.with(index, next) }, gesture && `${index} ${gesture}`)
          }
        />
      ))}
      {question.kind === "change" && data.game && (
        <Select
          label={t.whosePayoffs}
          value={String(freePlayerOf(exercise) ?? "")}
          options={[["", t.anyone], ...data.game.players.map((name, player) => [String(player), name] as const)]}
          onChange={(player) =>
            onQuestion({ ...question, free: payoffPatterns(data.game, player ? Number(player) : undefined) })
          }
        />
      )}
      {mostChanges !== undefined && (
        <NumberField
          label={t.mostChanges}
          value={mostChanges}
          onChange={(most) => onQuestion({ ...question, mostChanges: Math.max(1, Math.floor(most)) }, "changes")}
        />
      )}
    </div>
  );
}
