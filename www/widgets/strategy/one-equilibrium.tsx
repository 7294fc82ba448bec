// One equilibrium of a table or of a tree, with its regret.
import { useMemo, useState } from "preact/hooks";
import type { FoundEquilibrium, SetPlay } from "../../generated/types.js";
import { Card, Scroller } from "../../ui/box.js";
import { Button } from "../../ui/button.js";
import { Chart } from "../../ui/chart/chart.js";
import { useLocale } from "../../ui/locale.js";
import { Failure } from "../runtime/failure.js";
import type { ViewAnswer } from "../runtime/use-answer.js";
import { useGameWords } from "./words.js";

const PAGE = 60;
/** A smaller chance is not written, and a smaller regret is drawn at this one. */
const LEAST_CHANCE = 5e-4;
const LEAST_DRAWN_REGRET = 1e-6;

interface Props {
  players: string[];
  answer: ViewAnswer<FoundEquilibrium>;
  isStale: boolean;
  actionsAt(set: SetPlay): string[];
  /** For a tree: where a set is. */
  placeOf?(set: SetPlay): string;
  onPoint?(set?: SetPlay): void;
}

function useSmallNumber(): (value: number) => string {
  const { language } = useLocale();
  const format = useMemo(() => new Intl.NumberFormat(language, { maximumSignificantDigits: 2 }), [language]);
  return (value) => format.format(value);
}

function RegretChart({ found: { history: whole, method } }: { found: FoundEquilibrium }) {
  const { t } = useGameWords();
  const { format } = useLocale();
  const small = useSmallNumber();
  const history = whole.slice(0, whole.findLastIndex(({ regret }) => regret > LEAST_DRAWN_REGRET) + 2);
  if (history.length < 2) return null;
  const values = history.map(({ regret }) => Math.log10(Math.max(regret, LEAST_DRAWN_REGRET)));
  return (
    <div>
      <Chart
        title={t.regretFalls}
        kind="lines"
        xs={history.map(({ step }) => step)}
        series={[{ name: t.regret, colour: "var(--accent)", values }]}
        x={{ title: t.steps[method], write: (step) => format.number(step, 0), isWhole: true }}
        y={{ title: t.regret, write: (power) => small(10 ** power), isWhole: true }}
      />
      <small>{t.methods[method]}</small>
    </div>
  );
}

function Plays({
  found,
  players,
  actionsAt,
  placeOf,
  onPoint,
}: Omit<Props, "answer" | "isStale"> & { found: FoundEquilibrium }) {
  const { t, figure } = useGameWords();
  const [shown, show] = useState(PAGE);
  const sets = found.sets.toSorted((one, other) => one.player - other.player);
  const mixAt = (set: SetPlay) => {
    const played = actionsAt(set).flatMap((name, action) => {
      const chance = set.chances[action];
      return chance && chance.value > (chance.exact ? 0 : LEAST_CHANCE) ? { name, chance } : [];
    });
    return played.map(({ name, chance }) => (played.length > 1 ? `${figure(chance)} ${name}` : name)).join(" + ");
  };
  return (
    <div class="stack">
      <Scroller label={t.strategies}>
        <table class="figures" onPointerLeave={() => onPoint?.()}>
          <thead>
            <tr>
              {[t.who, ...(placeOf ? [t.where] : []), t.plays].map((title) => (
                <th key={title} scope="col" class="text">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sets.slice(0, shown).map((set) => (
              <tr key={set.nodes[0]} onPointerEnter={() => onPoint?.(set)}>
                <th scope="row" class={`text seat-${set.player}`}>
                  {players[set.player]}
                </th>
                {placeOf && (
                  <td class="text">
                    {placeOf(set)} {!set.isReached && <small>{t.neverReached}</small>}
                  </td>
                )}
                <td class="text">{mixAt(set)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {sets.length > shown && (
        <div>
          <Button onClick={() => show(shown + 10 * PAGE)}>{t.showMore}</Button>
        </div>
      )}
    </div>
  );
}

export function OneEquilibrium({ answer, isStale, ...props }: Props) {
  const { t, figure, separator } = useGameWords();
  const small = useSmallNumber();
  const found = answer.isOld ? undefined : answer.value;
  const verdict = ({ payoffs, regret, aim, isExact }: FoundEquilibrium) => (
    <>
      {(regret <= aim ? t.equilibriumPays : t.shortOfEquilibrium)(payoffs.map(figure).join(separator))}
      <small>{isExact ? t.isExact : t.hasRegret(small(regret))}</small>
    </>
  );
  return (
    <Card title={t.oneEquilibrium} area="equilibrium" tools={isStale && <span class="badge">{t.outOfDate}</span>}>
      <Failure of={answer.problems} />
      {answer.problems.length === 0 && (
        <div class={`stack ${isStale ? "stale" : ""}`}>
          <div class="row head">
            <p class="finding" role="status">
              {found && answer.isDone ? verdict(found) : t.searching}
            </p>
            {found && !answer.isDone && <Button onClick={answer.stop}>{t.stop}</Button>}
          </div>
          {found && (
            <div class="halves">
              <Plays found={found} {...props} />
              <RegretChart found={found} />
            </div>
          )}
        </div>
      )}
    </Card>
  );
}
