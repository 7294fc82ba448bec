import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Up to this many lines are all drawn. */
const FEW = 24;
/** The lines drawn beyond each edge, so that the arrow keys and a quick scroll find them there. */
const SPARE = 2;

/** A line to draw, or a run of `skipped` lines that starts there. */
export interface Slot {
  index: number;
  skipped?: number;
}

/** The rows or columns of a scrolling box that are worth drawing, `size` pixels each. `kept` is always one of them. */
export function useWindow(
  box: RefObject<HTMLElement | null>,
  axis: "rows" | "columns",
  count: number,
  size: number,
  kept: number,
): Slot[] {
  const [span, setSpan] = useState("0 0");
  useLayoutEffect(() => {
    const scroller = box.current;
    if (!scroller || count <= FEW) return undefined;
    const measure = () => {
      const [start, length] =
        axis === "rows" ? [scroller.scrollTop, scroller.clientHeight] : [scroller.scrollLeft, scroller.clientWidth];
      setSpan(`${Math.floor(start / size)} ${Math.ceil((start + length) / size)}`);
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(scroller);
    scroller.addEventListener("scroll", measure);
    measure();
    return () => {
      observer.disconnect();
      scroller.removeEventListener("scroll", measure);
    };
  }, [count, size]);
  const [first = 0, last = 0] = span.split(" ").map(Number);
  const slots: Slot[] = [];
  for (let index = 0; index < count; index++) {
    const previous = slots.at(-1);
    if (count <= FEW || Math.abs(index - kept) <= 1 || (index >= first - SPARE && index < last + SPARE))
      slots.push({ index });
    else if (previous?.skipped) previous.skipped += 1;
    else slots.push({ index, skipped: 1 });
  }
  return slots;
}
