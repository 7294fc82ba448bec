// A schematic map of any scenario: each country holds the hexagons nearest to its place, more of them if it is strong.
import type { Country } from "../../../generated/diplomacy-types.js";

export type Point = [number, number];

export interface Land {
  centre: Point;
  tiles: string;
  border: string;
}

const GOLDEN_ANGLE = 2.39996;

/** Those without a place lie on a spiral. */
function placeOf({ x, y }: Country, index: number, count: number): Point {
  const reach = 42 * Math.sqrt((index + 0.5) / count);
  return [x ?? 50 + reach * Math.cos(index * GOLDEN_ANGLE), y ?? 50 + reach * Math.sin(index * GOLDEN_ANGLE)];
}

export function drawLands(countries: Country[], width: number, height: number): { lands: Land[]; sea: string } {
  const room = Math.sqrt((width * height) / countries.length);
  const side = Math.max(4, Math.min(14, room / 14));
  const strongest = Math.max(...countries.map(({ power }) => power));
  const seats = countries.map((country, index) => {
    const [x, y] = placeOf(country, index, countries.length);
    const centre: Point = [(x * width) / 100, (y * height) / 100];
    return { centre, reach: room * (0.31 + 0.2 * Math.sqrt(country.power / strongest)) };
  });
  const ownerAt = (x: number, y: number) => {
    if (x < side || y < side || x > width - side || y > height - side) return -1;
    // Slow waves make the coasts irregular.
    const coast = 1 + 0.1 * Math.sin((7 * x + 3 * y) / room) + 0.08 * Math.sin((11 * y - 5 * x) / room);
    const distances = seats.map(
      ({ centre, reach }) => Math.hypot((x - centre[0]) / 1.1, (y - centre[1]) * 1.1) / reach,
    );
    const least = Math.min(...distances);
    return least < coast ? distances.indexOf(least) : -1;
  };
  const lands = seats.map(({ centre }) => ({ centre, tiles: "", border: "" }));
  const across = side * Math.sqrt(3);
  const turn = (sixths: number, length: number, x: number, y: number): Point => [
    x + length * Math.cos((sixths * Math.PI) / 3),
    y + length * Math.sin((sixths * Math.PI) / 3),
  ];
  let sea = "";
  for (let row = 0, y = side / 2; y < height; row++, y += 1.5 * side) {
    for (let x = (row % 2 ? 0.75 : 0.25) * across; x < width; x += across) {
      const owner = ownerAt(x, y);
      const land = lands[owner];
      if (!land) {
        sea += `M${x.toFixed(1)} ${y.toFixed(1)}h0`;
        continue;
      }
      const corners = [0, 1, 2, 3, 4, 5].map((corner) =>
        turn(corner - 0.5, side, x, y)
          .map((it) => it.toFixed(1))
          .join(" "),
      );
      land.tiles += `M${corners.join("L")}z`;
      for (const [edge, corner] of corners.entries()) {
        if (ownerAt(...turn(edge, across, x, y)) !== owner) land.border += `M${corner}L${corners[(edge + 1) % 6]}`;
      }
    }
  }
  return { lands, sea };
}

/** A gentle curve between two places, which stops `margin` short of each. */
export function arc([x1, y1]: Point, [x2, y2]: Point, margin: number): string {
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const cut = Math.min(0.35, margin / length);
  const at = (along: number, aside: number) =>
    `${x1 + (x2 - x1) * along - (y2 - y1) * aside} ${y1 + (y2 - y1) * along + (x2 - x1) * aside}`;
  return `M${at(cut, 0.05)}Q${at(0.5, 0.16)} ${at(1 - cut, 0.05)}`;
}
