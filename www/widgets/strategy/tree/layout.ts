import type { TreeNode } from "../../../generated/types.js";

export interface Spot {
  node: TreeNode;
  depth: number;
  /** Each leaf has a row of its own, and a node is level with the middle of its children. */
  row: number;
  parent?: number;
  /** Among its parent's actions. */
  action: number;
  children: number[];
}

/** Where each node of a tree goes, growing from left to right. */
export function spotsOf(nodes: TreeNode[]): Spot[] {
  const spots: Spot[] = [];
  let rows = 0;
  const place = (depth: number, action: number, parent?: number): number => {
    const index = spots.length;
    const spot: Spot = { node: nodes[index] ?? {}, depth, row: 0, parent, action, children: [] };
    spots.push(spot);
    spot.children = (spot.node.actions ?? []).map((_, action) => place(depth + 1, action, index));
    const ends = [spot.children[0], spot.children.at(-1)].map((child) => spots[child ?? -1]?.row);
    spot.row = ends[0] === undefined ? rows++ : (ends[0] + (ends[1] ?? 0)) / 2;
    return index;
  };
  place(0, 0);
  // Leaves would stand in the way of the lines that join an information set.
  const deepest = spots.reduce((most, { depth }) => Math.max(most, depth), 0);
  return nodes.some(({ set }) => set !== undefined)
    ? spots.map((spot) => (spot.node.payoffs ? { ...spot, depth: deepest } : spot))
    : spots;
}
