import { repeated } from "../../../engine/repeated.js";
import type { Contest, Machine, MachineState } from "../../../generated/types.js";

/** A state's `next` is by the last round: both cooperated, it alone, the other alone, neither. */
const state = (cooperates: string, ...next: number[]): MachineState => ({ cooperates, next });

export const PRESETS = {
  cooperator: [state("1", 0, 0, 0, 0)],
  defector: [state("0", 0, 0, 0, 0)],
  titForTat: [state("1", 0, 1, 0, 1), state("0", 0, 1, 0, 1)],
  grudger: [state("1", 0, 1, 0, 1), state("0", 1, 1, 1, 1)],
  pavlov: [state("1", 0, 1, 1, 0), state("0", 0, 1, 1, 0)],
  generous: [state("1", 0, 1, 0, 1), state("1/3", 0, 1, 0, 1)],
  twoTats: [state("1", 0, 1, 0, 1), state("1", 0, 2, 0, 2), state("0", 0, 2, 0, 2)],
  suspicious: [state("0", 1, 0, 1, 0), state("1", 1, 0, 1, 0)],
  coin: [state("1/2", 0, 0, 0, 0)],
  extortioner: ["11/13", "1/2", "7/26", "0"].map((chance) => state(chance, 0, 1, 2, 3)),
};

export type Preset = keyof typeof PRESETS;

/** A preset has its name in the reader's language, until it is changed. */
export interface Entry extends Machine {
  preset?: Preset;
  name?: string;
}

/** It is stored, so its shape is a promise. */
export interface Work extends Contest {
  strategies: Entry[];
}

export const MOST_STRATEGIES = 16;
export const MOST_STATES = 8;

export const entryOf = (preset: Preset, members = 1): Entry => ({ preset, states: PRESETS[preset], members });

const DILEMMA = { payoffs: { reward: 3, sucker: 0, temptation: 5, punishment: 1 }, noise: 0, mutation: 0 };

export const EXAMPLES = {
  classic: {
    ...DILEMMA,
    rounds: 100,
    strategies: (["titForTat", "defector", "cooperator", "suspicious", "pavlov", "coin"] as const).map((name) =>
      entryOf(name),
    ),
  },
  noise: {
    ...DILEMMA,
    rounds: 100,
    noise: 0.05,
    mutation: 0.001,
    strategies: (["titForTat", "generous", "defector", "cooperator", "grudger", "pavlov"] as const).map((name) =>
      entryOf(name),
    ),
  },
  invasion: { ...DILEMMA, rounds: 10, strategies: [entryOf("titForTat", 7), entryOf("defector", 93)] },
  outnumbered: { ...DILEMMA, rounds: 10, strategies: [entryOf("titForTat", 2), entryOf("defector", 100)] },
  extortion: {
    ...DILEMMA,
    strategies: (["extortioner", "cooperator", "pavlov", "coin", "generous"] as const).map((name) => entryOf(name)),
  },
} satisfies Record<string, Work>;

export type Example = keyof typeof EXAMPLES;

/** The work without its names, as the engine takes it. */
export const contestOf = ({ payoffs, noise, mutation, rounds, strategies }: Work): Contest => ({
  payoffs,
  noise,
  mutation,
  rounds,
  strategies: strategies.map(({ states, members }) => ({ states, members })),
});

/** Chances stay as they were typed. */
export function check(work: Work): Work {
  const { strategies: _, ...settings } = repeated.call("openContest", contestOf(work));
  const checked = ({ preset, name, states, members }: Entry): Entry => {
    const isNamed =
      typeof name === "string" || (name === undefined && preset !== undefined && Object.hasOwn(PRESETS, preset));
    if (!isNamed) throw new TypeError("a strategy has no name");
    const spelt = states.map(({ cooperates, next }) => ({ cooperates: String(cooperates), next }));
    return { ...(name === undefined ? { preset } : { name }), states: spelt, members };
  };
  return { ...settings, strategies: work.strategies.map(checked) };
}
