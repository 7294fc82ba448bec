import { useMemo } from "preact/hooks";
import { repeated } from "../../../engine/repeated.js";
import type { RepeatedRound } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { STEP, useViewState } from "../../../ui/view-state.js";
import { Automaton } from "./automaton.js";
import type { PairProps } from "./tournament.js";
import { useRepeatedWords } from "./words.js";
import { contestOf } from "./work.js";

const MOST_STATES_SIDE_BY_SIDE = 3;

/** One match, round by round, beside its exact means. */
export function MatchCard({ model, tournament: { scores }, own, rival }: PairProps) {
  const { t, format, nameOf } = useRepeatedWords();
  const { work } = model;
  const [seed, setSeed] = useViewState("seed", 1);
  const rounds = useMemo(
    () => repeated.call("sample", { contest: contestOf(work), first: own, second: rival, seed }),
    [work, own, rival, seed],
  );
  const playhead = usePlayhead(rounds.length + 1, useViewState(`${STEP}round`, rounds.length));
  const round = rounds[playhead.step - 1];
  const seats = [
    { key: "own", index: own, label: t.first },
    { key: "rival", index: rival, label: t.second },
  ].map((seat) => ({ ...seat, entry: work.strategies[seat.index], name: nameOf(work.strategies[seat.index]) }));
  const moveOf = ({ cooperated }: RepeatedRound, seat: number) => (cooperated[seat] ? "cooperate" : "defect");
  const tell = (round: RepeatedRound) =>
    seats
      .map(({ name }, seat) =>
        t.moves(name, moveOf(round, seat), round.slipped[seat] === true, format.number(round.totals[seat] ?? 0, 2)),
      )
      .join(" ");
  const story = round ? tell(round) : t.beforeTheFirst;
  const score = (row: number, col: number) => format.fixed(scores[row]?.[col] ?? 0, 2);
  const hasDice =
    work.noise > 0 ||
    seats.some(({ entry }) => entry?.states.some(({ cooperates }) => !["0", "1"].includes(cooperates)));
  const again = hasDice && (
    <Button look="quiet" icon="dice" onClick={() => setSeed(seed + 1)}>
      {t.playAgain}
    </Button>
  );
  return (
    <Card title={t.match} area="match" tools={again}>
      <p class="finding">{t.earns(seats[0]?.name ?? "", score(own, rival), seats[1]?.name ?? "", score(rival, own))}</p>
      <div
        class={`duo ${seats.some(({ entry }) => (entry?.states.length ?? 0) > MOST_STATES_SIDE_BY_SIDE) ? "stacked" : ""}`}
      >
        {seats.map(({ key, index, label, entry, name }, seat) => (
          <div key={key} class="stack">
            <Select
              label={label}
              isLabelHidden
              value={String(index)}
              options={work.strategies.map((entry, place) => [String(place), nameOf(entry)])}
              onChange={(place) => model.setView({ [key]: Number(place) })}
            />
            <Automaton name={name} states={entry?.states ?? []} current={round?.states[seat] ?? 0} />
          </div>
        ))}
      </div>
      <div class="rounds" aria-hidden="true">
        {rounds.map((shown, index) => (
          <span key={index} class={index >= playhead.step ? "later" : shown === round ? "latest" : ""}>
            {seats.map(({ key }, seat) => (
              <i key={key} class={`${moveOf(shown, seat)} ${shown.slipped[seat] ? "slip" : ""}`}>
                {t.letters[moveOf(shown, seat)]}
              </i>
            ))}
          </span>
        ))}
      </div>
      <p class="reason">{story}</p>
      <Stepper playhead={playhead} position={`${playhead.step} / ${rounds.length}`} story={story} />
    </Card>
  );
}
