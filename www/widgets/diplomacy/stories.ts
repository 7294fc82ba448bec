import type { Arrival } from "../runtime/contents.js";
import { check, type Work } from "./work.js";

type Story = Pick<Work, "seed" | "player" | "other" | "month" | "moves">;

/** The stories of the article, in the example. Each seed is one with which its story comes about. */
const STORIES = {
  mexico: { seed: 3, player: "Mexico", other: "United States", month: 48, moves: [] },
  brazil: {
    seed: 5,
    player: "Brazil",
    other: "United States",
    month: 1,
    moves: [{ month: 1, action: "sign-pact", country: "Brazil", target: "United States", what: "defensive" }],
  },
  ashanti: {
    seed: 17,
    player: "Ashanti",
    other: "Britain",
    month: 1,
    moves: [{ month: 1, action: "bankrupt", country: "Ashanti" }],
  },
  ottomans: {
    seed: 10,
    player: "Ottomans",
    other: "Russia",
    month: 0,
    moves: [{ month: 1, action: "end-rivalry", country: "Austria", target: "Russia" }],
  },
} satisfies Record<string, Story>;

export type StoryName = keyof typeof STORIES;

export const STORY_NAMES = Object.keys(STORIES) as StoryName[];

export function storyWork(story: StoryName): Work {
  return { ...STORIES[story], story, model: "catalysts", focus: STORIES[story].player, tab: "play" };
}

/** The first release kept one scenario aside, inside the work. */
export function separate({ shelved, ...work }: Work): Arrival<Work>[] {
  const shown = { work, isExample: work.story !== undefined };
  return shelved
    ? [shown, { work: check({ ...work, scenario: shelved, story: undefined, moves: [], month: 0 }) }]
    : [shown];
}
