// A question and a mark, in words.
import type { Exercise, Mark } from "../../generated/types.js";
import { Givens } from "./givens.js";
import { dataOf, offerOf, payoffPatterns, placesOf } from "./questions.js";
import { useHomeworkWords } from "./words.js";

/** The player whose payoffs alone may change, if there is one. */
export function freePlayerOf(exercise: Exercise): number | undefined {
  const { game } = dataOf(exercise);
  const player = game?.players.findIndex(
    (_, own) => payoffPatterns(game, own).join() === exercise.question.free?.join(),
  );
  return player === -1 ? undefined : player;
}

export function Asked({ exercise }: { exercise: Exercise }) {
  const { t, format } = useHomeworkWords();
  const { question, text } = exercise;
  const data = dataOf(exercise);
  const [first, second] = question.conditions ?? [];
  const written = (value: unknown) => (typeof value === "number" ? format.number(value) : "");
  const place = first && placesOf(first.measure.name, data).find(({ at }) => at.join() === first.measure.at?.join());
  const terms = {
    names: place?.names ?? [],
    value: written(first?.measure.value),
    score: first?.measure.value ?? 1,
    min: written(first?.min),
    max: written(first?.max),
    rules: written(second?.max),
    changes: question.mostChanges ?? 0,
    player: data.game?.players[freePlayerOf(exercise) ?? -1],
    a: written(data.a),
    b: written(data.b),
    k: written(data.k),
  };
  return (
    <>
      {text && <p class="instructions">{text}</p>}
      <p class="finding">{t.ask[offerOf(question)](terms)}</p>
      <Givens exercise={exercise} />
    </>
  );
}

/** Why a reply is not yet right. */
export function useReason(): (exercise: Exercise, mark: Mark) => string {
  const { t, format, tell } = useHomeworkWords();
  return ({ question }, { status, reason, missed = 0, readings }) => {
    if (status !== "notYet") return status === "unanswered" ? t.answerFirst : "";
    if (reason?.line && question.kind === "equilibria")
      return t.inEquilibrium(reason.line, tell({ ...reason, line: undefined }));
    if (reason) return tell(reason);
    const name = question.conditions?.[missed]?.measure.name ?? "";
    return t.standings[name]?.(format.number(readings[missed] ?? 0, 3)) ?? "";
  };
}
