import { useLayoutEffect } from "preact/hooks";
import type { RawProblem } from "../../../generated/types.js";
import { useDuel } from "../model/context.js";
import { isWithin } from "../model/places.js";

/** The problems of some places of the project. While the caller is on show, no other part of the page lists them. */
export function usePlacedProblems(...paths: string[]): RawProblem[] {
  const { model } = useDuel();
  useLayoutEffect(() => model.places.show(paths), [paths.join()]);
  return model.problems.filter((problem) => paths.some((path) => isWithin(problem, path)));
}
