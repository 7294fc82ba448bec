/** Each is a question that players ask, with the expressions that answer it. */
export const EXAMPLES = {
  abilities: ["3d6", "4d6kh3"],
  advantage: ["d20", "2d20kh1", "2d20kl1"],
  weapons: ["1d12", "2d6", "2d6ro<=2"],
  exploding: ["d4!", "d6!", "d8!"],
  pools: ["6d10cs>=8", "6d6cs>=5"],
  attack: ["roll = d20; roll == 20 ? 4d6 + 4 : roll + 5 >= 16 ? 2d6 + 4 : 0"],
};

export type ExampleName = keyof typeof EXAMPLES;

export const EXAMPLE_NAMES = Object.keys(EXAMPLES) as ExampleName[];

export function exampleOf(expressions: string[]): ExampleName | undefined {
  return EXAMPLE_NAMES.find((name) => EXAMPLES[name].join("\n") === expressions.join("\n"));
}
