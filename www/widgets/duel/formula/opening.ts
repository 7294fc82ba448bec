import { useViewState } from "../../../ui/view-state.js";

/** Whether a section is open. It starts open where the work uses it, and its content costs nothing while it is shut. */
export function useOpening(key: string, isUsed: boolean) {
  const [isOpen, setOpen] = useViewState(`open:${key}`, isUsed);
  return {
    isOpen,
    onToggle: (isNowOpen: boolean) => isNowOpen === isOpen || setOpen(isNowOpen),
    /** For an edit after which the work may no longer use it. */
    keepOpen: () => setOpen(true),
  };
}
