import { useMemo, useState } from "preact/hooks";
import { blackjack } from "../../../engine/blackjack.js";
import type { Match } from "../../../generated/types.js";
import { Card, Disclosure } from "../../../ui/box.js";
import { Select } from "../../../ui/field.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { describe, points, type Strategy, useBlackjack } from "./context.js";
import { Hands, storyOf } from "./hands.js";

function Odds({ seat, odds }: { seat: string; odds: Match }) {
  const { t, format } = useBlackjack();
  const parts = [
    ["win", odds.win],
    ["draw", odds.draw],
    ["loss", odds.loss],
  ] as const;
  return (
    <div class="odds">
      <div class="row head">
        <h3>{seat}</h3>
        <b>{points(format, odds.value)}</b>
      </div>
      <div class="split" aria-hidden="true">
        {parts.map(([part, chance]) => (
          <i key={part} class={part} style={{ flexGrow: chance }} />
        ))}
      </div>
      <div class="row head">
        {parts.map(([part, chance]) => (
          <small key={part}>
            {t.odds[part]} {format.percent(100 * chance, 2)}
          </small>
        ))}
      </div>
    </div>
  );
}

function Proof({ favoured, other }: { favoured: Strategy; other: Strategy }) {
  const { t, format, game } = useBlackjack();
  const witness = useMemo(
    () => blackjack.call("witness", { ...game, a: favoured.text, b: other.text }),
    [favoured, other],
  );
  const count = Math.max(...(witness?.deals ?? []).map(({ steps }) => steps.length), 0);
  const playhead = usePlayhead(count + 1, useState(0), { cue: 1 });
  if (!witness) return null;
  const namesFor = ({ name }: Strategy) => [t.opponent].toSpliced(witness.seat, 0, name);
  const story = [favoured, other]
    .map((strategy, index) => storyOf(t, witness.deals[index ? 1 : 0], playhead.step, namesFor(strategy)))
    .join(" ");
  return (
    <>
      <p class="help">
        {t.proof(
          favoured.name,
          format.number(100 * witness.lead, 4),
          witness.seat ? t.asSecond : t.asFirst,
          describe(t, witness.situation),
        )}
      </p>
      <div class="halves">
        {[favoured, other].map((strategy, index) => (
          <Hands key={index} deal={witness.deals[index ? 1 : 0]} count={playhead.step} names={namesFor(strategy)} />
        ))}
      </div>
      <Stepper playhead={playhead} position={`${playhead.step} / ${count}`} story={story} />
      <div class="halves">
        {[t.untilTheyDiffer, t.thenAgainst(favoured.name), t.thenAgainst(other.name)].map((title, phase) => (
          <div key={phase} class="stack">
            <h3>{title}</h3>
            <pre>{witness.opponent[phase]}</pre>
          </div>
        ))}
      </div>
    </>
  );
}

function Witness(props: { favoured: Strategy; other: Strategy }) {
  const { t } = useBlackjack();
  const [isOpen, setOpen] = useState(false);
  return (
    <Disclosure title={t.favours(props.favoured.name)} gist={t.witnessGist} onToggle={setOpen}>
      {isOpen && <Proof {...props} />}
    </Disclosure>
  );
}

function Comparison() {
  const { t, format, own, rival, game } = useBlackjack();
  const [asFirst, reversed, { verdict, first, second }] = useMemo(
    () =>
      [
        blackjack.call("match", { ...game, first: own.text, second: rival.text }),
        blackjack.call("match", { ...game, first: rival.text, second: own.text }),
        blackjack.call("compare", { ...game, a: own.text, b: rival.text }),
      ] as const,
    [own, rival],
  );
  const asSecond = { win: reversed.loss, draw: reversed.draw, loss: reversed.win, value: -reversed.value };
  return (
    <>
      <div class="halves">
        <div class="stack">
          <p class="finding">{t.scores(own.name, points(format, (asFirst.value + asSecond.value) / 2), rival.name)}</p>
          <Odds seat={t.asFirst} odds={asFirst} />
          <Odds seat={t.asSecond} odds={asSecond} />
        </div>
        <div class="stack">
          <p class="finding">
            {t.verdicts[verdict](own.name, rival.name)}
            <small>{t.proved}</small>
          </p>
          <table class="figures">
            <thead>
              <tr>
                <th scope="col" class="text">
                  {t.gapOf(own.name)}
                </th>
                <th scope="col">{t.atWorst}</th>
                <th scope="col">{t.atBest}</th>
              </tr>
            </thead>
            <tbody>
              {(
                [
                  [t.asFirst, first],
                  [t.asSecond, second],
                ] as const
              ).map(([seat, { min, max }]) => (
                <tr key={seat}>
                  <th scope="row" class="text">
                    {seat}
                  </th>
                  <td>{points(format, min, 4)}</td>
                  <td>{points(format, max, 4)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
      {(verdict === "dominates" || verdict === "neither") && <Witness key="own" favoured={own} other={rival} />}
      {(verdict === "dominated" || verdict === "neither") && <Witness key="rival" favoured={rival} other={own} />}
    </>
  );
}

/** The strategy at hand against another: their odds, and whether one dominates. */
export function Versus() {
  const { t, work, rival, strategies, model } = useBlackjack();
  const tools = (
    <span class="inline">
      <Select
        label={t.against}
        value={String(work.rival)}
        onChange={(index) => model.chooseRival(Number(index))}
        options={strategies.map(({ name }, index) => [String(index), name])}
      />
    </span>
  );
  return (
    <Card title={t.versus} area="versus" tools={tools}>
      {rival.isPlayable ? <Comparison /> : <p class="notice">{t.unplayable(rival.name)}</p>}
    </Card>
  );
}
