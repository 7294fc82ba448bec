// The fields in which a student answers, for each kind of question that asks for an answer.
import type { Exercise, Reply } from "../../generated/types.js";
import { Button, ignoreSecondClick } from "../../ui/button.js";
import { Check } from "../../ui/field.js";
import { useGameWords } from "../strategy/words.js";
import { choicesOf, dataOf, strategiesOf } from "./questions.js";
import { useHomeworkWords } from "./words.js";

interface Props {
  exercise: Exercise;
  reply: Reply;
  onReply(reply: Reply, gesture?: string): void;
}

function Typed({
  label,
  name = label,
  text = "",
  onText,
}: {
  label: string;
  name?: string;
  text?: string;
  onText(text: string): void;
}) {
  return (
    <label class="field">
      <small>{label}</small>
      <input
        class="number"
        type="text"
        autocomplete="off"
        aria-label={name}
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </label>
  );
}

function Picks({ exercise, reply: { picks = [] }, onReply }: Props) {
  const { t } = useHomeworkWords();
  return (
    <div class="row picks">
      {choicesOf(exercise, t.colon).map(({ at, label }) => {
        const others = picks.filter((pick) => pick.join() !== at.join());
        return (
          <Check
            key={at.join()}
            label={label}
            value={others.length < picks.length}
            onChange={(isOn) => onReply({ picks: isOn ? [...others, at] : others })}
          />
        );
      })}
    </div>
  );
}

function Equilibria({ exercise, reply: { rows = [[]] }, onReply }: Props) {
  const { t } = useHomeworkWords();
  const { game } = dataOf(exercise);
  const players = useGameWords().players(game?.players ?? []);
  const strategies = strategiesOf(game);
  const columns = strategies.flatMap((own, player) => own.map((name) => ({ player, name })));
  const fieldsOf = (row: string[], rank: number, player: number) =>
    columns.map(({ player: whose, name }, column) => {
      const onText = (text: string) =>
        onReply(
          {
            rows: rows.with(
              rank,
              columns.map((_, other) => (other === column ? text : (row[other] ?? ""))),
            ),
          },
          `${rank} ${column}`,
        );
      return (
        whose === player && (
          <Typed
            key={column}
            label={name}
            name={t.chanceIn(rank + 1, players[player] ?? "", name)}
            text={row[column]}
            onText={onText}
          />
        )
      );
    });
  return (
    <div class="stack" onClickCapture={ignoreSecondClick}>
      {rows.map((row, rank) => (
        <div key={rank} class="row mixes">
          {players.map((name, player) => (
            <div key={player} class="row fields">
              <b class={`seat-${player}`}>{name}</b>
              {fieldsOf(row, rank, player)}
            </div>
          ))}
          {rows.length > 1 && (
            <Button
              look="quiet"
              icon="cross"
              label={t.removeEquilibrium(rank + 1)}
              onClick={() => onReply({ rows: rows.toSpliced(rank, 1) })}
            />
          )}
        </div>
      ))}
      <div>
        <Button icon="plus" onClick={() => onReply({ rows: [...rows, []] })}>
          {t.anotherEquilibrium}
        </Button>
      </div>
    </div>
  );
}

function Numbers({ exercise, reply, onReply }: Props) {
  const { t } = useHomeworkWords();
  const { players } = useGameWords();
  const labels =
    exercise.question.kind === "induction" ? players(dataOf(exercise).game?.players ?? []) : [t.yourAnswer];
  const texts = labels.map((_, index) => reply.rows?.[0]?.[index] ?? "");
  return (
    <div class="row fields">
      {labels.map((label, index) => (
        <Typed
          key={index}
          label={label}
          text={texts[index]}
          onText={(text) => onReply({ rows: [texts.with(index, text)] }, String(index))}
        />
      ))}
    </div>
  );
}

export const isTicked = ({ question: { kind } }: Exercise): boolean =>
  kind === "pureEquilibria" || kind === "dominated";

export function ReplyForm(props: Props) {
  if (isTicked(props.exercise)) return <Picks {...props} />;
  return props.exercise.question.kind === "equilibria" ? <Equilibria {...props} /> : <Numbers {...props} />;
}
