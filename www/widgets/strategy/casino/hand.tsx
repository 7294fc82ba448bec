import { useMemo } from "preact/hooks";
import { casino } from "../../../engine/casino.js";
import type { HouseRules } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { useViewState } from "../../../ui/view-state.js";
import { attempt } from "../../runtime/attempt.js";
import { Failure } from "../../runtime/failure.js";
import { ActionValues } from "./action-values.js";
import { useCasinoWords } from "./words.js";

const FACES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const MOST_CARDS = 8;

/** The value of every action for a hand of the reader's choice. */
export function HandCard({ rules }: { rules: HouseRules }) {
  const { t } = useCasinoWords();
  const [listed, list] = useViewState("cards", "10 6");
  const [dealer, setDealer] = useViewState("dealer", 10);
  const cards = listed.split(" ", MOST_CARDS).map(Number);
  const setCards = (next: number[]) => list(next.join(" "));
  const advice = useMemo(
    () => attempt(() => casino.finish("advise", { rules, hand: { cards, dealer } })),
    [rules, listed, dealer],
  );
  const options = FACES.map((face) => [String(face), t.card(face)] as const);
  const best = advice.value?.[0];
  return (
    <Card title={t.anyHand} area="hand">
      <div class="row fields picks">
        <Select
          label={t.dealer}
          value={String(dealer)}
          options={options}
          onChange={(face) => setDealer(Number(face))}
        />
        {cards.map((card, index) => (
          <Select
            key={index}
            label={t.numberedCard(index + 1)}
            value={String(card)}
            options={options}
            onChange={(face) => setCards(cards.with(index, Number(face)))}
          />
        ))}
        <span class="pair">
          <Button
            icon="plus"
            label={t.addCard}
            isOff={cards.length >= MOST_CARDS}
            onClick={() => setCards([...cards, 2])}
          />
          <Button
            icon="minus"
            label={t.removeCard}
            isOff={cards.length <= 2}
            onClick={() => setCards(cards.slice(0, -1))}
          />
        </span>
      </div>
      <Failure of={advice.problems} />
      {best && (
        <p class="finding">
          {t.bestIs(t.verbs[best.action])}
          <small>{t.valueUnit}</small>
        </p>
      )}
      <ActionValues values={advice.value ?? []} />
    </Card>
  );
}
