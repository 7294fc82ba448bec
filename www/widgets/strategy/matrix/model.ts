import { games, withExactPayoffs } from "../../../engine/games.js";
import type { Game, MatrixGame } from "../../../generated/types.js";
import { examples } from "../../../locales/en/strategy/examples.js";
import { Model } from "../../runtime/model.js";
import { exampleIn } from "../example.js";

/** It is stored, so its shape is a promise. The reader's own game stays while an example is shown. */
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

export class MatrixModel extends Model<Work> {
  /** Without an example, it shows the reader's own game. */
  show(example?: Work["example"]): void {
    this.replace({ ...this.work, example });
  }

  importGame(game: Game): void {
    this.replace({ game: asMatrix(game) });
  }

  edit(game: MatrixGame, gesture?: string): void {
    this.commit({ game }, gesture);
  }
}
