// What the public API and the widgets share.
import * as wasm from "../generated/roster.js";
import { packed } from "../generated/roster-packed.js";
import type { Class, Column, Damage, Import, ReadOptions, Sheet } from "../generated/types.js";
import { sheetProblems } from "../locales/en/duel/sheet-problems.js";
import { problems } from "../locales/en/problems.js";
import { Engine, toJson } from "./engine.js";
import { textOf } from "./file.js";

Object.assign(problems.sentences, sheetProblems);

export const engine = new Engine(wasm, packed);

export const decode = (file: string | Uint8Array): string =>
  textOf(file, (bytes) => engine.run((glue) => glue.decode(bytes)));

export function readRoster(text: string, options?: ReadOptions): Import {
  return engine.ask(options ?? {}, (glue, json) => glue.readRoster(text, json));
}

export function readColumns(text: string, options: ReadOptions): Column[] {
  return engine.ask(options, (glue, json) => glue.readColumns(text, json));
}

export function readDamage(cell: string): Damage {
  return JSON.parse(engine.run((glue) => glue.readDamage(cell)));
}

export function meanings(): string[] {
  return JSON.parse(engine.run((glue) => glue.meanings()));
}

export function writeRoster(classes: Class[], sheet?: Sheet): string {
  const layout = toJson(sheet);
  return engine.ask(classes, (glue, json) => glue.writeRoster(json, layout));
}
