import type { TreeNode } from "../../../generated/types.js";

/** At first, a tree shows as many whole levels as have no more nodes than this. */
const MOST_UNFOLDED = 80;

/** A node, with its relatives by their places in the list. */
export interface Branch {
  node: TreeNode;
  index: number;
  depth: number;
  parent?: number;
  /** Among its parent's actions. */
  action: number;
  children: number[];
  /** How many nodes are under it. */
  descendants: number;
}

export interface Spot extends Branch {
  /** Each end has a row of its own, and a node is level with the middle of its children. */
  row: number;
  column: number;
  isFolded: boolean;
}

export function branchesOf(nodes: TreeNode[]): Branch[] {
  const branches: Branch[] = [];
  const add = (depth: number, action: number, parent?: number): number => {
    const index = branches.length;
    const branch: Branch = { node: nodes[index] ?? {}, index, depth, parent, action, children: [], descendants: 0 };
    branches.push(branch);
    branch.children = (branch.node.actions ?? []).map((_, action) => add(depth + 1, action, index));
    branch.descendants = branches.length - index - 1;
    return index;
  };
  add(0, 0);
  return branches;
}

/** The actions that lead to a node. */
export function pathTo(branches: Branch[], index: number): string[] {
  const { parent, action = 0 } = branches[index] ?? {};
  return parent === undefined ? [] : [...pathTo(branches, parent), branches[parent]?.node.actions?.[action] ?? ""];
}

/** The depth from which nodes start folded. */
export function foldingDepth(branches: Branch[]): number {
  const firstLeftOut = branches.map(({ depth }) => depth).sort((one, other) => one - other)[MOST_UNFOLDED];
  return firstLeftOut === undefined ? Infinity : Math.max(1, firstLeftOut - 1);
}

/** Where each node on show goes, growing from left to right. */
export function spotsOf(branches: Branch[], isFolded: (branch: Branch) => boolean): Spot[] {
  const spots: Spot[] = [];
  let rows = 0;
  const place = (index: number): number => {
    const branch = branches[index] as Branch;
    const spot = { ...branch, row: 0, column: branch.depth, isFolded: branch.children.length > 0 && isFolded(branch) };
    spots.push(spot);
    const below = spot.isFolded ? [] : branch.children.map(place);
    spot.row = below[0] === undefined ? rows++ : (below[0] + (below.at(-1) ?? 0)) / 2;
    return spot.row;
  };
  place(0);
  // Leaves would stand in the way of the lines that join an information set.
  const deepest = spots.reduce((most, { depth }) => Math.max(most, depth), 0);
  const hasSets = spots.some(({ node }) => node.set !== undefined);
  return hasSets ? spots.map((spot) => (spot.node.payoffs ? { ...spot, column: deepest } : spot)) : spots;
}
