import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Check, Optimum, Situation, TableRequest } from "../../../generated/types.js";
import type { blackjack as english } from "../../../locales/en/strategy/blackjack.js";
import type { Format } from "../../../ui/format.js";
import type { Attempt } from "../../runtime/attempt.js";
import type { BlackjackModel, Entry, Work } from "./model.js";

export type Words = typeof english;

export interface Strategy {
  name: string;
  text: string;
  check: Attempt<Check>;
  /** Whether it reads well and has no gap. */
  isPlayable: boolean;
}

interface Context {
  model: BlackjackModel;
  work: Work;
  t: Words;
  format: Format;
  /** What every question to the engine starts with. */
  game: TableRequest;
  optimum: Optimum;
  strategies: Strategy[];
  own: Strategy;
  rival: Strategy;
  /** Edits the strategy at hand. */
  edit(changes: Entry, gesture?: string): void;
}

export const BlackjackContext = createContext<Context>(undefined as never);

export const useBlackjack = (): Context => useContext(BlackjackContext);

export const describe = (t: Words, { me, opponent, opponentStood }: Situation): string =>
  t.situation(me, opponent, opponentStood);

/** A payoff, as a number of games in a hundred. */
export const points = (format: Format, payoff: number, digits = 2): string =>
  (100 * payoff >= 0.5 * 10 ** -digits ? "+" : "") + format.fixed(100 * payoff, digits);
