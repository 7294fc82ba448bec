import type { StagePayoffs, Tournament } from "../../../generated/types.js";
import { Card, Disclosure, Scroller } from "../../../ui/box.js";
import { Emblem, Named } from "../../../ui/emblem.js";
import { Select } from "../../../ui/field.js";
import type { RepeatedModel } from "./model.js";
import { NumberSetting } from "./setting.js";
import { useRepeatedWords } from "./words.js";

const LENGTHS = [1, 2, 5, 10, 20, 100, 1000];
const PAYOFFS: (keyof StagePayoffs)[] = ["reward", "temptation", "sucker", "punishment"];
/** Means that are closer than this are a tie. */
const LEAST_LEAD = 1e-9;

export interface PairProps {
  model: RepeatedModel;
  tournament: Tournament;
  /** The strategies of the match on show. The first is also the one being edited. */
  own: number;
  rival: number;
}

function Settings({ model }: { model: RepeatedModel }) {
  const { t, format } = useRepeatedWords();
  const { payoffs, noise, rounds } = model.work;
  const lengths = [...new Set([...LENGTHS, rounds ?? 1])].sort((one, other) => one - other);
  return (
    <div class="stack">
      <div class="row fields">
        <NumberSetting
          label={t.noise}
          hint={t.noiseHint}
          value={100 * noise}
          onValue={(percent) => model.change({ noise: percent / 100 }, "noise")}
        />
        <Select
          label={t.length}
          value={String(rounds ?? "")}
          options={[
            ...lengths.map((count) => [String(count), t.rounds(count, format.number(count))] as const),
            ["", t.forEver],
          ]}
          onChange={(count) => model.change({ rounds: count ? Number(count) : undefined })}
        />
      </div>
      <Disclosure title={t.payoffs} gist={PAYOFFS.map((key) => format.number(payoffs[key])).join(" · ")}>
        <div class="row fields">
          {PAYOFFS.map((key) => (
            <NumberSetting
              key={key}
              label={t.payoffNames[key]}
              hint={t.payoffHint}
              value={payoffs[key]}
              onValue={(payoff) => model.change({ payoffs: { ...payoffs, [key]: payoff } }, key)}
            />
          ))}
        </div>
      </Disclosure>
    </div>
  );
}

/** Every strategy against every other, the best first. */
export function TournamentCard({ model, tournament: { scores, means, order }, own, rival }: PairProps) {
  const { t, format, nameOf } = useRepeatedWords();
  const { strategies, payoffs } = model.work;
  const name = (index: number) => nameOf(strategies[index]);
  const best = Math.max(...means);
  const leaders = order.filter((index) => (means[index] ?? 0) > best - LEAST_LEAD);
  const least = Math.min(...Object.values(payoffs));
  const range = Math.max(...Object.values(payoffs)) - least || 1;
  const cell = (row: number, col: number) => {
    const score = scores[row]?.[col] ?? 0;
    return (
      <td key={col} class="score">
        <button
          type="button"
          style={{ "--lean": `${Math.round((100 * (score - least)) / range)}%` }}
          aria-label={t.watch(name(row), name(col), format.fixed(score, 2))}
          aria-pressed={row === own && col === rival}
          onClick={() => model.setView({ own: row, rival: col })}
        >
          {format.fixed(score, 2)}
        </button>
      </td>
    );
  };
  return (
    <Card title={t.tournament} area="tournament">
      <p class="finding" role="status">
        {t.leads(leaders.map(name), format.fixed(best, 2))}
        <small>{t.tournamentHelp}</small>
      </p>
      <div class="beside">
        <Scroller label={t.tournament}>
          <table class="figures scores">
            <thead>
              <tr>
                <td />
                <th scope="col">{t.mean}</th>
                {order.map((index) => (
                  <th key={index} scope="col" class="rival">
                    <Emblem index={index} />
                    {name(index)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {order.map((row) => (
                <tr key={row}>
                  <th scope="row" class="text">
                    <Named index={row} name={name(row)} />
                  </th>
                  <td>
                    <b>{format.fixed(means[row] ?? 0, 2)}</b>
                  </td>
                  {order.map((col) => cell(row, col))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
        <Settings model={model} />
      </div>
    </Card>
  );
}
