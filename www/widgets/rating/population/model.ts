import { elo } from "../../../engine/elo.js";
import type { Pairing, PopulationFrames, Shape } from "../../../generated/types.js";
import { Model } from "../../runtime/model.js";

export const ROUNDS = 400;
/** The rounds between two frames. */
export const EVERY = 4;
const CUT_COUNT = 5;

/** It is stored, so its shape is a promise. */
export interface Work {
  players: number;
  shape: Shape;
  seed: number;
  cutBy: "share" | "rating";
  /** Where each league but the first starts: in percent of the players, and in points. */
  cuts: Record<Work["cutBy"], number[]>;
}

export function simulate({ players, shape, seed }: Work, pairing: Pairing, rounds = ROUNDS): PopulationFrames {
  return elo.call("populationFrames", { settings: { players, shape, seed, pairing, rounds }, every: EVERY });
}

export function check({ players, shape, seed, cutBy, cuts }: Work): Work {
  const work = { players, shape, seed, cutBy, cuts };
  simulate(work, "random", 0);
  const isWhole = (list: number[]) => list.length === CUT_COUNT && list.every(Number.isFinite);
  if (![cuts.share, cuts.rating, cuts[cutBy]].every(isWhole)) throw new TypeError("not five cuts");
  return work;
}

export class PopulationModel extends Model<Work> {
  setPlayers(players: number): void {
    this.commit({ ...this.work, players });
  }

  setShape(shape: Shape): void {
    this.commit({ ...this.work, shape });
  }

  drawAgain(): void {
    this.commit({ ...this.work, seed: this.work.seed + 1 });
  }

  cutBy(cutBy: Work["cutBy"]): void {
    this.commit({ ...this.work, cutBy });
  }

  moveCuts(moved: number[]): void {
    const { cuts, cutBy } = this.work;
    this.commit({ ...this.work, cuts: { ...cuts, [cutBy]: moved } }, "cuts");
  }
}
