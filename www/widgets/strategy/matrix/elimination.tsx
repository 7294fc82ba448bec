import type { Domination, MatrixGame } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Check } from "../../../ui/field.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { STEP, useViewState } from "../../../ui/view-state.js";
import { useGameWords } from "../words.js";
import { useDominance } from "./analyses.js";
import { Bimatrix } from "./bimatrix.js";

export function Elimination({ game, isStale }: { game: MatrixGame; isStale: boolean }) {
  const { t, mix, payoff, players } = useGameWords();
  const [isWeak, setWeak] = useViewState("weak", false);
  const { value, isOld } = useDominance(game);
  const { dominated = [], strict = [], weak = [] } = (isOld ? undefined : value) ?? {};
  const steps = isWeak ? weak : strict;
  // Each removal is first shown with its reason, and is gone on the next step.
  const playhead = usePlayhead(steps.length + 1, useViewState(`${STEP}elimination`, 0));
  const gone = steps.slice(0, playhead.step);
  const step = steps[playhead.step];
  const namesOf = (seat: number) => (seat ? game.cols : game.rows);
  const isGone = (seat: number, index: number, among = gone) =>
    among.some((other) => other.seat === seat && other.strategy === index);
  const claim = ({ seat, strategy, isStrict, by }: Domination) =>
    t.dominates(mix(by, namesOf(seat)), isStrict, namesOf(seat)[strategy] ?? "", players(game.players)[seat] ?? "");
  const reason = ({ seat, strategy, payoffs }: Domination) => {
    const others = namesOf(1 - seat).flatMap((name, index) =>
      isGone(1 - seat, index) ? [] : { name, own: seat ? game.B[index]?.[strategy] : game.A[strategy]?.[index] },
    );
    return others
      .map(({ name, own }, rank) =>
        t.comparison(`${payoff(payoffs[rank])} ${payoffs[rank] === own ? "=" : ">"} ${payoff(own)}`, name),
      )
      .join(t.semicolon);
  };
  const left = [0, 1].map((seat) => namesOf(seat).filter((_, index) => !isGone(seat, index, steps)));
  const summary =
    steps.length === 0
      ? weak.length > 0
        ? t.onlyWeak
        : t.noneDominated
      : left.flat().length === 2
        ? t.solvable(left.flat().join(", "))
        : t.leaves(left[0]?.length ?? 0, left[1]?.length ?? 0);
  const lookOf = (seat: number, index: number) => {
    if (isGone(seat, index)) return "gone";
    return step?.seat !== seat ? "" : step.strategy === index ? "doomed" : step.by[index] === "0" ? "" : "better";
  };
  const story = step ? `${claim(step)} ${reason(step)}.` : t.nothingLeft;
  return (
    <Card
      title={t.elimination}
      area="elimination"
      tools={<Check label={t.weakToo} value={isWeak} onChange={setWeak} />}
    >
      <div class={`stack ${isStale ? "stale" : ""}`}>
        <p class="finding">
          {isOld || !value?.strict ? t.searching : summary}
          {isWeak && weak.length > strict.length && <small>{t.weakWarning}</small>}
        </p>
        <Bimatrix
          label={t.elimination}
          game={game}
          strategy={(seat, index) => ({ look: lookOf(seat, index) })}
          cell={(row, col) => ({ look: `${lookOf(0, row)} ${lookOf(1, col)}` })}
        />
        {steps.length > 0 && (
          <>
            <p class="reason">
              {step ? (
                <>
                  <b>{claim(step)}</b> {reason(step)}.
                </>
              ) : (
                story
              )}
            </p>
            <Stepper playhead={playhead} position={`${playhead.step} / ${steps.length}`} story={story} />
          </>
        )}
        {dominated.length > 0 && (
          <>
            <h3>{t.fromTheStart}</h3>
            <ul class="claims">
              {dominated.map((found) => (
                <li key={`${found.seat} ${found.strategy}`}>{claim(found)}</li>
              ))}
            </ul>
          </>
        )}
      </div>
    </Card>
  );
}
