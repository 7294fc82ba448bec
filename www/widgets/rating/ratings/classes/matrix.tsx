import { Scroller } from "../../../../ui/box.js";
import { Emblem, Named } from "../../../../ui/emblem.js";
import { useWidth } from "../../../../ui/hooks.js";
import { widest } from "../../../../ui/measure.js";
import { tileLook } from "../../../../ui/tile.js";
import { useLogWords } from "../words.js";

/** In pixels. */
const LONGEST_NAME = 150;
const EMBLEM_WIDTH = 32;
const LEAST_NAME_WIDTH = 104;
const LEAST_TILE_WIDTH = 32;

interface Props {
  title: string;
  names: string[];
  /** The positions of the classes to draw. */
  shown: number[];
  /** The win rate of one class against another, and what more there is to say of it. */
  cell(row: number, column: number): { winRate?: number; detail?: string };
}

export function ClassMatrix({ title, names, shown, cell }: Props) {
  const { t, format } = useLogWords();
  const [box, width] = useWidth<HTMLDivElement>();
  const tile = (row: number, column: number) => {
    const { winRate, detail = "" } = row === column ? {} : cell(row, column);
    if (winRate === undefined) return <td key={column} class="self" />;
    const sentence = t.beatsRate(names[row] ?? "", names[column] ?? "", format.percent(winRate));
    return (
      <td key={column}>
        <span {...tileLook(winRate / 50 - 1)} data-link={`${row} ${column}`} title={`${sentence} ${detail}`}>
          {format.number(winRate, 0)}
        </span>
      </td>
    );
  };
  const longest = Math.min(LONGEST_NAME, widest(names, 13));
  const side = Math.min(longest + EMBLEM_WIDTH, Math.max(LEAST_NAME_WIDTH, 0.3 * width));
  const isUpright = (width - side) / shown.length < longest;
  return (
    <div ref={box} class={`stack matrix ${isUpright ? "upright" : "stacked"}`} style={{ "--name": `${longest}px` }}>
      <h3>{title}</h3>
      <Scroller label={title}>
        <table style={{ minWidth: `${side + LEAST_TILE_WIDTH * shown.length}px` }}>
          <thead>
            <tr>
              <td style={{ width: `${side}px` }} />
              {shown.map((column) => (
                <th key={column} scope="col" data-link={column}>
                  <span class="heading">
                    <Emblem index={column} />
                    <span>{names[column]}</span>
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row}>
                <th scope="row">
                  <Named index={row} name={names[row] ?? ""} />
                </th>
                {shown.map((column) => tile(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}
