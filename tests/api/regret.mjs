// What the solvers of games are held to: payoffs and regrets worked out plainly, and some games to try them on.
const number = (exact) =>
  String(exact)
    .split("/")
    .map(Number)
    .reduce((above, below) => above / below);

/** A tree with its children linked, and each decision's rank among its player's information sets. */
function linked({ players, nodes }) {
  const sets = players.map(() => []);
  let next = 0;
  const take = () => {
    const index = next++;
    const { player, set = `#${index}`, actions = [], chances, payoffs } = nodes[index];
    if (player !== undefined && !sets[player].includes(set)) sets[player].push(set);
    const rank = sets[player]?.indexOf(set);
    return { player, rank, chances: chances?.map(number), payoffs: payoffs?.map(number), children: actions.map(take) };
  };
  return take();
}

/** The mean payoffs of behaviour strategies, and the most that a player gains by a best reply. */
export function assessTree(game, strategies) {
  const root = linked(game);
  const chancesAt = (node) => node.chances ?? strategies[node.player][node.rank];
  const sum = (numbers) => numbers.reduce((total, part) => total + part, 0);
  const mean = (node, player) =>
    node.payoffs?.[player] ?? sum(node.children.map((child, action) => chancesAt(node)[action] * mean(child, player)));
  /** The best that a player makes of some weighted nodes, which all follow the same moves of its own. */
  const best = (weighted, player) => {
    const bySet = new Map();
    let total = 0;
    const walk = (node, weight) => {
      if (node.payoffs) total += weight * node.payoffs[player];
      else if (node.player === player) bySet.set(node.rank, [...(bySet.get(node.rank) ?? []), [node, weight]]);
      else for (const [action, child] of node.children.entries()) walk(child, weight * chancesAt(node)[action]);
    };
    for (const [node, weight] of weighted) walk(node, weight);
    const after = (set, action) =>
      best(
        set.map(([node, weight]) => [node.children[action], weight]),
        player,
      );
    return (
      total +
      sum([...bySet.values()].map((set) => Math.max(...set[0][0].children.map((_, action) => after(set, action)))))
    );
  };
  const payoffs = game.players.map((_, player) => mean(root, player));
  return { payoffs, regret: Math.max(...payoffs.map((payoff, player) => best([[root, 1]], player) - payoff)) };
}

export const profilesOf = (sizes) =>
  sizes.reduce((all, size) => all.flatMap((start) => Array.from({ length: size }, (_, own) => [...start, own])), [[]]);

/** `payoffsOf` gives all the players' payoffs in a profile. */
export function regretInTable(sizes, payoffsOf, mixes) {
  const profiles = profilesOf(sizes);
  const regretOf = (mix, player) => {
    const earned = mix.map(() => 0);
    for (const profile of profiles) {
      const chance = profile.reduce((product, own, other) => product * (other === player ? 1 : mixes[other][own]), 1);
      earned[profile[player]] += chance * payoffsOf(profile)[player];
    }
    return Math.max(...earned) - earned.reduce((total, payoff, own) => total + payoff * mix[own], 0);
  };
  return Math.max(...mixes.map(regretOf));
}

/** A table in Gambit's format, in which the first player's strategy changes fastest. */
export function nfgOf(sizes, payoffsOf) {
  const cells = profilesOf(sizes.toReversed()).map((reversed) => payoffsOf(reversed.toReversed()).join(" "));
  return `NFG 1 R "" { ${sizes.map((_, player) => `"P${player}"`).join(" ")} } { ${sizes.join(" ")} }\n${cells.join("\n")}`;
}

/** Kuhn's poker as an outline: each player antes 1, and there is one round of betting, with one bet of 1. */
export function kuhnPoker(players, cards = players + 1) {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const follow = (hands, history, margin) => {
    const opening = history.indexOf("b");
    if (history.length < Math.max(opening, 0) + players) {
      const seat = history.length % players;
      const branch = (action) => `${margin}${action}: ${follow(hands, history + action, `${margin} `)}`;
      return `P${seat} [${hands[seat]} ${history}]\n${branch("p")}\n${branch("b")}`;
    }
    const stakes = seats.map((seat) =>
      [...history].some((action, turn) => action === "b" && turn % players === seat) ? 2 : 1,
    );
    const [winner] = seats.filter((seat) => stakes[seat] === Math.max(...stakes)).sort((a, b) => hands[b] - hands[a]);
    const pot = stakes.reduce((total, stake) => total + stake);
    return seats.map((seat) => (seat === winner ? pot : 0) - stakes[seat]).join(", ");
  };
  const deals = profilesOf(seats.map(() => cards)).filter((hands) => new Set(hands).size === players);
  return `chance\n${deals.map((hands) => ` d${hands.join("-")}: ${follow(hands, "", "  ")}`).join("\n")}`;
}

/** A random tree with perfect recall, in which each player sees some of the others' moves. */
export function randomTree(roll, players, depth) {
  const movers = Array.from({ length: depth }, () => roll(-1, players - 1));
  const widths = movers.map(() => roll(2, 3));
  const isSeen = movers.map((mover) =>
    Array.from({ length: players }, (_, player) => player === mover || roll(0, 1) === 1),
  );
  const follow = (history) => {
    const level = history.length;
    if (level === depth || (level > 1 && roll(0, 7) === 0))
      return Array.from({ length: players }, () => roll(0, 5)).join(", ");
    const seen = history.map((action, earlier) => (isSeen[earlier][movers[level]] ? action : "?"));
    const branches = Array.from(
      { length: widths[level] },
      (_, action) => `${" ".repeat(level + 1)}a${action}: ${follow([...history, action])}`,
    );
    return [movers[level] < 0 ? "chance" : `P${movers[level]} [s${seen.join("")}]`, ...branches].join("\n");
  };
  return `players: ${Array.from({ length: players }, (_, player) => `P${player}`).join(", ")}\n${follow([])}`;
}
