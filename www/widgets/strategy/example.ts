import { problem, refusal } from "../../api/problems.js";

/** The name of an example, which must be one of `examples`. */
export function exampleIn<E extends object>(examples: E, name: string): keyof E {
  const known = Object.keys(examples);
  if (!known.includes(name)) throw refusal([problem("unknown-choice", { found: name, known }, "example")]);
  return name as keyof E;
}
