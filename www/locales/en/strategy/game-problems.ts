import type { GameCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

/** The problems and notes of matrix and tree games, by code. */
export const gameProblems: Sentences<GameCode> = {
  "ambiguous-payoff": "“{found}” can be read in two ways. Write it plainly, as in -1, 1200 or 1.2.",
  "bad-payoff": "“{found}” is not a number. Write 3, -0.5 or 1/3, with at most {max} digits.",
  "expected-payoffs": "“{found}” is not a pair of payoffs. Write both players’, as in 3, 1.",
  "empty-payoffs": "This cell is empty. Give both players’ payoffs, as in 3, 1.",
  "empty-matrix": "A game needs at least one row and one column.",
  "matrix-too-large": "The game is {rows} by {cols}, and the limit is {max} by {max}. Remove some strategies.",
  "wrong-length": "This has {found} items, where {count} are needed.",
  "too-fine": "The numbers’ common denominator has over {max} digits. Round them.",
  "two-players": "This needs a game of two players, and this one has {found}.",
  "too-many-equilibria": "The game has over {max} extreme equilibria. Remove some strategies.",
  "too-many-vertices": "The search has passed {max} vertices. Remove some strategies, the dominated ones first.",
  "out-of-time": "The time ran out after {count} equilibria, and there may be more.",
  "no-matrix": "No payoffs were found. Give a row for each strategy, with cells such as 3, 1.",
  "read-as-zero-sum": "Each cell has one number, so the game is read as zero-sum: it is the row player’s payoff.",
  "skipped-text": "“{found}” is outside the matrix, and is not read.",
  "expected-tree": "This is a table of payoffs, where a tree is needed.",
  "imperfect-information":
    "{found} can’t always tell where it is, so backward induction does not apply. Look for an equilibrium instead.",
  "too-many-strategies": "{found} has more than {max} strategies, which is too many for a normal form.",
  "tree-too-large": "A tree has at most {max} nodes.",
  "bad-node":
    "A node has a player (counting from 0) and actions, or actions and as many chances, or a payoff for each player.",
  "bad-chances": "Chances must be from 0 to 1 and add up to 1; these add up to {found}.",
  "set-mismatch": "The nodes of the information set “{found}” need the same actions, in the same order: {known}.",
  "after-the-tree": "The tree is complete before this node.",
  "unfinished-tree": "An action of this node leads nowhere.",
  "no-root": "An outline starts with who moves first, alone on a line.",
  "no-colon": "“{found}” needs an action, a colon, then who moves next or the payoffs, as in “Out: 0, 2”.",
  "not-indented": "Indent this line further than the node that it belongs to.",
  "uneven-indent": "This line is not level with the other actions of its node. Give it the same indentation.",
  "under-payoffs": "The line above ends the game, so nothing can be indented under it.",
  "no-actions": "This node has no action. Indent at least one below it, or put payoffs here.",
  "empty-node": "Say who moves next, or give the payoffs, as in 3, 1.",
  "unknown-player":
    "“{found}” would be one player too many, after {known}. Check the name, or give each leaf one more payoff.",
  "bad-players": "Name from one to six different players, with commas between them.",
  "unexpected-token": "Expected {wanted}, but found {found}.",
  "file-cut-short": "The file ends where {wanted} is expected. It may be cut short.",
  "after-the-game": "The game is complete before {found}. Check the numbers of strategies or actions.",
  "two-strategy-lists": "Give the strategies of each player, as in { 3 2 }.",
  "unknown-outcome": "The outcome {found} has no payoffs. Describe it where it is first used.",
  "unknown-set": "The information set {found} has no actions. Describe it where it is first used.",
  "scaled-chances": "These chances were rounded, and are scaled to add up to 1.",
  "player-count": "A game has from 1 to {max} players, and this one has {found}.",
  "payoff-count": "“{found}” should hold as many payoffs as there are players, which is {count}.",
  "lone-number":
    "“{found}” is one number among pairs such as 3,2. Write both payoffs. If the others are the decimals of a zero-sum game, write them with a point.",
  "table-too-large": "A table has at most {max} strategies for each player, and {count} combinations of them.",
  "repeated-profile": "{found} already has a row. Keep one row for each combination of strategies.",
  "missing-profile": "No row gives the payoffs of {found}. Add it, or check how the names are spelt.",
  "imperfect-recall":
    "In the information set “{set}”, {found} has forgotten something that it knew or did. Such a game may have no equilibrium in behaviour strategies. Give different names to the nodes that follow different moves of its own.",
  "outcome-mismatch": "The outcome {found} was given other payoffs earlier. Give this one a number of its own.",
  "chance-mismatch":
    "The set {found} of chance was given other probabilities earlier. Give this one a number of its own.",
  "empty-workspace":
    "This Gambit workspace holds no game that can be read. Export the game from Gambit as .efg or .nfg.",
  "bad-regret": "The regret to aim for is a number from 0 up, and not {found}.",
  "too-large-to-correlate":
    "The correlated equilibrium is found for up to {max} cells, once dominated strategies are removed.",
};
