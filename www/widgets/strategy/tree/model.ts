import { games } from "../../../engine/games.js";
import { refusal } from "../../../engine/refusal.js";
import type { Game } from "../../../generated/types.js";
import { examples } from "../../../locales/en/strategy/examples.js";
import { tidyText } from "../../runtime/files.js";
import { Model } from "../../runtime/model.js";
import { exampleIn } from "../example.js";

/** It is stored, so its shape is a promise. The reader's own outline stays while an example is shown. */
export interface Work {
  example?: keyof typeof examples.trees;
  text?: string;
}

export type TreeGame = Game & { kind: "tree" };

function asTree(game: Game): TreeGame {
  if (game.kind !== "tree") throw refusal("expected-tree");
  return game;
}

export const readTree = (text: string): TreeGame => asTree(games.call("readGame", { text, tree: true }).game);

/** The outline of a game that was read from `text`. One that was an outline already stays as it was typed. */
export function outlineOf(game: Game, text: string): string {
  const tree = asTree(game);
  const isOutline = !/^\W*EFG\b|^\s*\{/.test(text);
  return isOutline ? tidyText(text) : games.call("writeGame", { game: tree, format: "text" });
}

export function check({ example, text }: Work): Work {
  return {
    example: example && exampleIn(examples.trees, example),
    text: text === undefined && example ? undefined : (text?.normalize() ?? ""),
  };
}

export class TreeModel extends Model<Work> {
  /** Without an example, it shows the reader's own outline. */
  show(example?: Work["example"]): void {
    this.commit({ ...this.work, example });
  }

  importGame(game: Game, text: string): void {
    this.commit({ text: outlineOf(game, text) });
  }

  type(text: string): void {
    this.commit({ text }, "typing");
  }
}
