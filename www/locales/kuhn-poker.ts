// The outline of Kuhn's poker, in any language. Each antes 1, and there is one bet of 1.

interface PokerWords {
  chance: string;
  players: [string, string];
  /** The lowest first. */
  cards: [string, string, string];
  check: string;
  bet: string;
  fold: string;
  call: string;
  /** What stands between two payoffs. */
  separator: string;
}

export function kuhnPoker({
  chance,
  players: [first, second],
  cards,
  check,
  bet,
  fold,
  call,
  separator,
}: PokerWords): string {
  const gain = (amount: number) => `${amount}${separator}${-amount}`;
  const deal = (own: string, other: string) => {
    const showdown = Math.sign(cards.indexOf(own) - cards.indexOf(other));
    return `  ${own}–${other}: ${first} [${own}]
    ${check}: ${second} [${other}, ${check}]
      ${check}: ${gain(showdown)}
      ${bet}: ${first} [${own}, ${bet}]
        ${fold}: ${gain(-1)}
        ${call}: ${gain(2 * showdown)}
    ${bet}: ${second} [${other}, ${bet}]
      ${fold}: ${gain(1)}
      ${call}: ${gain(2 * showdown)}\n`;
  };
  return `${chance}\n${cards.flatMap((own) => cards.filter((other) => other !== own).map((other) => deal(own, other))).join("")}`;
}
