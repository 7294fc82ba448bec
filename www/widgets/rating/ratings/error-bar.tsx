interface Props {
  value: number;
  /** A standard error. The thick bar reaches this far on each side, and the thin one twice as far. */
  error: number;
  /** The values at the two ends of the track. */
  span: [low: number, high: number];
  look?: "faint";
}

/** It draws figures that stand beside it, so screen readers pass over it. */
export function ErrorBar({ value, error, span: [low, high], look }: Props) {
  const at = (place: number) => `${(100 * (place - low)) / (high - low || 1)}%`;
  return (
    <svg class={`error-bar ${look ?? ""}`} aria-hidden="true">
      <line x1={at(value - 2 * error)} x2={at(value + 2 * error)} y1="50%" y2="50%" />
      <line class="thick" x1={at(value - error)} x2={at(value + error)} y1="50%" y2="50%" />
      <circle cx={at(value)} cy="50%" r={3.5} />
    </svg>
  );
}
