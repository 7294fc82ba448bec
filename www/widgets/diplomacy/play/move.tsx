import { useMemo, useState } from "preact/hooks";
import type { Offer, Prospect } from "../../../generated/diplomacy-types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Named } from "../../../ui/emblem.js";
import { Select } from "../../../ui/field.js";
import { useSay } from "../../runtime/failure.js";
import type { DiplomacyModel } from "../model.js";
import type { Words } from "../words.js";
import { inputsOf, LAST_MONTH, offers, placeOf, scenarioOf, type Work } from "../work.js";
import { toneOf } from "./tone.js";

/** An action with one of these obstacles is listed, with its reason. Those with others make no sense. */
const TOLD = ["pact-refused", "truce", "in-play"];

const keyOf = ({ action }: Offer) => `${action.action} ${action.what}`;

const chanceOf = ({ turns }: Prospect) => turns.reduce((sum, [, chance]) => sum + chance, 0);

function Preview({ prospects, work, words }: { prospects: Prospect[]; work: Work; words: Words }) {
  const { t, names, format } = words;
  const named = (name: string) => <Named index={placeOf(work, name)} name={words.country(name)} />;
  const shown = prospects.filter(
    ({ from, turns, lobbies }) => lobbies.length > 0 || (from !== work.player && turns.length > 0),
  );
  if (shown.length === 0) return <p class="muted">{work.model === "catalysts" ? t.setsNothing : t.noPreview}</p>;
  return (
    <Scroller label={t.maySetOff}>
      <ul class="prospects">
        {shown
          .sort((one, other) => chanceOf(other) - chanceOf(one))
          .map(({ catalyst, from, to, turns, lobbies }, index) => (
            <li key={index}>
              <span>
                {named(from)} → {named(to)} <small>{words.rule(catalyst)}</small>
              </span>
              <span class="row">
                {from !== work.player &&
                  turns.map(([desire, chance]) => (
                    <span key={desire} class="pill" style={{ background: toneOf(desire) }}>
                      {names.desires[desire]} <b>{format.percent(chance, 0)}</b>
                    </span>
                  ))}
                {lobbies.map(({ stance, chance, wills }) => (
                  <span key={stance} class="pill plain">
                    {t.stances[stance]} <b>{format.percent(chance, 0)}</b> (
                    {wills.map(({ group }) => words.rule(group)).join(", ")})
                  </span>
                ))}
              </span>
            </li>
          ))}
      </ul>
    </Scroller>
  );
}

/** An action is taken in the month after the one on which the stepper rests. */
export function Move({ model, isPlaying, words }: { model: DiplomacyModel; isPlaying: boolean; words: Words }) {
  const work = model.work;
  const { t } = words;
  const say = useSay();
  const { month } = work;
  const [chosen, choose] = useState("");
  const { target } = model;
  const listed = useMemo(
    () => offers(work, month, target).filter(({ obstacle }) => !obstacle || TOLD.includes(obstacle.code)),
    [...inputsOf(work), month, target],
  );
  const offer = listed.find((offer) => keyOf(offer) === chosen) ?? listed[0];
  const figures = (values: number[]) => values.map((value) => words.format.number(value, 0));
  const countries = scenarioOf(work).countries.map(({ name }) => [name, words.country(name)] as const);
  return (
    <Card title={t.act} area="move">
      {model.hasRestarted && (
        <p class="notice" role="status">
          {t.restarted}
        </p>
      )}
      <div class="row fields">
        <Select label={t.player} value={work.player} onChange={(player) => model.playAs(player)} options={countries} />
        <Select
          label={t.target}
          value={target}
          onChange={(other) => model.look({ other, focus: work.player })}
          options={countries.filter(([name]) => name !== work.player)}
        />
        <Select
          label={t.action}
          value={offer ? keyOf(offer) : ""}
          onChange={choose}
          options={listed.map((offer) => [keyOf(offer), words.verb(offer.action)])}
        />
      </div>
      <div class="row">
        <Button
          look="main"
          isOff={isPlaying || !offer || offer.obstacle !== undefined || month >= LAST_MONTH}
          onClick={() => offer && model.act(offer.action)}
        >
          {t.doIt}
        </Button>
        <small>{month >= LAST_MONTH ? t.isOver : work.moves.some((move) => move.month > month) && t.overwrites}</small>
      </div>
      <h3>{t.maySetOff}</h3>
      {offer && offer.relations[0] !== offer.relations[1] && <p>{t.movesRelations(figures(offer.relations))}</p>}
      {offer?.powers && !offer.obstacle && <p class="notice">{t.opensPlay(figures(offer.powers))}</p>}
      {offer?.obstacle ? (
        <p class="notice">{say(offer.obstacle)}</p>
      ) : (
        <Preview prospects={offer?.prospects ?? []} work={work} words={words} />
      )}
    </Card>
  );
}
