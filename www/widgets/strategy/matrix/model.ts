import { games, withExactPayoffs } from "../../../engine/games.js";
import type { Game, MatrixGame } from "../../../generated/types.js";
import { examples } from "../../../locales/en/strategy/examples.js";
import type { Arrival } from "../../runtime/contents.js";
import { Model } from "../../runtime/model.js";
import { exampleIn } from "../example.js";

/** It is stored, so its shape is a promise. It is an example, or the reader's own. */
export interface Work {
  example?: keyof typeof examples.matrices;
  game?: MatrixGame;
}

/** A tree gives its normal form. */
export const asMatrix = (game: Game): MatrixGame =>
  game.kind === "tree" ? games.call("normalForm", game).matrix : game;

export const readMatrix = (text: string): MatrixGame => asMatrix(games.call("readGame", { text }).game);

export const checkedMatrix = (game: unknown): MatrixGame =>
  asMatrix(games.call("openGame", withExactPayoffs(game) as Game));

export function check({ example, game }: Work): Work {
  return {
    example: example && exampleIn(examples.matrices, example),
    game: game || !example ? checkedMatrix(game) : undefined,
  };
}

/** The first release kept the reader's own game behind an example. */
export function separate({ example, game }: Work): Arrival<Work>[] {
  const own = game === undefined ? [] : [{ work: { game } }];
  return example ? [{ work: { example }, isExample: true }, ...own] : own;
}

export class MatrixModel extends Model<Work> {
  chooseExample(example: Work["example"]): void {
    this.showExample({ example });
  }

  importGame(game: Game, name: string): void {
    this.startDocument({ work: { game: asMatrix(game) }, name });
  }

  edit(game: MatrixGame, gesture?: string): void {
    this.commit({ game }, gesture);
  }
}
