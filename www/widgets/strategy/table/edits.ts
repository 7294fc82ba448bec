// Changes to the shape of a table. The last player's strategy changes fastest in the list of payoffs.
import type { TableGame } from "../../../generated/types.js";

export const MOST_PLAYERS = 6;

export type Profile = number[];

export const profilesOf = (strategies: string[][]): Profile[] =>
  strategies.reduce<Profile[]>((all, names) => all.flatMap((start) => names.map((_, own) => [...start, own])), [[]]);

/** Each profile of the new strategies gets its payoffs from `payoffsOf`, which can look up the old ones. */
function reshaped(
  game: TableGame,
  strategies: string[][],
  payoffsOf: (profile: Profile, old: (profile: Profile) => string[] | undefined) => string[] | undefined,
): TableGame {
  const known = new Map(profilesOf(game.strategies).map((profile, index) => [profile.join(), game.payoffs[index]]));
  const zeros = strategies.map(() => "0");
  const payoffs = profilesOf(strategies).map((profile) => payoffsOf(profile, (old) => known.get(old.join())) ?? zeros);
  return { ...game, strategies, payoffs };
}

export const withStrategy = (game: TableGame, player: number, name: string): TableGame =>
  reshaped(game, game.strategies.with(player, [...(game.strategies[player] ?? []), name]), (profile, old) =>
    old(profile),
  );

export const withoutStrategy = (game: TableGame, player: number, strategy: number): TableGame =>
  reshaped(game, game.strategies.with(player, game.strategies[player]?.toSpliced(strategy, 1) ?? []), (profile, old) =>
    old(profile.map((own, whose) => (whose === player && own >= strategy ? own + 1 : own))),
  );

/** The new player earns 0, and changes nothing for the others. */
export const withPlayer = (game: TableGame, name: string, strategies: string[]): TableGame => ({
  ...reshaped(game, [...game.strategies, strategies], (profile, old) => [...(old(profile.slice(0, -1)) ?? []), "0"]),
  players: [...game.players, name],
});

/** The game that is left when a player is held to one strategy. */
export const withoutPlayer = (game: TableGame, player: number, strategy: number): TableGame => ({
  ...reshaped(game, game.strategies.toSpliced(player, 1), (profile, old) =>
    old(profile.toSpliced(player, 0, strategy))?.toSpliced(player, 1),
  ),
  players: game.players.toSpliced(player, 1),
});
