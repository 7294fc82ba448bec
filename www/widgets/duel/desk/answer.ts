import { type DuelOrder, jobs } from "../../../api/duel-engine.js";
import { useJob } from "../../answer.js";

export const useAnswer = <T>(question: () => DuelOrder | undefined, inputs: unknown[], timeMs?: number) =>
  useJob<T, DuelOrder>(jobs, question, inputs, { timeMs });
