/** Fighters of the same class are numbered, as in "Goblin 2". */
export function fighterNames(fighters: { class: string }[], name: (text: string) => string): string[] {
  const totals = new Map<string, number>();
  const ranks = fighters.map(({ class: own }) => {
    totals.set(own, (totals.get(own) ?? 0) + 1);
    return totals.get(own);
  });
  return fighters.map(({ class: own }, index) => (totals.get(own) === 1 ? name(own) : `${name(own)} ${ranks[index]}`));
}
