import { colourOf, shapeOf } from "../../../ui/emblem.js";

interface Props {
  index: number;
  isFallen: boolean;
  isStriking: boolean;
  hasBow: boolean;
}

/** A pawn that faces right, with its emblem on its chest. */
export function Pawn({ index, isFallen, isStriking, hasBow }: Props) {
  return (
    <g class={`pawn ${isFallen ? "fallen" : ""}`} fill={colourOf(index)}>
      <path
        class={`weapon ${isStriking ? "raised" : ""}`}
        stroke={colourOf(index)}
        d={hasBow ? "M17-50q14 19 0 38zM12-31h16" : "M18-22 27-56M13-29l13 4"}
      />
      <circle cy={-55} r={10} />
      <path d="M-16 0c0-14 1-26 5-36a8 8 0 0 1 7-6h8a8 8 0 0 1 7 6c4 10 5 22 5 36z" />
      <path class="crest" d={shapeOf(index)} transform="translate(0 -22)" />
    </g>
  );
}
