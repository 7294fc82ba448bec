import type { ExerciseCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

/** Why a reply is not yet right. */
export const reasons: Sentences<ExerciseCode> = {
  strayed: "Something else has changed than what the exercise allows. Undo it, or start again.",
  "too-many-changes": "You have changed {count} numbers, and may change {max} at most.",
  unsuited: "This question does not suit this work.",
  "not-a-number": "“{found}” is not a number. Write a fraction, a decimal or a percentage, such as 1/3, 0.33 or 33%.",
  "too-high": "That is too high.",
  "too-low": "That is too low.",
  "rounded-too-much": "That is close, but rounded too much. Give one more digit.",
  "not-a-mix": "The chances of {player} must add up to 1.",
  "would-rather": "{player} would rather play {action}.",
  "more-equilibria": "There is at least one more equilibrium.",
  "not-dominated": "For {player}, {action} is not dominated: it is a best reply to something.",
  "only-weakly-dominated": "For {player}, {action} is only weakly dominated: it sometimes ties.",
  "more-dominated": "At least one more strategy is strictly dominated, perhaps by a mix.",
  "no-such-outcome":
    "Backward induction does not give those payoffs. Start from the last moves, and average at chance.",
  "several-equilibria": "The game now has several equilibria. It should have one.",
  "rests-on-tie": "A player is undecided somewhere. Leave no ties.",
  "has-gaps": "Some situations have no action yet.",
};
