import { oneOf } from "../../engine/refusal.js";

/** The name of an example, which must be one of `examples`. */
export const exampleIn = <E extends object>(examples: E, name: string): keyof E =>
  oneOf(Object.keys(examples), name, "example") as keyof E;
