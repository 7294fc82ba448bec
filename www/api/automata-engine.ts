// What the public API and the widgets share.
import * as wasm from "../generated/automata.js";
import { packed } from "../generated/automata-packed.js";
import type {
  Action,
  Census,
  Check,
  Comparison,
  Deal,
  Exploitability,
  Match,
  Optimum,
  Position,
  Settings,
  Witness,
} from "../generated/types.js";
import { problems } from "../locales/en/problems.js";
import { ruleProblems } from "../locales/en/strategy/rule-problems.js";
import type { Language } from "../locales/language.js";
import { Engine } from "./engine.js";

Object.assign(problems.sentences, ruleProblems);

export const engine = new Engine(wasm, packed);

/** Each question about blackjack: what it takes, and what it gives. */
interface Questions {
  check: [{ text: string }, Check];
  optimum: [object, Optimum];
  exploit: [{ text: string }, Exploitability];
  costs: [{ text: string }, number[]];
  match: [{ first: string; second: string }, Match];
  compare: [{ a: string; b: string }, Comparison];
  witness: [{ a: string; b: string }, Witness | null];
  tidy: [{ text: string }, string];
  paint: [{ text: string; cells: number[]; action: Action }, string];
  league: [{ texts: string[] }, number[][]];
  deal: [{ first?: string; second?: string; choices?: Action[]; seed: number }, Deal];
}

export type Blackjack = <Q extends keyof Questions>(question: Q, input: Questions[Q][0]) => Questions[Q][1];

/** Rules come back in `language`. */
export function blackjack(settings?: Settings, language?: Language): Blackjack {
  return (question, input) =>
    engine.ask({ ...input, settings, language }, (glue, json) => glue.blackjack(question, json));
}

export function explore(input: {
  game: string;
  heaps?: number[];
  actions?: number[];
  seed?: number;
}): [Census, Position[]] {
  return engine.ask(input, (glue, json) => glue.explore(json));
}
