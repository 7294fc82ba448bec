import { games, notationWith, withExactPayoffs } from "../../../engine/games.js";
import type { Game, MatrixGame, Notation, TableGame } from "../../../generated/types.js";
import { examples } from "../../../locales/en/strategy/examples.js";
import type { Arrival } from "../../runtime/contents.js";
import { Model } from "../../runtime/model.js";
import { exampleIn } from "../example.js";

/** It is stored, so its shape is a promise. It is an example, or the reader's own. */
export interface Work {
  example?: keyof typeof examples.matrices;
  /** For two players. */
  game?: MatrixGame;
  /** For any other number. */
  table?: TableGame;
  notation?: Notation;
}

export type NormalGame = Exclude<Game, { kind: "tree" }>;

/** Checks a game. A tree gives its normal form. */
export function normalGame(unchecked: unknown): NormalGame {
  const game = games.call("openGame", withExactPayoffs(unchecked) as Game);
  return game.kind === "tree" ? normalGame(games.call("table", game)) : game;
}

export const readNormalGame = (text: string): NormalGame => normalGame(games.call("readGame", { text }).game);

export const workOf = (game: NormalGame, notation?: Notation): Work => ({
  ...(game.kind === "table" ? { table: game } : { game }),
  ...(notation && { notation }),
});

/** The reader's own game, if the work has one. */
export const ownGame = ({ game, table }: Work): NormalGame | undefined =>
  table ? { ...table, kind: "table" } : game && { ...game, kind: "matrix" };

export function check({ example, game, table, notation }: Work): Work {
  const own = table ?? game;
  return {
    example: example && exampleIn(examples.matrices, example),
    ...((own || !example) && workOf(normalGame(own), notationWith("", notation))),
  };
}

/** The first release kept the reader's own game behind an example. */
export function separate({ example, ...work }: Work): Arrival<Work>[] {
  const own = ownGame(work) ? [{ work }] : [];
  return example ? [{ work: { example }, isExample: true }, ...own] : own;
}

export class MatrixModel extends Model<Work> {
  chooseExample(example: Work["example"]): void {
    this.showExample({ example });
  }

  /** `text` is what the game was read from. */
  importGame(game: Game, text: string, name: string): void {
    this.startDocument({ work: workOf(normalGame(game), notationWith(text)), name });
  }

  /** It throws if that is no game. */
  edit(game: NormalGame, { gesture, typed = "" }: { gesture?: string; typed?: string } = {}): void {
    this.commit(workOf(normalGame(game), notationWith(typed, this.work.notation)), gesture);
  }
}
