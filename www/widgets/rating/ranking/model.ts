import { elo } from "../../../engine/elo.js";
import type { Ranking } from "../../../generated/types.js";
import { Model } from "../../runtime/model.js";
import type { Thing } from "./things.js";

/** It is stored, so its shape is a promise. Without `things` it is the example. */
export interface Work {
  things?: Thing[];
  /** Those about things that are no longer listed wait for their return. */
  answers: [a: string, b: string, scoreOfA: number][];
}

/** `count` is that of the answers which bear on these things. */
export function rank(things: Thing[], answers: Work["answers"]): Ranking & { count: number } {
  const indices = new Map(things.map(({ name }, index) => [name, index]));
  const known = answers.flatMap(([a, b, score]) => {
    const first = indices.get(a);
    const second = indices.get(b);
    return first === undefined || second === undefined ? [] : [[first, second, score]];
  });
  return { ...elo.call("rankThings", { count: things.length, answers: known }), count: known.length };
}

export function check({ things, answers }: Work): Work {
  return {
    things: things?.map(({ name, picture }) => ({
      name: name.normalize(),
      picture: picture?.startsWith("data:image/") ? picture : undefined,
    })),
    answers: answers.map(([a, b, score]) => [a.normalize(), b.normalize(), Number(score)]),
  };
}

/** The name that each thing has in a list that was edited. A new name that stands where an old one stood has replaced it. */
function follow(labels: Map<Thing, string>, names: string[]): Map<Thing, string> {
  const known = new Set(labels.values());
  const followed = new Map<Thing, string>();
  let next = 0;
  for (const [thing, label] of labels) {
    const inItsPlace = names[next];
    const isReplaced = !names.includes(label) && inItsPlace !== undefined && !known.has(inItsPlace);
    const name = isReplaced ? inItsPlace : label;
    if (!names.includes(name)) continue;
    followed.set(thing, name);
    next = names.indexOf(name) + 1;
  }
  // A list of which nothing is left is another list.
  return [...labels.values()].some((label) => names.includes(label)) ? followed : new Map();
}

export class RankingModel extends Model<Work> {
  #beforeTyping?: { answers: Work["answers"]; labels: Map<Thing, string> };

  answer(a: Thing, b: Thing, scoreOfA: number): void {
    this.commit({ ...this.work, answers: [...this.work.answers, [a.name, b.name, scoreOfA]] });
  }

  forgetAnswers(): void {
    this.commit({ ...this.work, answers: [] });
  }

  /** `labels` are the names on show of the things that were listed. A thing whose name is mended keeps its answers. */
  typeNames(names: string[], labels: Map<Thing, string>): void {
    if (!this.isDuring("list") || !this.#beforeTyping) this.#beforeTyping = { answers: this.work.answers, labels };
    const renames = follow(this.#beforeTyping.labels, names);
    const byName = new Map([...renames].map(([thing, name]) => [name, { ...thing, name }]));
    const newNames = new Map([...renames].map(([thing, name]) => [thing.name, name]));
    const renamed = (name: string) => newNames.get(name) ?? name;
    const answers = this.#beforeTyping.answers.map(([a, b, score]): Work["answers"][number] => [
      renamed(a),
      renamed(b),
      score,
    ]);
    this.commit({ things: names.map((name) => byName.get(name) ?? { name }), answers }, "list");
  }

  /** A list is a ranking of its own. */
  importList(things: Thing[], name: string): void {
    rank(things, []);
    this.startDocument({ work: { things, answers: [] }, name });
  }

  /** A picture joins the thing of its name, or else the list. The example gives way to a new ranking. */
  addPictures(pictures: Thing[]): void {
    const { things } = this.work;
    const all = [...new Map([...(things ?? []), ...pictures].map((thing) => [thing.name, thing])).values()];
    if (things) this.commit({ ...this.work, things: all });
    else this.startDocument({ work: { things: all, answers: [] } });
  }

  /** The answers about things that are no longer listed stay with the reader. */
  override shared(): Work {
    const { things, answers } = this.work;
    const isListed = (name: string) => things?.some((thing) => thing.name === name) ?? true;
    return { things, answers: answers.filter(([a, b]) => isListed(a) && isListed(b)) };
  }
}
