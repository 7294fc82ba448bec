import { useAnswer } from "../use-answer.js";
import { useShareWords } from "./frame.js";
import { offersFor } from "./offers.js";
import { pack } from "./packing.js";

interface Props {
  widget: string;
  data?: object;
  /** The folder of a Duelab site. */
  address: URL;
  /** The teacher's instructions. */
  text: string;
}

/** Links to the Homework page, each of which adds a question on this work to the teacher's worksheet. */
export function Questions({ widget, data, address, text }: Props) {
  const t = useShareWords();
  const json = JSON.stringify({ widget, data, text });
  const offers = offersFor(widget, data);
  const { value: state } = useAnswer(() => (offers.length > 0 ? pack(json) : undefined), [json], 0);
  if (!state) return null;
  return (
    <div class="stack questions">
      <small>{t.questionsHelp}</small>
      {offers.map((offer) => (
        <a
          key={offer}
          class="button"
          target="_blank"
          rel="noopener"
          href={new URL(`homework.html#${new URLSearchParams({ question: offer, add: state })}`, address).href}
        >
          {t.offers[offer]}
        </a>
      ))}
    </div>
  );
}
