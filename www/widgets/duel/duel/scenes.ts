import type { BorneEffect, Fight, FighterRow } from "../../../generated/types.js";

/** A fight with more rows than this skips the turns on which both only wait or walk. */
const MOST_PLAIN_ROWS = 61;

export interface Stance {
  hp: number;
  /** From where the first fighter starts. */
  position: number;
  /** What it did on the turn that just ended. */
  deed?: FighterRow;
  effects: BorneEffect[];
}

/** The fight after a turn. Turn 0 is the start. */
export interface Scene {
  turn: number;
  distance: number;
  sides: [Stance, Stance];
  /** The side that acts first in each turn, unless both act at once. */
  first?: 0 | 1;
}

export function scenesOf({ rows, initiative }: Fight): Scene[] {
  const scenes = rows.map(({ distance, a, b }, turn): Scene => {
    const before = rows[turn - 1];
    return {
      turn,
      distance,
      first: initiative && (initiative.isAFirst ? 0 : 1),
      sides: [
        { hp: a.hp, position: a.position, deed: before?.a, effects: a.go?.effects ?? [] },
        { hp: b.hp, position: b.position, deed: before?.b, effects: b.go?.effects ?? [] },
      ],
    };
  });
  const stride = Math.ceil(rows.length / 20);
  const isEventful = ({ deed }: Stance) =>
    deed && (deed.attacks || deed.heal > 0 || deed.ability !== undefined || Boolean(deed.go?.suffers));
  const isWalked = ({ turn, distance }: Scene) => turn % stride === 0 && distance !== scenes[turn - 1]?.distance;
  return scenes.filter(
    (scene) =>
      rows.length <= MOST_PLAIN_ROWS ||
      scene.turn === rows.length - 1 ||
      isWalked(scene) ||
      scene.sides.some(isEventful),
  );
}
