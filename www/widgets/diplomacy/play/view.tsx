import { useMemo, useState } from "preact/hooks";
import type { Entry } from "../../../generated/diplomacy-types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Named } from "../../../ui/emblem.js";
import { Select } from "../../../ui/field.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { useViewChoice } from "../../../ui/view-state.js";
import { useSay } from "../../runtime/failure.js";
import type { DiplomacyModel } from "../model.js";
import { type Facts, factsOf, tell } from "../tell.js";
import type { Words } from "../words.js";
import { inputsOf, LAST_MONTH, lookAt, placeOf, scenarioOf } from "../work.js";
import { WorldMap } from "./map.js";
import { Move } from "./move.js";
import { isNews, Lobbies, latest, News } from "./news.js";
import { StoryBar } from "./story-bar.js";
import { Why } from "./why.js";

const MONTH_MS = 250;

export function PlayView({ model, entries, words }: { model: DiplomacyModel; entries: Entry[]; words: Words }) {
  const work = model.work;
  const { t, names, country } = words;
  const say = useSay();
  const { countries } = scenarioOf(work);
  const playhead = usePlayhead(LAST_MONTH + 1, [work.month, (month) => model.look({ month })], { ms: MONTH_MS });
  const { step: month, isPlaying } = playhead;
  const [pointed, point] = useState<number>();
  const [scope, setScope] = useViewChoice("news", ["focus", "all"], "focus");

  const { world, attitudes } = useMemo(() => lookAt(work, month), [...inputsOf(work), work.focus, month]);
  const focus = placeOf(work, work.focus);
  const other = pointed !== undefined && pointed !== focus && countries[pointed] ? pointed : placeOf(work, work.other);
  const stand = attitudes[other]?.[work.isOutward ? "outward" : "toward"];
  const [from = 0, to = 0] = work.isOutward ? [focus, other] : [other, focus];
  const nameOf = (place: number) => country(countries[place]?.name ?? "");
  const isAbout = (...names: (string | undefined)[]) => scope === "all" || names.includes(work.focus);
  const relevant = useMemo(() => entries.filter((entry) => isNews(entry, work, isAbout)), [entries, scope, work.focus]);
  const news = useMemo(() => latest(relevant, month), [relevant, month]);
  const next = relevant.map(factsOf).find((facts) => facts.month > month);
  const open = ({ month, from, to }: Facts) =>
    model.look(to ? { month, focus: to, other: from, isOutward: false } : { month });
  const headline = news[0] && factsOf(news[0]).month === month ? tell(news[0], words, say).join(" ") : "";
  if (!stand) return null;

  /** The last catalyst is the reason only for as long as the attitude is the one that it left. */
  const why = () => {
    const { origin, desire, score, band, attitudes } = stand;
    const signed = words.format.signed(score, 0);
    if (!origin) return t.byScore(names.desires[desire], signed, band);
    const since = words.date(origin.month);
    if (origin.attitude !== attitudes[band])
      return t.movedByScore(names.attitudes[origin.attitude], signed, band, names.desires[desire], since);
    return origin.cause ? t.because(since, words.deed(origin.cause.action)) : t.noReason(since);
  };
  const lobbies = world.lobbies.filter((lobby) => isAbout(lobby.country, lobby.target));
  const pair = [focus, other].map((place) => countries[place]?.name);
  const { power = 0, infamy = 0, relations = [], strategy = "", ideology = "" } = world.countries[from] ?? {};
  const figures = [power, infamy, relations[to] ?? 0].map((figure) => words.format.number(figure, 0));
  return (
    <>
      <StoryBar model={model} words={words} />
      <div class="theatre">
        <Card
          title={t.map}
          area="world"
          tools={
            <div class="row">
              <Select
                label={t.filter}
                isLabelHidden
                value={work.isOutward ? "outward" : "toward"}
                onChange={(way) => model.look({ isOutward: way === "outward" })}
                options={[
                  ["toward", t.toward],
                  ["outward", t.outward],
                ]}
              />
              <Select
                label={t.country}
                isLabelHidden
                value={work.focus}
                onChange={(focus) => model.focusOn(focus)}
                options={countries.map(({ name }) => [name, country(name)])}
              />
            </div>
          }
        >
          <p class="finding">
            {t.stand(nameOf(from), nameOf(to), names.attitudes[stand.attitudes[stand.band] ?? "disinterested"])}
            <small>{why()}</small>
          </p>
          <Stepper playhead={playhead} position={words.date(month)} story={`${words.date(month)}. ${headline}`} />
          <WorldMap
            countries={countries}
            world={world}
            focus={focus}
            other={other}
            player={placeOf(work, work.player)}
            isOutward={work.isOutward}
            words={words}
            onPoint={point}
            onPick={(place) => model.look({ other: countries[place]?.name })}
          />
        </Card>
        <Card
          title={t.why}
          area="why"
          tools={
            <span class="between">
              <Named index={from} name={nameOf(from)} /> → <Named index={to} name={nameOf(to)} />
            </span>
          }
        >
          <small>{t.portrait(words.rule(strategy), words.rule(ideology), figures)}</small>
          <Why stand={stand} words={words} />
          <Lobbies
            lobbies={world.lobbies.filter((lobby) => pair.includes(lobby.country) && pair.includes(lobby.target))}
            words={words}
          />
        </Card>
        <Move model={model} isPlaying={isPlaying} words={words} />
        <Card
          title={t.news}
          area="news"
          tools={
            <div class="row">
              <Select
                label={t.news}
                isLabelHidden
                value={scope}
                onChange={setScope}
                options={[
                  ["focus", t.about(country(work.focus))],
                  ["all", t.everyone],
                ]}
              />
              <Button icon="forward" isOff={!next} onClick={() => next && playhead.seek(next.month)}>
                {t.nextNews}
              </Button>
            </div>
          }
        >
          <News news={news} words={words} onOpen={open} />
        </Card>
        <Card title={t.lobbies} area="lobbies">
          {lobbies.length === 0 ? (
            <p class="muted">{t.noLobbies}</p>
          ) : (
            <Scroller label={t.lobbies}>
              <Lobbies lobbies={lobbies} words={words} />
            </Scroller>
          )}
        </Card>
      </div>
    </>
  );
}
