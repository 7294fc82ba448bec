import { useEffect, useState } from "preact/hooks";
import { inBackground, inPlace } from "../../../api/duel-engine.js";
import type { Order } from "../../../api/job.js";
import { problemsOf } from "../../../api/problems.js";
import type { RawProblem } from "../../../generated/types.js";

interface Answer<T> {
  value?: T;
  problems: RawProblem[];
  /** Whether `value` answers an earlier question. */
  isOld: boolean;
  isDone: boolean;
}

/** The answer to a question, asked once the reader pauses. With `timeMs` it is a search, which runs in the background. */
export function useAnswer<T>(question: () => Order | undefined, inputs: unknown[], timeMs?: number): Answer<T> {
  const [known, setKnown] = useState<{ inputs: unknown[]; value?: T; problems?: RawProblem[]; isDone: boolean }>();
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const tell = (answer: Omit<NonNullable<typeof known>, "inputs">) =>
      signal.aborted || setKnown({ inputs, ...answer });
    const timer = setTimeout(
      async () => {
        try {
          const order = question();
          const onReport = (value: T) => tell({ value, isDone: false });
          const value =
            order &&
            (await (timeMs ? inBackground<T>(order, { signal, timeMs, onReport }) : inPlace<T>(order, { signal })));
          tell({ value, isDone: true });
        } catch (error) {
          tell({ problems: problemsOf(error), isDone: true });
        }
      },
      known ? 150 : 0,
    );
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, inputs);
  const isOld = !known?.inputs.every((input, index) => input === inputs[index]);
  return {
    value: known?.value,
    problems: isOld ? [] : (known?.problems ?? []),
    isOld,
    isDone: !isOld && known?.isDone === true,
  };
}
