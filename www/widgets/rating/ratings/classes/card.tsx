import { extent, mean } from "d3-array";
import { csvOf } from "../../../../engine/file.js";
import { rating } from "../../../../engine/rating.js";
import type { ClassRatings, RatedClass } from "../../../../generated/types.js";
import { Card, Scroller } from "../../../../ui/box.js";
import { Button } from "../../../../ui/button.js";
import { downloadCsv } from "../../../../ui/download.js";
import { Named } from "../../../../ui/emblem.js";
import { Metagame } from "../../../metagame/picks.js";
import { Failure, useSay } from "../../../runtime/failure.js";
import { useAnswer } from "../../../runtime/use-answer.js";
import { ErrorBar } from "../error-bar.js";
import type { RatingsModel } from "../model.js";
import { Notes } from "../notes.js";
import type { Results } from "../results.js";
import { useLogWords } from "../words.js";
import { ClassMatrix } from "./matrix.js";
import type { Predicted } from "./prediction.js";
import { usePrediction } from "./use-prediction.js";

/** The matrix draws the most played of the classes, and the export has all. */
const MOST_IN_MATRIX = 24;
/** A lead of fewer standard errors may well be chance. */
const CLEAR_LEAD = 2;

function Finding({ classes, matches }: ClassRatings) {
  const { t, format, whole } = useLogWords();
  const [best] = classes;
  const [rawBest] = classes.toSorted((one, other) => other.rawWinRate - one.rawWinRate);
  if (!best || !rawBest) return null;
  const rate = format.percent(best.winRate, 0);
  const isClear = best.rating > CLEAR_LEAD * best.deviation;
  return (
    <p class="finding">
      {isClear ? t.strongestClass(best.name, rate) : t.noClearClass(best.name, rate)}{" "}
      {rawBest !== best && t.rawMisleads(rawBest.name)}
      <small>{t.classesHelp(whole(matches))}</small>
    </p>
  );
}

function Strengths({ classes, predicted }: { classes: RatedClass[]; predicted?: Predicted }) {
  const { t, format, whole } = useLogWords();
  const ends = classes.flatMap((own) =>
    [-2, 2].flatMap((times) => [own.winRate + times * own.winRateError, own.rawWinRate + times * own.rawWinRateError]),
  );
  const [low = 0, high = 100] = extent(ends);
  const reach = Math.min(50, Math.max(50 - low, high - 50) + 1);
  const span: [number, number] = [50 - reach, 50 + reach];
  const withError = (value: number, error: number) => (
    <>
      {t.inPercent(format.fixed(value, 1))}
      <small> ± {format.fixed(error, 1)}</small>
    </>
  );
  return (
    <Scroller label={t.classes}>
      <table class="figures strengths">
        <thead>
          <tr>
            <th scope="col" class="text">
              {t.pickedClass}
            </th>
            <th scope="col" class="net">
              {t.netOfSkill}
            </th>
            <th scope="col">{t.rawWinRate}</th>
            <th scope="col" class="bars">
              <span class="scale" aria-hidden="true">
                {[span[0], 50, span[1]].map((mark) => (
                  <span key={mark}>{format.percent(mark, 0)}</span>
                ))}
              </span>
              <span class="unseen">{t.barsHelp}</span>
            </th>
            {predicted && <th scope="col">{t.predicted}</th>}
            <th scope="col">{t.eloPoints}</th>
            <th scope="col">{t.games}</th>
          </tr>
        </thead>
        <tbody>
          {classes.map((own, index) => {
            const expected = mean(predicted?.[index] ?? []);
            return (
              <tr key={own.name}>
                <th scope="row" class="text">
                  <Named index={index} name={own.name} />
                </th>
                <td class="net">{withError(own.winRate, own.winRateError)}</td>
                <td class="muted">{withError(own.rawWinRate, own.rawWinRateError)}</td>
                <td class="bars">
                  <ErrorBar value={own.winRate} error={own.winRateError} span={span} />
                  <ErrorBar value={own.rawWinRate} error={own.rawWinRateError} span={span} look="faint" />
                </td>
                {predicted && <td>{expected === undefined ? "–" : format.percent(expected, 0)}</td>}
                <td>
                  {format.signed(own.rating, 0)}
                  <small> ± {whole(own.deviation)}</small>
                </td>
                <td class="muted">{whole(own.games)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroller>
  );
}

function Details({ model, rated, isStale }: { model: RatingsModel; rated: ClassRatings; isStale: boolean }) {
  const { t, format, whole } = useLogWords();
  const say = useSay();
  const { classes, matrix, notes } = rated;
  const names = classes.map(({ name }) => name);
  const { predicted, controls } = usePrediction(model, names);
  const mostPlayed = classes.toSorted((one, other) => other.games - one.games).slice(0, MOST_IN_MATRIX);
  const shown = classes.flatMap((own, index) => (mostPlayed.includes(own) ? index : []));
  const observed = (row: number, column: number) => {
    const { winRate, error = 0, rawWinRate, games = 0 } = matrix[row]?.[column] ?? {};
    const counted = rawWinRate === undefined ? t.neverMet : t.asCounted(format.percent(rawWinRate), whole(games));
    return { winRate, detail: `± ${format.fixed(error, 1)}. ${counted}` };
  };
  // The solver works in exact fractions, and a tenth of a point is far below any error bar.
  const edges = () =>
    matrix.map((row) =>
      row.map(({ winRate }) => (Math.sign(winRate - 50) * Math.round(10 * Math.abs(winRate - 50))) / 10),
    );
  return (
    <div class={`stack ${isStale ? "stale" : ""}`}>
      <Finding {...rated} />
      <Notes notes={notes.map(say)} />
      <Strengths classes={classes} predicted={predicted} />
      <div class="halves">
        <ClassMatrix title={t.observedMatrix} names={names} shown={shown} cell={observed} />
        {predicted && (
          <ClassMatrix
            title={t.predictedMatrix}
            names={names}
            shown={shown}
            cell={(row, column) => ({ winRate: predicted[row]?.[column] })}
          />
        )}
      </div>
      {shown.length < classes.length && <small>{t.mostPlayedShown(shown.length)}</small>}
      {controls}
      <Metagame t={t} names={names} edges={edges} source={rated} isStale={isStale} />
    </div>
  );
}

/** How strong each class is, net of the skill of those who play it. */
export function Classes({ model, results }: { model: RatingsModel; results: Results }) {
  const { t } = useLogWords();
  const { value: rated, problems, isOld } = useAnswer((signal) => results.run("rateClasses", signal), [results]);
  const isStale = model.isStale || isOld;
  const save = () => {
    const { classes = [], matrix = [] } = rated ?? {};
    const rounded = (value: number) => Number(value.toFixed(2));
    const rows = classes.map(
      ({ name, winRate, winRateError, rawWinRate, rawWinRateError, rating, deviation, games }, row) => [
        name,
        ...[winRate, winRateError, rawWinRate, rawWinRateError, rating, deviation, games].map(rounded),
        ...(matrix[row] ?? []).map((cell) => rounded(cell.winRate)),
      ],
    );
    const titles = [
      t.pickedClass,
      t.netOfSkill,
      "±",
      t.rawWinRate,
      "±",
      t.eloPoints,
      "±",
      t.games,
      ...classes.map(({ name }) => t.against(name)),
    ];
    downloadCsv(t.classes, csvOf(rating, [titles, ...rows]));
  };
  return (
    <Card
      title={t.classes}
      area="classes"
      tools={<Button icon="save" label={t.exportClasses} isOff={!rated || isStale} onClick={save} />}
    >
      <Failure of={problems} />
      {rated ? (
        <Details model={model} rated={rated} isStale={isStale} />
      ) : (
        problems.length === 0 && <p class="muted">{t.searching}</p>
      )}
    </Card>
  );
}
