import { useEffect, useMemo } from "preact/hooks";
import type { Evaluation, Project } from "../../../generated/types.js";
import { Disclosure, Scroller } from "../../../ui/box.js";
import { colourOf, Named } from "../../../ui/emblem.js";
import { useViewState } from "../../../ui/view-state.js";
import { Answer } from "../../runtime/answer.js";
import { attempt } from "../../runtime/attempt.js";
import { onDemand } from "../../runtime/on-demand.js";
import { Problems, useDuel } from "../model/context.js";
import { Inexact } from "../model/inexact.js";
import { figureOf } from "../model/phrases.js";
import { pairAt } from "./matrix.js";

async function loadMinimax() {
  const { minimax } = await onDemand(import("../../../engine/minimax.js"));
  await minimax.load();
  return minimax;
}

type Minimax = Awaited<ReturnType<typeof loadMinimax>>;

function Picks({ minimax, project, evaluation }: { minimax: Minimax; project: Project; evaluation: Evaluation }) {
  const { model, t, format, name } = useDuel();
  const names = project.classes.map((unit) => name(unit.name));
  const { value, problems } = useMemo(() => {
    const edge = (row: number, column: number) => {
      const pair = pairAt(evaluation.pairs, names.length, [row, column]);
      return pair ? figureOf(pair, "winRate", row > column) - 50 : 0;
    };
    const matrix = names.map((_, row) => names.map((_, column) => edge(row, column)));
    return attempt(() => minimax.call("metagame", { matrix }));
  }, [evaluation]);
  const tooLarge = problems.find(({ code }) => code === "matrix-too-large");
  if (tooLarge) return <p class="muted">{t.metagameTooLarge(format.number(Number(tooLarge.values.max)))}</p>;
  if (!value) return <Problems of={problems} />;
  const { picks, payoffs, dominated } = value;
  const mix = (shares: number[]) =>
    shares
      .flatMap((share, index) =>
        share === 0 ? [] : share === 1 ? names[index] : `${format.percent(100 * share, 0)} ${names[index]}`,
      )
      .join(" + ");
  const rows = picks.map((pick, index) => ({ index, pick, payoff: payoffs[index] ?? 0, by: dominated[index] }));
  const isEven = evaluation.pairs.every(({ winRate }) => winRate === 50);
  if (isEven) return <p class="finding">{t.anyPick}</p>;
  return (
    <div class={`stack ${model.isStale ? "stale" : ""}`}>
      <p class="finding">
        {t.picked(picks.filter((pick) => pick > 0).length, picks.length)}
        <small>{t.metagameHelp}</small>
      </p>
      <Scroller label={t.metagame}>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col" class="text">
                {t.stats.name}
              </th>
              <th scope="col" class="text share">
                {t.pickRate}
              </th>
              <th scope="col">{t.againstMix}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {rows
              .sort((one, other) => other.pick - one.pick || other.payoff - one.payoff)
              .map(({ index, pick, payoff, by }) => (
                <tr key={index}>
                  <th scope="row" class="text">
                    <Named index={index} name={names[index] ?? ""} />
                  </th>
                  <td>
                    <span class="gauge">
                      <span>{format.percent(100 * pick)}</span>
                      <i style={{ width: `${80 * pick}%`, background: colourOf(index) }} />
                    </span>
                  </td>
                  <td>{format.percent(50 + payoff)}</td>
                  <td class="text warn">{by && t.dominatedBy(mix(by))}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </Scroller>
      <Inexact of={evaluation.pairs} />
    </div>
  );
}

/** The win rates as a zero-sum game. */
export function MetagameCard() {
  const { model, t } = useDuel();
  const loading = useMemo(() => new Answer<Minimax>(), []);
  const [isOpen, setOpen] = useViewState("metagame", false);
  useEffect(() => (isOpen ? loading.ask(loadMinimax) : loading.clear()), [isOpen]);
  return (
    <div class="card folded metagame">
      <Disclosure
        title={t.metagame}
        gist={t.metagameGist}
        isOpen={isOpen}
        onToggle={(isNowOpen) => isNowOpen === isOpen || setOpen(isNowOpen)}
      >
        <Problems of={loading.problems} />
        {loading.value && model.evaluated && <Picks minimax={loading.value} {...model.evaluated} />}
      </Disclosure>
    </div>
  );
}
