import type { Deal } from "../../../generated/types.js";
import { useBlackjack } from "./context.js";

interface Props {
  deal: Deal;
  /** How many of its steps have been played. */
  count: number;
  names: string[];
}

/** Both players' cards. */
export function Hands({ deal: { steps, payoff }, count, names }: Props) {
  const { t, work } = useBlackjack();
  const played = steps.slice(0, count);
  const isOver = payoff !== undefined && count >= steps.length;
  return (
    <div class="hands">
      {names.map((name, seat) => {
        const own = played.filter((step) => step.seat === seat);
        const score = played.at(-1)?.scores[seat] ?? 0;
        const result = isOver ? payoff * (seat ? -1 : 1) : undefined;
        const note =
          score > (work.settings.limit ?? 21)
            ? t.bust
            : result === undefined || result < 0
              ? own.some(({ card }) => !card) && t.stood
              : result > 0
                ? t.wins
                : t.draw;
        return (
          <div key={seat} class="hand">
            <span class="holder">{name}</span>
            <span class="pile">
              {own.map(
                ({ card }, index) =>
                  card && (
                    <span key={index} class="playing">
                      {card}
                    </span>
                  ),
              )}
            </span>
            <span class={`total ${result === 1 ? "good" : note === t.bust ? "bad" : ""}`}>
              <b>{score}</b>
              <small>{note}</small>
            </span>
          </div>
        );
      })}
    </div>
  );
}

/** What happens on a step, and the rule behind it. */
export function storyOf(
  t: ReturnType<typeof useBlackjack>["t"],
  { steps }: Deal,
  count: number,
  names: string[],
): string {
  const step = steps[Math.min(count, steps.length) - 1];
  if (!step) return t.nothingDealt;
  const name = names[step.seat] ?? "";
  return step.card ? t.draws(name, step.card) : t.stands(name);
}
