// The chain behind one attitude, as the engine recorded it.
import type { ComponentChildren } from "preact";
import type { AttitudeExplanation, Cause, Desire, Draw } from "../../../generated/diplomacy-types.js";
import type { Words } from "../words.js";
import { toneOf } from "./tone.js";

function Step({ name, gist, children }: { name: string; gist?: ComponentChildren; children?: ComponentChildren }) {
  return (
    <li>
      <h3>
        <span>{name}</span> {gist}
      </h3>
      {children}
    </li>
  );
}

const Pill = ({ desire, words }: { desire: Desire; words: Words }) => (
  <span class="pill" style={{ background: toneOf(desire) }}>
    {words.names.desires[desire]}
  </span>
);

function Choice({
  month,
  cause,
  draw,
  after,
  words,
}: {
  month: number;
  cause: Cause;
  draw: Draw;
  after: Desire;
  words: Words;
}) {
  const { t, names, format, rule } = words;
  const open = draw.options.filter(({ forbiddenBy }) => !forbiddenBy);
  const bans = [...new Set(draw.options.flatMap(({ forbiddenBy }) => forbiddenBy ?? []))];
  const banned = (ban: string) =>
    draw.options.filter(({ forbiddenBy }) => forbiddenBy === ban).map(({ desire }) => names.desires[desire]);
  return (
    <>
      <Step name={t.steps.catalyst} gist={`${rule(cause.catalyst)}, ${words.date(month)}`}>
        <small>
          {cause.factors.map(({ name, times }) => `${rule(name)} ×${format.number(times, 2)}. `)}
          {t.reopened(format.percent(cause.chance), format.number(cause.roll, 1))} {t.ways[cause.direction]}
        </small>
      </Step>
      <Step name={t.steps.weights}>
        <table class="weights">
          <tbody>
            {open.map(({ desire, terms, chance }) => (
              <tr key={desire} class={desire === after ? "drawn" : ""}>
                <th scope="row">
                  <Pill desire={desire} words={words} />
                </th>
                <td>
                  <small>{words.terms(terms)}</small>
                </td>
                <td>{format.percent(chance, 0)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {bans.length > 0 && (
          <small>{`${t.ruledOut} ${bans.map((ban) => `${banned(ban).join(", ")} (${rule(ban)})`).join(" · ")}`}</small>
        )}
      </Step>
      <Step name={t.steps.draw} gist={t.drew(format.number(draw.roll, 1), names.desires[after])}>
        <div class="wheel" aria-hidden="true">
          {open.map(({ desire, chance }) => (
            <i key={desire} style={{ width: `${chance}%`, background: toneOf(desire) }} />
          ))}
          <b style={{ left: `${draw.roll}%` }} />
        </div>
      </Step>
    </>
  );
}

export function Why({ stand, words }: { stand: AttitudeExplanation; words: Words }) {
  const { t, names, format } = words;
  const { origin, desire, terms, threat, score, band, attitudes } = stand;
  const named = terms.map((term) =>
    threat && term.name === "shared-threat"
      ? { ...term, name: `${words.rule(term.name)} (${words.country(threat)})` }
      : term,
  );
  return (
    <ol class="chain">
      {origin?.cause?.draw ? (
        <Choice month={origin.month} cause={origin.cause} draw={origin.cause.draw} after={desire} words={words} />
      ) : (
        <Step name={t.steps.catalyst}>
          <small>{origin ? t.unexplained : t.fromStart}</small>
        </Step>
      )}
      <Step
        name={t.steps.desire}
        gist={
          <>
            {origin && (
              <>
                <Pill desire={origin.before} words={words} /> →{" "}
              </>
            )}
            <Pill desire={desire} words={words} />
          </>
        }
      />
      <Step name={t.steps.score} gist={format.signed(score, 1)}>
        <small>{words.terms(named) || t.noTerms}</small>
      </Step>
      <Step name={t.steps.attitude}>
        <ul class="bands">
          {attitudes.map((attitude, index) => (
            <li
              key={index}
              aria-current={index === band}
              style={index === band ? { background: toneOf(attitude) } : {}}
            >
              <span>{t.bands[index]}</span>
              <b>{names.attitudes[attitude]}</b>
            </li>
          ))}
        </ul>
      </Step>
    </ol>
  );
}
