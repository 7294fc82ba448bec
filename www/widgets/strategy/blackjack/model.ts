import { blackjack } from "../../../engine/blackjack.js";
import type { RawProblem, Settings } from "../../../generated/types.js";
import type { blackjack as english } from "../../../locales/en/strategy/blackjack.js";
import type { Language } from "../../../locales/language.js";
import { Answer } from "../../runtime/answer.js";
import { attempt } from "../../runtime/attempt.js";
import { checkSmall, readText } from "../../runtime/files.js";
import { Model } from "../../runtime/model.js";
import { automataWords } from "../automata-lab.js";

type Preset = keyof (typeof english)["presets"];

export const PRESETS: Preset[] = ["sigma", "prime", "dealer", "optimal"];
export const MOST_STRATEGIES = 48;

/** A preset has its name and its rules in the reader's language, until either is edited. */
export interface Entry {
  preset?: Preset;
  name?: string;
  text?: string;
}

/** It is stored, so its shape is a promise. */
export interface Work {
  strategies: Entry[];
  /** The one being edited, and the one that it is set against. */
  own: number;
  rival: number;
  settings: Settings;
}

/** The name and the rules of a strategy. The optimal one has the rules that suit the settings. */
export function spell(entry: Entry, settings: Settings, language: Language): { name: string; text: string } {
  const t = automataWords.in(language).blackjack;
  const [name, rules] = entry.preset ? t.presets[entry.preset] : [t.yours];
  const text = entry.text ?? rules ?? blackjack.call("optimum", { settings, language }).strategy;
  return { name: entry.name ?? name, text };
}

export const readCards = (text: string): number[] =>
  text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);

export const readRules = (file: Blob): Promise<string> => readText(blackjack, checkSmall(file));

const checkSettings = (settings: Settings) => blackjack.call("check", { settings, text: "" });

export function check({ strategies, own, rival, settings }: Work): Work {
  checkSettings(settings);
  const isWhole = ({ preset, name, text }: Entry) =>
    (preset ? PRESETS.includes(preset) : typeof text === "string") &&
    typeof (name ?? "") === "string" &&
    typeof (text ?? "") === "string";
  const isListed = (place: number) => Number.isInteger(place) && strategies[place];
  if (!strategies.every(isWhole) || !settings || ![own, rival].every(isListed))
    throw new TypeError("not a list of strategies");
  return { strategies, own, rival, settings };
}

export class BlackjackModel extends Model<Work> {
  readonly #opening = new Answer<Entry[]>();

  get isFull(): boolean {
    return this.work.strategies.length >= MOST_STRATEGIES;
  }

  /** Why the last files could not be opened. */
  get fileProblems(): RawProblem[] {
    return this.#opening.problems;
  }

  chooseOwn(own: number): void {
    this.amend({ ...this.work, own });
  }

  chooseRival(rival: number): void {
    this.amend({ ...this.work, rival });
  }

  /** Edits the strategy at hand. One whose name says what it is, such as Optimal, stays, and a copy takes the edit. */
  edit(changes: Entry, language: Language, gesture?: string): void {
    const { strategies, own, settings } = this.work;
    const entry = strategies[own] ?? {};
    const isDefined = entry.preset === "optimal" || entry.preset === "dealer";
    if (!isDefined)
      return void this.commit({ ...this.work, strategies: strategies.with(own, { ...entry, ...changes }) }, gesture);
    const { name, text } = spell(entry, settings, language);
    const copy = { name: entry.name ?? automataWords.in(language).blackjack.edited(name), text, ...changes };
    const place = this.isFull ? own : strategies.length;
    this.commit({ ...this.work, strategies: strategies.toSpliced(place, 1, copy), own: place }, gesture);
  }

  /** Adds strategies, and takes the first of them in hand. */
  add(entries: Entry[]): void {
    const { strategies } = this.work;
    if (this.isFull || entries.length === 0) return;
    const all = [...strategies, ...entries].slice(0, MOST_STRATEGIES);
    this.commit({ ...this.work, strategies: all, own: strategies.length });
  }

  openFiles(files: File[]): void {
    const entryIn = async (file: File) => ({ name: file.name.replace(/\.\w+$/, ""), text: await readRules(file) });
    this.#opening.ask(
      () => Promise.all(files.map(entryIn)),
      (entries) => this.add(entries),
    );
  }

  removeOwn(): void {
    const { strategies, own, rival } = this.work;
    const movedRival = rival >= own ? Math.max(0, rival - 1) : rival;
    this.commit({ ...this.work, strategies: strategies.toSpliced(own, 1), own: 0, rival: movedRival });
  }

  /** Gives why the change was refused, if it was. */
  changeSettings(changes: Settings): RawProblem[] {
    const settings = { ...this.work.settings, ...changes };
    const { problems } = attempt(() => checkSettings(settings));
    if (problems.length === 0) this.commit({ ...this.work, settings }, Object.keys(changes).join());
    return problems;
  }
}
