import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

/** The width of an element, so that a drawing is laid out in real pixels and its text stays legible. */
export function useWidth<E extends Element>() {
  const ref = useRef<E>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(ref.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (ref.current) observer.observe(ref.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}

/** Whether an element is in the viewport, even in part, and whether it has ever been. */
export function useIsSeen<E extends Element>() {
  const ref = useRef<E>(null);
  const [isSeen, setSeen] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries.at(-1)?.isIntersecting ?? false));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  const hasBeenSeen = useRef(false);
  hasBeenSeen.current ||= isSeen;
  return [ref, isSeen, hasBeenSeen.current] as const;
}

/** Links a widget's fields to what it computes. */
export interface Form {
  /** Changes when the data is replaced, after which what was being typed no longer applies. */
  edition: number;
  /** Counts a field whose text is not understood, until the returned function is called. */
  markUnread(): () => void;
  /** The reader has left a field. */
  leaveField(): void;
  /** The reader has pressed Escape in a field, which goes back to what it was. */
  cancelField(): void;
}

export const FormContext = createContext<Form>({
  edition: 0,
  markUnread: () => () => {},
  leaveField() {},
  cancelField() {},
});

/** What is being typed. It stays as typed until the field is left, and beyond that while it is not understood. */
export function useDraft<T>(isUnread: (draft: T) => boolean) {
  const form = useContext(FormContext);
  const [kept, keep] = useState<{ draft?: T; edition: number }>();
  const draft = kept?.edition === form.edition ? kept.draft : undefined;
  const needsMark = draft !== undefined && isUnread(draft);
  useLayoutEffect(() => (needsMark ? form.markUnread() : undefined), [needsMark]);
  const update = (next: (draft: T | undefined) => T | undefined) =>
    keep((kept) => ({ draft: next(kept?.edition === form.edition ? kept.draft : undefined), edition: form.edition }));
  return { draft, update, leaveField: form.leaveField, cancelField: form.cancelField };
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
