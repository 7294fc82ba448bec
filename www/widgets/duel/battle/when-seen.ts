import { useRef } from "preact/hooks";
import { useIsSeen } from "../../../ui/hooks.js";

/** Whether an element has ever been in the viewport. Work that takes many battles waits for that. */
export function useWasSeen<E extends Element>() {
  const [ref, isSeen] = useIsSeen<E>();
  const wasSeen = useRef(false);
  wasSeen.current ||= isSeen;
  return [ref, wasSeen.current] as const;
}
