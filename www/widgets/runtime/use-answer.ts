import { useEffect, useMemo } from "preact/hooks";
import type { Eventually } from "../../engine/job.js";
import { whenKnown } from "../../engine/job.js";
import type { RawProblem } from "../../generated/types.js";
import { Answer } from "./answer.js";

const PAUSE_MS = 150;

export interface ViewAnswer<T> {
  /** The answer, or the best so far. */
  value?: T;
  problems: RawProblem[];
  /** Whether `value` answers an earlier question. */
  isOld: boolean;
  isDone: boolean;
  /** Ends the job with what it has so far. */
  stop(): void;
}

/** A value, with the inputs that it answers. */
interface Answered<T> {
  inputs: unknown[];
  value: T | undefined;
}

/** The answer to a question that only one view asks. It is asked again when `inputs` change and the reader pauses. */
export function useAnswer<T>(
  compute: (signal: AbortSignal, onProgress: (best: T) => void) => Eventually<T | undefined>,
  inputs: unknown[],
  pauseMs = PAUSE_MS,
): ViewAnswer<T> {
  const answer = useMemo(() => new Answer<Answered<T>, Answered<T>>(), []);
  const question = useMemo(() => inputs, inputs);
  useEffect(() => {
    const answered = (value: T | undefined) => ({ inputs: question, value });
    const ask = () =>
      answer.ask(({ signal, onProgress }) =>
        whenKnown(
          compute(signal, (best) => onProgress(answered(best))),
          answered,
        ),
      );
    const timer = setTimeout(ask, answer.value ? pauseMs : 0);
    return () => {
      clearTimeout(timer);
      answer.cancel();
    };
  }, [question]);
  const { problems } = answer;
  const known = problems.length > 0 ? { inputs: question, value: undefined } : (answer.progress ?? answer.value);
  const isOld = known?.inputs !== question;
  return { value: known?.value, problems, isOld, isDone: !isOld && !answer.isPending, stop: () => answer.stop() };
}
