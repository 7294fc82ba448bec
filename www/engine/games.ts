// The client of games in tables and in trees.
import * as glue from "../generated/games.js";
import { packed } from "../generated/games-packed.js";
import type { GamesModule, Notation } from "../generated/types.js";
import { PooledEngine } from "./engine.js";

export const games = new PooledEngine<GamesModule>("games", glue, packed);

/** A game with the reader's or the caller's numbers as the text that JavaScript shows for them, so that 0.1 is a tenth. */
export function withExactPayoffs<G>(game: G): G {
  const spelt = (payoffs: unknown): unknown =>
    Array.isArray(payoffs) ? payoffs.map(spelt) : typeof payoffs === "number" ? String(payoffs) : payoffs;
  if (typeof game !== "object" || !game) return game;
  if ("payoffs" in game) return { ...game, payoffs: spelt(game.payoffs) };
  return "A" in game && "B" in game ? { ...game, A: spelt(game.A), B: spelt(game.B) } : game;
}

/** What is `known` of how numbers were typed, with those of a text added. There is none where all are whole. */
export function notationWith(text: string, known?: Notation): Notation | undefined {
  const notation = games.call("notation", { known, text });
  return notation.decimals.length + notation.fractions.length > 0 ? notation : undefined;
}
