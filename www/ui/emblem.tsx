/** Shapes around the origin, 16 wide. With as many colours, they tell 64 things apart. */
const SHAPES = [
  "M-6-6h12v6c0 4-3 6-6 7.5C-3 6-6 4-6 0z",
  "M0-8 2.3-2.3 8 0 2.3 2.3 0 8-2.3 2.3-8 0-2.3-2.3z",
  "M-2.3-7h4.6v4.7H7v4.6H2.3V7h-4.6V2.3H-7v-4.6h4.7z",
  "M0-7 7.5 6h-15z",
  "M0-6.5a6.5 6.5 0 1 0 .01 0z",
  "M0-7.5 7 0 0 7.5-7 0z",
  "M-3.5-6.3h7L7.2 0 3.5 6.3h-7L-7.2 0z",
  "M-7-5-3 0 0-6.5 3 0 7-5V6H-7z",
];

export const colourOf = (index: number): string => `var(--series-${index % SHAPES.length})`;

export const shapeOf = (index: number): string =>
  SHAPES[(index + Math.floor(index / SHAPES.length)) % SHAPES.length] ?? "";

export function Emblem({ index }: { index: number }) {
  return (
    <svg class="emblem" viewBox="-8 -8 16 16" aria-hidden="true">
      <path d={shapeOf(index)} fill={colourOf(index)} />
    </svg>
  );
}

/** A name with its emblem. */
export function Named({ index, name }: { index: number; name: string }) {
  return (
    <span class="named" data-link={index}>
      <Emblem index={index} />
      <span>{name}</span>
    </span>
  );
}
