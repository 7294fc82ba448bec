import { render } from "preact";
import type { MatrixGame } from "../../../generated/types.js";
import { download } from "../../../ui/download.js";
import { widest } from "../../../ui/measure.js";

const ROW = 40;

/** Saves a matrix as a black-and-white drawing, for a handout. `pair` writes a cell. */
export function saveMatrix(
  name: string,
  { players, rows, cols, A, B }: MatrixGame,
  pair: (payoffs: (string | undefined)[]) => string,
): void {
  const cells = A.map((line, row) => line.map((first, col) => pair([first, B[row]?.[col]])));
  const across = 24 + widest([...cols, ...cells.flat()], 16);
  const left = 48 + widest(rows, 16);
  const right = left + across * cols.length;
  const bottom = 60 + ROW * rows.length;
  const box = document.createElement("div");
  render(
    <svg width={right + 8} height={bottom + 8} font-family="sans-serif" font-size={16} text-anchor="middle">
      <title>{name}</title>
      <text x={(left + right) / 2} y={20} font-weight="bold">
        {players[1]}
      </text>
      <text transform={`translate(18 ${(60 + bottom) / 2}) rotate(-90)`} font-weight="bold">
        {players[0]}
      </text>
      {cols.map((text, col) => (
        <text key={col} x={left + across * (col + 0.5)} y={48}>
          {text}
        </text>
      ))}
      {cells.map((line, row) => (
        <g key={row} transform={`translate(${left} ${60 + ROW * row})`}>
          <text x={-10} y={26} text-anchor="end">
            {rows[row]}
          </text>
          {line.flatMap((text, col) => [
            <rect key={col} x={across * col} width={across} height={ROW} fill="none" stroke="black" />,
            <text key={`${col} text`} x={across * (col + 0.5)} y={26}>
              {text}
            </text>,
          ])}
        </g>
      ))}
    </svg>,
    box,
  );
  download(`${name}.svg`, "image/svg+xml", new XMLSerializer().serializeToString(box.firstChild as Node));
}
