import type { ComponentChildren } from "preact";
import { acrossIn } from "./pointer.js";

interface Props {
  label: string;
  value: number;
  text?: string;
  range: [min: number, max: number];
  step: number;
  /** Its place in the drawing, and the value at a distance from the drawing's left edge. */
  at: [x: number, y: number];
  valueAt(x: number): number;
  onChange(value: number): void;
  onRelease(): void;
  children: ComponentChildren;
}

/** Something in a drawing that slides sideways, by pointer or by keyboard. */
export function Handle({
  label,
  value,
  text,
  range: [min, max],
  step,
  at,
  valueAt,
  onChange,
  onRelease,
  children,
}: Props) {
  const set = (to: number) => onChange(Math.max(min, Math.min(Math.round(to / step) * step, max)));
  const onPointerMove = (event: PointerEvent) => {
    const handle = event.currentTarget as SVGGElement;
    if (handle.hasPointerCapture(event.pointerId)) set(valueAt(acrossIn(handle.ownerSVGElement, event)));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const steps = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10 }[event.key];
    if (steps === undefined) return;
    event.preventDefault();
    set(value + steps * step);
  };
  return (
    <g
      class="handle"
      transform={`translate(${at.join(" ")})`}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuenow={value}
      aria-valuetext={text}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={onPointerMove}
      onPointerUp={onRelease}
      onKeyDown={onKeyDown}
      onBlur={onRelease}
    >
      {children}
    </g>
  );
}
