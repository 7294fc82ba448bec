// A made-up online ladder, played with the classes of the duel lab's Guild. The best players favour the weakest classes.
// Saved work corrects its matches by their lines, so what this writes must stay as it is.

/** In log-odds, from the weakest up. */
const STRENGTHS = { Sentinel: -0.4, Druid: -0.2, Archer: -0.05, Duelist: 0.1, Assassin: 0.2, Barbarian: 0.35 };
const PLAYERS = 60;
const MATCHES = 4000;
const BEST_SKILL = 1.4;
/** How often a player picks their favourite class. */
const LOYALTY = 0.6;
/** Each class has this lead over the one two places on, round the circle. */
const COUNTER = 0.7;

export function madeUpLadder(): string {
  const classes = Object.entries(STRENGTHS).map(([name, strength]) => ({ name, strength }));
  // Park and Miller's generator, which is exact in floating point.
  let state = 2026;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const below = (count: number) => Math.floor(random() * count);
  const sideOf = (player: number) => {
    const place = random() < LOYALTY ? Math.floor((player * classes.length) / PLAYERS) : below(classes.length);
    const { name = "", strength = 0 } = classes[place] ?? {};
    const skill = BEST_SKILL * (1 - (2 * player) / PLAYERS);
    return { player: `P${1 + ((player * 37) % PLAYERS)}`, name, place, level: skill + strength };
  };
  const counters = (own: number, other: number) => Number((own + 2) % classes.length === other);
  const rows = Array.from({ length: MATCHES }, () => {
    const first = below(PLAYERS);
    const a = sideOf(first);
    const b = sideOf((first + 1 + below(PLAYERS - 1)) % PLAYERS);
    const lead = a.level - b.level + COUNTER * (counters(a.place, b.place) - counters(b.place, a.place));
    const winner = random() < 1 / (1 + Math.exp(-lead)) ? a : b;
    return [a.player, a.name, b.player, b.name, winner.player].join();
  });
  return ["Player 1,Class 1,Player 2,Class 2,Winner", ...rows].join("\n");
}
