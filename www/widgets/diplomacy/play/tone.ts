import type { Attitude, Desire } from "../../../generated/diplomacy-types.js";

/** From the most hostile to the friendliest, in percent of orange or of blue. */
const WARMTH: Record<Attitude | Desire, number> = {
  belligerent: -100,
  domineering: -80,
  rebellious: -80,
  antagonistic: -55,
  wary: -25,
  cautious: -12,
  aloof: -12,
  disinterested: 0,
  conciliatory: 25,
  cooperative: 50,
  loyal: 70,
  genial: 90,
  protective: 90,
  conquer: -100,
  dominate: -72,
  antagonize: -45,
  defy: -45,
  none: 0,
  reconcile: 35,
  comply: 35,
  befriend: 70,
  protect: 100,
};

export function toneOf(word: Attitude | Desire): string {
  return `color-mix(in oklab, var(${WARMTH[word] < 0 ? "--behind" : "--ahead"}) ${Math.abs(WARMTH[word])}%, var(--land))`;
}
