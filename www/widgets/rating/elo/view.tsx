import { useMemo } from "preact/hooks";
import { Card } from "../../../ui/box.js";
import { Figure } from "../../../ui/chart/figure.js";
import { colourOf, Named } from "../../../ui/emblem.js";
import { Check, NumberField } from "../../../ui/field.js";
import { Handle } from "../../../ui/handle.js";
import { Failure } from "../../runtime/failure.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { useRatingWords } from "../words.js";
import { type EloModel, play, type Work } from "./model.js";
import { Series } from "./series.js";

function Curve({
  work: { a, b },
  set,
  onRelease,
}: {
  work: Work;
  set(changes: Partial<Work>): void;
  onRelease(): void;
}) {
  const { t, format, whole } = useRatingWords();
  const range: [number, number] = [
    Math.min(400, Math.floor(Math.min(a, b) / 200) * 200),
    Math.max(2400, Math.ceil(Math.max(a, b) / 200) * 200),
  ];
  const chanceOf = (rating: number) => 100 * play({ a: rating, b }, 1).expected;
  const xs = Array.from({ length: 81 }, (_, index) => range[0] + ((range[1] - range[0]) * index) / 80);
  const values = useMemo(() => xs.map(chanceOf), [b, ...range]);
  const plot = {
    kind: "lines" as const,
    xs,
    series: [{ name: "", colour: "var(--muted)", values }],
    x: { title: t.rating, write: whole },
    y: { title: t.chanceAgainstB, write: (value: number) => format.percent(value), reach: [0, 100] },
  };
  return (
    <Figure title={t.dragThem} height={270} plot={plot}>
      {({ horizontal, vertical }) =>
        (["b", "a"] as const).map((key) => {
          const [value, index] = key === "a" ? [a, 0] : [b, 1];
          return (
            <Handle
              key={key}
              label={t.ratingOf(key.toUpperCase())}
              value={value}
              range={range}
              step={10}
              at={[horizontal.at(value), vertical.at(chanceOf(value))]}
              valueAt={horizontal.valueAt}
              onChange={(to) => set({ [key]: to })}
              onRelease={onRelease}
            >
              <circle r={22} fill={colourOf(index)} fill-opacity={0.15} />
              <circle r={14} fill={colourOf(index)} />
              <text class="label initial" y={5} text-anchor="middle">
                {key.toUpperCase()}
              </text>
            </Handle>
          );
        })
      }
    </Figure>
  );
}

export function EloView({ model }: { model: EloModel }) {
  const { t, format, whole } = useRatingWords();
  const { work, problems } = model;
  const { a, b, k } = work;
  const set = (changes: Partial<Work>) => model.set(changes);
  const { expected } = play(work, 1);
  const stake = play({ a: 0, b: 0, k }, 1).a * 2;
  const chance = format.number(expected, 4);
  const isStale = model.hasUnreadField || problems.length > 0;
  const outcomes = [1, 0.5, 0].map((score) => ({ score, ...play(work, score) }));
  return (
    <div class="stack">
      <Toolbar />
      <div class="cards">
        <Card title={t.oneGame} area="game" tools={isStale && <span class="badge">{t.outOfDate}</span>}>
          <p class={`finding ${isStale ? "stale" : ""}`}>
            {t.chanceSentence(whole(a), format.percent(100 * expected, 2), whole(b))}
          </p>
          <Curve work={work} set={set} onRelease={() => model.endGesture()} />
          <div class="row fields">
            <NumberField label={t.ratingOf("A")} value={a} onChange={(a) => set({ a })} />
            <NumberField label={t.ratingOf("B")} value={b} onChange={(b) => set({ b })} />
            {k !== "schedule" && <NumberField label="K" value={k} onChange={(k) => set({ k })} />}
          </div>
          <Check label={t.schedule} value={k === "schedule"} onChange={(isOn) => set({ k: isOn ? "schedule" : 30 })} />
          <Failure of={problems} />
        </Card>
        <Card title={t.whatItIsWorth} area="outcomes">
          <div class={`stack ${isStale ? "stale" : ""}`}>
            <small>{t.expectedHelp}</small>
            <p class="formula">
              E = 1 / (1 + 10
              <sup>
                ({format.number(b)} − {a < 0 ? `(${format.number(a)})` : format.number(a)}) / 400
              </sup>
              ) = <b>{chance}</b>
            </p>
            <small>{t.updateHelp}</small>
            <p class="formula">
              R′ = {format.number(a)} + {format.number(stake)} × ({t.score} − {chance})
            </p>
            <div class="three">
              {outcomes.map((after, index) => (
                <div key={after.score} class="outcome">
                  <h3>{t.outcomes[index]}</h3>
                  <small>
                    {t.score} = {format.number(after.score)}
                  </small>
                  {(
                    [
                      ["A", a, after.a],
                      ["B", b, after.b],
                    ] as const
                  ).map(([name, from, to], player) => (
                    <p key={name}>
                      <Named index={player} name={name} /> <b>{format.signed(to - from, 2)}</b>
                      <small>→ {whole(to)}</small>
                    </p>
                  ))}
                </div>
              ))}
            </div>
            <small>{t.surpriseHelp}</small>
          </div>
        </Card>
      </div>
      <Series work={work} />
    </div>
  );
}
