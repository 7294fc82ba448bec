import { engine } from "../../../api/rating-engine.js";
import type { Ranking } from "../../../generated/types.js";
import { readTabs } from "../../parts/load.js";
import type { Tab } from "../../parts/workbook.js";
import { textIn } from "../../source.js";

/** In pixels: small enough for dozens to fit in the browser's storage. */
const LONGEST_SIDE = 320;

export interface Thing {
  name: string;
  /** As a data URL. */
  picture?: string;
}

/** It is stored, so its shape is a promise. Without `things` it is the example. */
export interface Work {
  things?: Thing[];
  /** Two names and the first one's score. Those about things that are no longer listed wait for their return. */
  answers: [string, string, number][];
}

/** The text of a file, or of each sheet of a workbook. */
export const tabsIn = (file: Blob): Promise<Tab[]> =>
  readTabs(file, (bytes) => textIn(new Blob([bytes as Uint8Array<ArrayBuffer>])));

/** The things in a list, or in a column of a table. */
export const thingsIn = (text: string): Thing[] =>
  namesIn(engine.run((glue) => glue.readList(text))).map((name) => ({ name }));

/** One name a line, without bullets or numbers; or a single line of them with commas. */
export function namesIn(text: string): string[] {
  const lines = text.trim().split(/[\r\n]+/);
  const names = (lines.length > 1 ? lines : text.split(/[,;\t]/)).map((line) =>
    line
      .replace(/^\s*([-*•]|\d+[.)])\s+/, "")
      .trim()
      .normalize(),
  );
  return [...new Set(names.filter(Boolean))];
}

export function rank(things: Thing[], answers: Work["answers"]): Ranking & { count: number } {
  const indices = new Map(things.map(({ name }, index) => [name, index]));
  const known = answers
    .filter(([a, b]) => indices.has(a) && indices.has(b))
    .map(([a, b, score]) => [indices.get(a), indices.get(b), score]);
  return { ...engine.ask<Ranking>(known, (glue, json) => glue.rankThings(things.length, json)), count: known.length };
}

export async function pictureIn(file: File): Promise<Thing> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { name: file.name.replace(/\.\w+$/, "").normalize(), picture: canvas.toDataURL("image/webp", 0.8) };
}
