import { useRef } from "preact/hooks";
import { useIsSeen } from "../../../ui/hooks.js";
import { useDuel } from "../model/context.js";

/** Work that takes many battles, and the solver's code, waits until its element is seen or the reader edits something. */
export function useIsWanted<E extends Element>() {
  const { model } = useDuel();
  const [ref, isSeen] = useIsSeen<E>();
  const isWanted = useRef(false);
  isWanted.current ||= isSeen || model.current.isOwn === true;
  return [ref, isWanted.current] as const;
}
