import type { DuelCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

/** The problems of classes, constraints and goals, by code. */
export const duelProblems: Sentences<DuelCode> = {
  "no-name": "A class needs a name.",
  "same-name": "Two classes are named “{name}”. Rename one.",
  "too-few-classes": "A matchup needs two classes. Add one.",
  "too-many-classes": "There are {found} classes, and the limit is {max}. Keep those to compare.",
  "too-many-abilities": "A class has at most {max} abilities.",
  "too-many-keys": "A roster has at most {max} damage types, and as many tags with a bonus.",
  "bad-dice": "“{found}” is not a roll. Write it as 2d6, d6 or 1d8+1d4, and put any fixed amount in damage.",
  "too-many-dice":
    "A roll has at most {count} dice, adding up to at most {total}. A single die or a range may span a billion.",
  "fight-too-large":
    "{a} against {b} is too large to work out (over {max} million operations). Reduce the hit points, the dice, the strikes, the decimals or the rows.",
  "unknown-class": "There is no class “{found}”. The classes are {known}.",
  "unknown-stat": "There is no stat “{found}”. The stats are {known}.",
  "stat-not-given": "{class} has no {stat} to constrain. Give it one first.",
  "half-bounded": "{class}’s {stat} is not a variable, so its own bounds need both a min and a max.",
  "no-room": "{class}’s {stat} must be at least {min} and at most {max}. Widen one of the two.",
  "locked-out-of-bounds": "{class}’s {stat} is locked at {value}, outside its own bounds. Unlock it, or widen them.",
  "lead-impossible":
    "{class} can’t lead {rival} by {margin} in {stat}: it has at most {most}, and {rival} at least {least}. Lower the lead, or free one of the two.",
  "two-leaders": "{class} and {rival} can’t both lead in {stat}. Remove one of the leads.",
  "shift-too-small":
    "{class}’s {stat} must go from {value} to {needs} to be within its bounds, which is more than {percent}%. Widen the bounds, or allow larger shifts.",
  "lead-against-order":
    "{class} can’t lead {rival} in {stat}, since it starts behind and the order is kept. Remove the lead, or let classes overtake.",
  "order-impossible":
    "The bounds, locks and leads leave no way to keep {class} ahead of {rival} in {stat}. Free one of the two, or let classes overtake.",
  "length-beyond-rows":
    "Fights can’t last {low} to {high}: the rules end them after {rows} rows. Raise the rows to about {needs}, or ask for shorter fights.",
  "field-not-even":
    "What one class wins, another loses, so the classes average {even}. They can’t all be between {low} and {high}: choose a band around {even}.",
  "class-too-weak":
    "{class} can’t reach {needs}%: it wins at most {most}%, even with its numbers at their highest and everyone else’s at their lowest.",
  "class-too-strong":
    "{class} can’t come down to {needs}%: it wins at least {least}%, even with its numbers at their lowest and everyone else’s at their highest.",
  "pair-out-of-reach":
    "{a} can’t reach {needs}% against {b}: it wins at most {most}%, even with its numbers at their highest and its opponent’s at their lowest.",
  "walk-too-long":
    "{a} and {b} walk for {turns} turns or more before the first blow, which leaves no time for the fight that is asked. Shorten the distance.",
  "fights-skipped":
    "The search left out some numbers, since their fights were too large to work out, or a formula had no value in them.",
  "lopsided-band":
    "A band from {low} to {high} for all pairs is not centred on {even}, so it makes the result depend on the order of the rows: it is each class’s figure against those below it. For a counter, name the pair.",
  "formula-needs-stat": "{name} has no {stat}, which this formula reads. Give it one.",
  "mixed-stat": "“{stat}” is a number in some classes and a word in others. Make it the same in all.",
  "too-many-stats": "A roster has at most {max} stats of its own.",
  "cant-add-to": "An effect can’t add to “{stat}”. Give it a heal or a shield instead.",
  "blow-on-friend": "An ability that strikes a blow is aimed at a foe. Remove its damage, or change its target.",
  "curve-has-dice": "The curve must have one value at each level. Remove its dice.",
  "too-many-levels": "A goal has at most {max} levels.",
  "score-refuses-formulas": "The score goal takes no formulas, effects, turn order or growth. Use targets instead.",
  "not-two-sides": "A battle has two sides, and this list has {found}.",
  "empty-side": "This side has nobody. Add a fighter.",
  "too-many-fighters": "This side has {found} fighters, and the limit is {max}.",
  "count-and-budget": "Give a count or a budget, but not both.",
  "budget-needs-cost": "{class} has no cost, so a budget can’t buy it. Give it a cost, or a count.",
  "budget-too-small": "The budget buys no fighter. Raise it.",
  "battle-too-long": "One such battle takes too long to play. Reduce the fighters, the strikes or the rows.",
  "too-many-battles": "A goal has at most {max} battles.",
  "too-few-costs": "Armies of equal cost need two classes with a cost.",
  "too-many-armies": "{found} classes have a cost, and the limit is {max}. Keep those to compare.",
  "too-few-changes": "The bounds and leads alone take {least} changes, and the cap is {max}. Raise it.",
  "nothing-to-change": "The solver may change nothing. Choose a stat that can vary, or unlock a cell.",
  "other-goal": "This setting belongs to the goal “{kind}”. Remove it, or change the goal’s kind.",
  "against-itself": "{class} is set against itself. Choose two different classes.",
  "same-pair": "{a} against {b} has two targets. Keep one.",
  "trade-needs-cost": "{class} has no cost, which a target on value for cost needs.",
  "score-refuses-chance": "The score goal counts exact knock-outs, and takes no chance. Use targets instead.",
  "score-refuses-decimals": "The score goal takes whole numbers only. Round this, or use targets instead.",
};
