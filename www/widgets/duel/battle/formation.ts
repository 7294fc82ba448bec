// Where the fighters stand in the arena. Each squad has rows of its own, and the first of its list is at its front.

const LARGEST_CELL = 76;
const SMALLEST_CELL = 3;
const MOST_HEIGHT = 320;
/** A side with more squads stands as one block. */
const MOST_BANDS = 10;

/** In cells, from the front and from the top of its side. */
interface Seat {
  column: number;
  row: number;
}

interface Block {
  seats: Seat[];
  columns: number;
  rows: number;
}

export interface Spot {
  /** From the front of its side. */
  depth: number;
  y: number;
}

export interface Formation {
  /** The room that a fighter has, in pixels. */
  cell: number;
  height: number;
  /** Of the deeper side. */
  depth: number;
  /** The centre of each fighter, those of the first side first. */
  spots: Spot[];
}

function blockOf(squads: number[], mostColumns: number): Block {
  const bands = squads.length > MOST_BANDS ? [squads.reduce((sum, count) => sum + count)] : squads;
  const block: Block = { seats: [], columns: 0, rows: 0 };
  for (const count of bands.filter((count) => count > 0)) {
    const rows = Math.ceil(count / mostColumns);
    for (let rank = 0; rank < count; rank++) {
      block.seats.push({ column: Math.floor(rank / rows), row: block.rows + (rank % rows) });
    }
    block.columns = Math.max(block.columns, Math.ceil(count / rows));
    block.rows += rows;
  }
  return block;
}

/** The largest fighters with which each side fits in `room` across. */
export function formationOf(counts: number[][], room: number): Formation {
  const blocksAt = (cell: number) => counts.map((squads) => blockOf(squads, Math.max(1, Math.floor(room / cell))));
  const heightAt = (cell: number) => cell * Math.max(...blocksAt(cell).map(({ rows }) => rows));
  let cell = LARGEST_CELL;
  while (cell > SMALLEST_CELL && heightAt(cell) > MOST_HEIGHT) cell -= 1;
  const height = heightAt(cell);
  const blocks = blocksAt(cell);
  const spots = blocks.flatMap(({ seats, rows }) =>
    seats.map(({ column, row }) => ({ depth: (column + 0.5) * cell, y: height / 2 + (row + 0.5 - rows / 2) * cell })),
  );
  return { cell, height, depth: cell * Math.max(...blocks.map(({ columns }) => columns)), spots };
}
