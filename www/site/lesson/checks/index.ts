import type { Check } from "./check.js";
import { diplomacyChecks } from "./diplomacy.js";
import { duelChecks } from "./duel.js";
import { ratingChecks } from "./rating.js";
import { strategyChecks } from "./strategy.js";

/** By the name of each exercise, which links hold. */
export const CHECKS = { ...duelChecks, ...strategyChecks, ...ratingChecks, ...diplomacyChecks } as unknown as Record<
  string,
  Check
>;
