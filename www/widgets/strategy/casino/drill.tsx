import { useMemo, useState } from "preact/hooks";
import { casino } from "../../../engine/casino.js";
import type { CasinoAction, DrillHand, DrillLoss } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { useViewState } from "../../../ui/view-state.js";
import { ActionValues } from "./action-values.js";
import type { Analysis } from "./analysis.js";
import { useCasinoWords } from "./words.js";

/** The buttons keep this order, so that it tells nothing. */
const ACTIONS: CasinoAction[] = ["hit", "stand", "double", "split", "surrender"];

interface Reply {
  dealt: DrillHand;
  action: CasinoAction;
}

/** The chart's action is right too, where the very cards in hand favour another. */
function lossOf({ dealt: { values, byChart }, action }: Reply): number {
  if (action === byChart) return 0;
  return (values[0]?.value ?? 0) - (values.find((own) => own.action === action)?.value ?? 0);
}

function Pile({ holder, cards }: { holder: string; cards: number[] }) {
  const { t } = useCasinoWords();
  return (
    <div class="pile">
      <small>{holder}</small>
      {cards.map((card, index) => (
        <span key={index} class="playing">
          {t.card(card)}
        </span>
      ))}
    </div>
  );
}

/** Deals the hands where the reader loses most. */
export function Drill({ analysis: { solution, text, problems } }: { analysis: Analysis }) {
  const { t, share } = useCasinoWords();
  const { rules } = solution;
  const [count, setCount] = useViewState("dealt", 0);
  const [replies, setReplies] = useState<Reply[]>([]);
  const dealt = useMemo(() => {
    const losses: DrillLoss[] = replies.map((reply) => ({ cell: reply.dealt.cell, loss: lossOf(reply) }));
    return casino.finish("drill", { rules, text: problems.length > 0 ? "" : text, losses, seed: Math.abs(count) });
  }, [rules, count]);
  const reply = replies.find((reply) => reply.dealt === dealt);
  const loss = reply ? lossOf(reply) : 0;
  const best = dealt.values[0]?.action ?? dealt.byChart;
  const allowed = ACTIONS.filter((action) => dealt.values.some((own) => own.action === action));
  const rightCount = replies.filter((reply) => lossOf(reply) === 0).length;
  return (
    <Card
      title={t.drill}
      area="drill"
      tools={replies.length > 0 && <small>{t.score(rightCount, replies.length)}</small>}
    >
      <div class="felt">
        <Pile holder={t.dealer} cards={[dealt.hand.dealer]} />
        <Pile holder={t.yourHand} cards={dealt.hand.cards} />
      </div>
      <div class="row" onClickCapture={ignoreSecondClick}>
        {allowed.map((action) => (
          <Button key={action} isOff={Boolean(reply)} onClick={() => setReplies([...replies, { dealt, action }])}>
            {t.actions[action]}
          </Button>
        ))}
        {reply && (
          <Button look="main" onClick={() => setCount(count + 1)}>
            {t.nextHand}
          </Button>
        )}
      </div>
      <p class={reply ? `finding ${loss > 0 ? "bad" : "good"}` : "muted help"} role="status">
        {reply ? (loss > 0 ? t.notBest(t.verbs[best], share(loss, 1)) : t.right) : t.drillHelp}
      </p>
      {reply && <ActionValues values={dealt.values} chosen={reply.action} />}
    </Card>
  );
}
