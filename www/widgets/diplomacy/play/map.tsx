import { useMemo } from "preact/hooks";
import type { Country, Snapshot } from "../../../generated/diplomacy-types.js";
import { Emblem } from "../../../ui/emblem.js";
import { useWidth } from "../../../ui/hooks.js";
import type { Words } from "../words.js";
import { arc, drawLands } from "./land.js";
import { toneOf } from "./tone.js";

/** The room that a country's label needs, in square pixels. With less, only the countries that are looked at have one. */
const LABEL_ROOM = 9000;

interface Props {
  countries: Country[];
  world: Snapshot;
  focus: number;
  other: number;
  player: number;
  isOutward?: boolean;
  words: Words;
  onPoint(country?: number): void;
  onPick(country: number): void;
}

export function WorldMap({ countries, world, focus, other, player, isOutward, words, onPoint, onPick }: Props) {
  const { t, format } = words;
  const [box, width] = useWidth<HTMLFieldSetElement>();
  const height = Math.round(Math.max(360, Math.min(520, width * 0.62)));
  const { lands, sea } = useMemo(() => drawLands(countries, width || 1, height), [countries, width]);
  const attitudeOf = (index: number) =>
    (isOutward ? world.countries[focus]?.attitudes[index] : world.countries[index]?.attitudes[focus]) ??
    "disinterested";
  const line = (look: string) => (from: number, to: number) => (
    <path
      key={`${look} ${from} ${to}`}
      class={`tie ${look}`}
      d={arc(lands[from]?.centre ?? [0, 0], lands[to]?.centre ?? [0, 0], 30)}
      marker-end={look === "play" ? "url(#head)" : undefined}
    />
  );
  const isCrowded = (width * height) / countries.length < LABEL_ROOM;
  const pointing = (index: number) =>
    index === focus
      ? {}
      : { onPointerEnter: () => onPoint(index), onPointerLeave: () => onPoint(), onClick: () => onPick(index) };
  return (
    <>
      <fieldset class="map" ref={box} aria-label={t.map} style={{ height: `${height}px` }}>
        <svg width={width} height={height} aria-hidden="true">
          <marker id="head" viewBox="0 0 6 6" refX="4" refY="3" markerWidth="4" markerHeight="4" orient="auto">
            <path d="M0 0 6 3 0 6z" />
          </marker>
          <path class="sea" d={sea} />
          {lands.map(({ tiles }, index) => (
            <path
              key={index}
              class={`tiles ${index === focus ? "own" : ""}`}
              d={tiles}
              style={index === focus ? {} : { fill: toneOf(attitudeOf(index)) }}
              {...pointing(index)}
            />
          ))}
          <path class="border" d={lands.map(({ border }) => border).join("")} />
          <path class="border chosen" d={lands[other]?.border} />
          {world.countries[focus]?.partners.map((to) => line("pact")(focus, to))}
          {world.countries[focus]?.rivals.map((to) => line("rivalry")(focus, to))}
          {world.countries.map(({ overlord }, subject) => overlord !== undefined && line("subject")(subject, overlord))}
          {world.plays.map(({ leaders }) => line("play")(...leaders))}
          {world.plays.flatMap(({ leaders, backers }) =>
            backers.flatMap((side, index) => side.map((backer) => line("backing")(backer, leaders[index] ?? 0))),
          )}
        </svg>
        {lands.map(({ centre: [x, y] }, index) => (
          <button
            key={index}
            type="button"
            class={`place ${index === focus ? "own" : ""} ${isCrowded && index !== focus && index !== other ? "small" : ""}`}
            style={{
              left: `${Math.max(42, Math.min(x, width - 42))}px`,
              top: `${Math.max(22, Math.min(y, height - 22))}px`,
            }}
            data-link={index}
            aria-pressed={index === other}
            aria-disabled={index === focus || undefined}
            {...pointing(index)}
          >
            <b>
              <Emblem index={index} />
              <span>{words.country(countries[index]?.name ?? "")}</span>
            </b>
            <span>
              {index !== focus
                ? t.onMap(attitudeOf(index))
                : index === player
                  ? t.you
                  : t.power(format.number(world.countries[index]?.power ?? 0, 0))}
            </span>
          </button>
        ))}
      </fieldset>
      <ul class="legend">
        <li>
          {t.legend.hostile}
          <i class="ramp" />
          {t.legend.friendly}
        </li>
        {(["pact", "rivalry", "subject", "play"] as const).map((look) => (
          <li key={look}>
            <svg width="24" height="8" aria-hidden="true">
              <path class={`tie ${look}`} d="M1 4h22" />
            </svg>
            {t.legend[look]}
          </li>
        ))}
      </ul>
    </>
  );
}
