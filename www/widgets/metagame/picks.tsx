// The win rates of some classes as a zero-sum game, whether they were worked out or observed.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { metagame as english } from "../../locales/en/metagame.js";
import { Disclosure, Scroller } from "../../ui/box.js";
import { colourOf, Named } from "../../ui/emblem.js";
import { useLocale } from "../../ui/locale.js";
import { useViewState } from "../../ui/view-state.js";
import { Answer } from "../runtime/answer.js";
import { attempt } from "../runtime/attempt.js";
import { Failure } from "../runtime/failure.js";
import { onDemand } from "../runtime/on-demand.js";

async function loadMinimax() {
  const { minimax } = await onDemand(import("../../engine/minimax.js"));
  await minimax.load();
  return minimax;
}

type Minimax = Awaited<ReturnType<typeof loadMinimax>>;

interface Props {
  t: typeof english;
  names: string[];
  /** For the class of each row against that of each column, its win rate less 50. It is called when `source` changes. */
  edges(): number[][];
  source: unknown;
  isStale: boolean;
  /** What is to be said under the table. */
  children?: ComponentChildren;
}

function Picks({ minimax, t, names, edges, source, isStale, children }: Props & { minimax: Minimax }) {
  const { format } = useLocale();
  const matrix = useMemo(edges, [source]);
  const { value, problems } = useMemo(() => attempt(() => minimax.call("metagame", { matrix })), [matrix]);
  const tooLarge = problems.find(({ code }) => code === "matrix-too-large");
  if (tooLarge) return <p class="muted">{t.metagameTooLarge(format.number(Number(tooLarge.values.max)))}</p>;
  if (!value) return <Failure of={problems} />;
  if (matrix.flat().every((edge) => edge === 0)) return <p class="finding">{t.anyPick}</p>;
  const { picks, payoffs, dominated } = value;
  const mix = (shares: number[]) =>
    shares
      .flatMap((share, index) =>
        share === 0 ? [] : share === 1 ? names[index] : `${format.percent(100 * share, 0)} ${names[index]}`,
      )
      .join(" + ");
  const rows = picks.map((pick, index) => ({ index, pick, payoff: payoffs[index] ?? 0, by: dominated[index] }));
  return (
    <div class={`stack ${isStale ? "stale" : ""}`}>
      <p class="finding">
        {t.picked(picks.filter((pick) => pick > 0).length, picks.length)}
        <small>{t.metagameHelp}</small>
      </p>
      <Scroller label={t.metagame}>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col" class="text">
                {t.pickedClass}
              </th>
              <th scope="col" class="text" style={{ width: "40%" }}>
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
      {children}
    </div>
  );
}

/** Its solver is loaded when it is first opened. */
export function Metagame(props: Props) {
  const { t, names } = props;
  const loading = useMemo(() => new Answer<Minimax>(), []);
  const [isOpen, setOpen] = useViewState("metagame", false);
  useEffect(() => (isOpen ? loading.ask(loadMinimax) : loading.clear()), [isOpen]);
  return (
    <Disclosure
      title={t.metagame}
      gist={t.metagameGist}
      isOpen={isOpen}
      onToggle={(isNowOpen) => isNowOpen === isOpen || setOpen(isNowOpen)}
    >
      <Failure of={loading.problems} />
      {loading.value && names.length > 0 && <Picks minimax={loading.value} {...props} />}
    </Disclosure>
  );
}
