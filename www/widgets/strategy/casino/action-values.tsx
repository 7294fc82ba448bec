import type { ActionValue, CasinoAction } from "../../../generated/types.js";
import { useCasinoWords } from "./words.js";

/** What each action is worth, the best first. */
export function ActionValues({ values, chosen }: { values: ActionValue[]; chosen?: CasinoAction }) {
  const { t, gain } = useCasinoWords();
  return (
    <ul class="list values">
      {values.map(({ action, value }) => (
        <li key={action}>
          <i class={action} aria-hidden="true">
            {t.letters[action]}
          </i>
          <span>
            {t.actions[action]} {action === chosen && <span class="muted">{t.yourChoice}</span>}
          </span>
          <b>{gain(value, 1)}</b>
        </li>
      ))}
    </ul>
  );
}
