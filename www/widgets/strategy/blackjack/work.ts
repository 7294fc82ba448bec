import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Blackjack } from "../../../api/automata-engine.js";
import type { Check, Optimum, Settings, Situation } from "../../../generated/types.js";
import type { blackjack as english } from "../../../locales/en/strategy/blackjack.js";
import type { Format } from "../../../ui/format.js";
import type { Attempt } from "../../attempt.js";
import type { Store } from "../../store.js";

export type Words = typeof english;
export type Preset = keyof Words["presets"];

/** A preset has its name and its rules in the reader's language, until either is edited. */
export interface Entry {
  preset?: Preset;
  name?: string;
  text?: string;
}

/** It is stored, so its shape is a promise. */
export interface Work {
  strategies: Entry[];
  /** The one being edited, and the one that it is set against. */
  own: number;
  rival: number;
  settings: Settings;
}

export const PRESETS: Preset[] = ["sigma", "prime", "dealer", "optimal"];
export const MOST_STRATEGIES = 48;

export interface Strategy {
  name: string;
  text: string;
  check: Attempt<Check>;
  /** Whether it reads well and has no gap. */
  isPlayable: boolean;
}

interface Lab {
  store: Store<Work>;
  work: Work;
  t: Words;
  format: Format;
  ask: Blackjack;
  optimum: Optimum;
  strategies: Strategy[];
  own: Strategy;
  rival: Strategy;
  update(changes: Partial<Work>, gesture?: string): void;
  /** Edits the strategy at hand. */
  edit(changes: Entry, gesture?: string): void;
}

export const LabContext = createContext<Lab>(undefined as never);

export const useLab = (): Lab => useContext(LabContext);

export const describe = (t: Words, { me, opponent, opponentStood }: Situation): string =>
  t.situation(me, opponent, opponentStood);

/** A payoff, as a number of games in a hundred. */
export const points = (format: Format, payoff: number, digits = 2): string =>
  (100 * payoff >= 0.5 * 10 ** -digits ? "+" : "") + format.fixed(100 * payoff, digits);

export const readCards = (text: string): number[] =>
  text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
