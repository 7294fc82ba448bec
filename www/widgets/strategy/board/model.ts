import { boards } from "../../../engine/boards.js";
import { oneOf } from "../../../engine/refusal.js";
import type { BoardGame } from "../../../generated/types.js";
import { Model } from "../../runtime/model.js";

export const OPPONENTS = ["nobody", "random", "perfect"] as const;

/** It is stored, so its shape is a promise. */
export interface Work {
  game: BoardGame;
  heaps: number[];
  actions: number[];
  opponent: (typeof OPPONENTS)[number];
  /** The places, among the actions, of those that the opponent took. */
  replies?: number[];
}

export function check({ game, heaps, actions, opponent, replies }: Work): Work {
  if (![heaps, actions].every(Array.isArray)) throw new TypeError("not a position");
  boards.call("explore", { game: "nim", heaps });
  boards.call("explore", { game, heaps, actions });
  return {
    game,
    heaps,
    actions,
    opponent: oneOf(OPPONENTS, opponent, "opponent"),
    ...(replies && { replies: replies.map(Number) }),
  };
}

export class BoardModel extends Model<Work> {
  chooseGame(game: BoardGame): void {
    this.commit({ ...this.work, game, actions: [], replies: [] });
  }

  chooseHeaps(heaps: number[]): void {
    this.commit({ ...this.work, heaps, actions: [], replies: [] });
  }

  chooseOpponent(opponent: Work["opponent"]): void {
    this.commit({ ...this.work, opponent });
  }

  startAgain(): void {
    this.commit({ ...this.work, actions: [], replies: [] });
  }

  letOpponentStart(): void {
    this.#playWithReply([]);
  }

  /** Takes an action in the position after `moves` moves, and drops the moves that followed. */
  act(moves: number, action: number): void {
    this.#playWithReply([...this.work.actions.slice(0, moves), action]);
  }

  #playWithReply(actions: number[]): void {
    const { game, heaps, opponent } = this.work;
    const seed = boards.call("freshSeed", null);
    const [random, perfect] = boards.call("explore", { game, heaps, actions, seed }).positions.at(-1)?.replies ?? [];
    const reply = { nobody: undefined, random, perfect }[opponent];
    const kept = this.work.replies?.filter((place) => place < actions.length - 1) ?? [];
    if (reply === undefined) this.commit({ ...this.work, actions, replies: kept });
    else this.commit({ ...this.work, actions: [...actions, reply], replies: [...kept, actions.length] });
  }
}
