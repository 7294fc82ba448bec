// What the reader has chosen to look at, such as a measure, a player or a step. It is kept with the document, and goes in
// a link, but is no step to undo.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export type ViewValue = string | number | boolean;

export type View = Record<string, ViewValue | undefined>;

export interface ViewState {
  viewValue(key: string): ViewValue | undefined;
  setView(changes: View): void;
}

/** A key that starts with this is forgotten when the work changes. */
export const STEP = "step:";

export const ViewContext = createContext<ViewState>(undefined as never);

/** As `useState`. A link may hold anything, so a value of another type than `fallback` is ignored. */
export function useViewState(key: string, fallback: string): [string, (value: string) => void];
export function useViewState(key: string, fallback: number): [number, (value: number) => void];
export function useViewState(key: string, fallback: boolean): [boolean, (value: boolean) => void];
export function useViewState(key: string, fallback: ViewValue): [ViewValue, (value: never) => void] {
  const view = useContext(ViewContext);
  const value = view.viewValue(key);
  const isValid = typeof value === typeof fallback && (typeof value !== "number" || Number.isSafeInteger(value));
  return [isValid && value !== undefined ? value : fallback, (next) => view.setView({ [key]: next })];
}

/** One of `options`. It is `fallback` until the reader chooses, or while the choice is not among them. */
export function useViewChoice<T extends string>(
  key: string,
  options: readonly T[],
  fallback: T,
): [T, (value: T) => void] {
  const [chosen, choose] = useViewState(key, fallback);
  return [options.find((option) => option === chosen) ?? fallback, choose];
}
