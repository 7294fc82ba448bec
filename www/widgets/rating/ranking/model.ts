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

export class RankingModel extends Model<Work> {
  answer(a: Thing, b: Thing, scoreOfA: number): void {
    this.commit({ ...this.work, answers: [...this.work.answers, [a.name, b.name, scoreOfA]] });
  }

  forgetAnswers(): void {
    this.commit({ ...this.work, answers: [] });
  }

  typeThings(things: Thing[]): void {
    this.commit({ ...this.work, things }, "list");
  }

  /** A thing takes the place of one with the same name. */
  addThings(added: Thing[], insteadOf: Thing[] = []): void {
    const kept = (this.work.things ?? []).filter(({ name }) => insteadOf.every((thing) => thing.name !== name));
    const byName = new Map([...kept, ...added].map((thing) => [thing.name, thing]));
    if (byName.size > 0) this.commit({ ...this.work, things: [...byName.values()] });
  }
}
