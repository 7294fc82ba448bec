import { games } from "../../../engine/games.js";
import { refusal } from "../../../engine/refusal.js";
import type { Game } from "../../../generated/types.js";
import { examples } from "../../../locales/en/strategy/examples.js";
import type { Arrival } from "../../runtime/contents.js";
import { tidyText } from "../../runtime/files.js";
import { Model } from "../../runtime/model.js";
import { exampleIn } from "../example.js";

/** It is stored, so its shape is a promise. It is an example, or the reader's own. */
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
  const isOutline = !/^\W*EFG\b|^\s*\{|<gambit:document/.test(text);
  return isOutline ? tidyText(text) : games.call("writeGame", { game: tree, format: "text" });
}

export function check({ example, text }: Work): Work {
  return {
    example: example && exampleIn(examples.trees, example),
    text: text === undefined && example ? undefined : (text?.normalize() ?? ""),
  };
}

/** The first release kept the reader's own game behind an example. */
export function separate({ example, text }: Work): Arrival<Work>[] {
  const own = text === undefined ? [] : [{ work: { text } }];
  return example ? [{ work: { example }, isExample: true }, ...own] : own;
}

export class TreeModel extends Model<Work> {
  chooseExample(example: Work["example"]): void {
    this.showExample({ example });
  }

  importGame(game: Game, text: string, name: string): void {
    this.startDocument({ work: { text: outlineOf(game, text) }, name });
  }

  type(text: string): void {
    this.commit({ text }, "typing");
  }
}
