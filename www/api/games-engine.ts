// What the public API and the widgets share.
import source from "inline:./games-worker.ts";
import * as wasm from "../generated/games.js";
import { packed } from "../generated/games-packed.js";
import type { Format, Game, Induction, RawProblem } from "../generated/types.js";
import { problems } from "../locales/en/problems.js";
import { gameProblems } from "../locales/en/strategy/game-problems.js";
import { Engine, toJson } from "./engine.js";
import { textOf } from "./file.js";
import type { OrderOf } from "./job.js";
import { runner } from "./runner.js";

Object.assign(problems.sentences, gameProblems);

export const engine = new Engine(wasm, packed);
export const jobs = runner(engine, wasm.GameJob, source);

export type GameOrder = OrderOf<typeof wasm.GameJob>;

/** Numbers cross as the text that JavaScript shows for them, so that 0.1 is a tenth. */
export function exactly(game: unknown): unknown {
  const spelt = (payoffs: unknown) =>
    Array.isArray(payoffs)
      ? payoffs.map((row) =>
          Array.isArray(row) ? row.map((payoff) => (typeof payoff === "number" ? String(payoff) : payoff)) : row,
        )
      : payoffs;
  return typeof game === "object" && game && "A" in game && "B" in game
    ? { ...game, A: spelt(game.A), B: spelt(game.B) }
    : game;
}

export const decode = (file: string | Uint8Array): string =>
  textOf(file, (bytes) => engine.run((glue) => glue.decodeGame(bytes)));

export const openGame = (game: unknown): Game => engine.ask(exactly(game), (glue, json) => glue.openGame(json));

export function readGame(text: string, expectsTree = false): [Game, RawProblem[]] {
  return JSON.parse(engine.run((glue) => glue.readGame(text, expectsTree)));
}

export function writeGame(game: Game, format: Format): string {
  const kind = toJson(format);
  return engine.ask(game, (glue, json) => glue.writeGame(json, kind));
}

export const induction = (game: Game): Induction => engine.ask(game, (glue, json) => glue.induction(json));
