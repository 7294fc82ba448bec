import { useEffect, useRef, useState } from "preact/hooks";
import { problemsOf } from "../api/problems.js";
import type { Runner } from "../api/runner.js";
import type { RawProblem } from "../generated/types.js";

export interface Answer<T> {
  value?: T;
  problems: RawProblem[];
  /** Whether `value` answers an earlier question. */
  isOld: boolean;
  isDone: boolean;
  /** Ends the job with what it has so far. */
  stop(): void;
}

/** The answer to a question, asked once the reader pauses. With `timeMs` it is a search, which runs in the background. */
export function useJob<T, O>(
  { inPlace, inBackground }: Runner<O>,
  question: () => O | undefined,
  inputs: unknown[],
  { timeMs = 0, pauseMs = 150 } = {},
): Answer<T> {
  const [known, setKnown] = useState<{ inputs: unknown[]; value?: T; problems?: RawProblem[]; isDone: boolean }>();
  const stop = useRef<AbortController>(undefined);
  useEffect(() => {
    stop.current = new AbortController();
    const { signal } = stop.current;
    let isWanted = true;
    const tell = (answer: Omit<NonNullable<typeof known>, "inputs">) => isWanted && setKnown({ inputs, ...answer });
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
      known ? pauseMs : 0,
    );
    return () => {
      clearTimeout(timer);
      isWanted = false;
      stop.current?.abort();
    };
  }, inputs);
  const isOld = !known?.inputs.every((input, index) => input === inputs[index]);
  return {
    value: known?.value,
    problems: isOld ? [] : (known?.problems ?? []),
    isOld,
    stop: () => stop.current?.abort(),
    isDone: !isOld && known?.isDone === true,
  };
}
