import { useMemo, useRef, useState } from "preact/hooks";
import { csvOf } from "../../../engine/file.js";
import { Alerts, Card, Disclosure, Scroller } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { downloadCsv } from "../../../ui/download.js";
import { dropping, FileButton } from "../../../ui/file-button.js";
import { useDraft } from "../../../ui/hooks.js";
import { Answer } from "../../runtime/answer.js";
import { attempt } from "../../runtime/attempt.js";
import { Failure } from "../../runtime/failure.js";
import { useSheetChoice } from "../../runtime/sheet-choice.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { useRatingWords } from "../words.js";
import { type RankingModel, rank } from "./model.js";
import { listsIn, loadTables, namesIn, pictureIn, type Thing, thingsIn } from "./things.js";

function List({ names, onNames }: { names: string[]; onNames(names: string[]): void }) {
  const { t } = useRatingWords();
  const { draft, update, leaveField } = useDraft<string>(() => false);
  const type = (text: string) => {
    update(() => text);
    onNames(namesIn(text));
  };
  return (
    <textarea
      rows={8}
      aria-label={t.things}
      value={draft ?? names.join("\n")}
      onInput={(event) => type(event.currentTarget.value)}
      onBlur={() => {
        update(() => undefined);
        leaveField();
      }}
    />
  );
}

export function RankingView({ model }: { model: RankingModel }) {
  const { t, format, whole } = useRatingWords();
  const [unread, setUnread] = useState<string[]>([]);
  const work = model.work;
  // The example's things are known by their places, so that its answers hold in either language.
  const things: Thing[] = useMemo(
    () => work.things ?? t.exampleThings.map((_, index) => ({ name: `#${index}` })),
    [work.things],
  );
  const label = ({ name }: Thing) => (work.things ? name : (t.exampleThings[Number(name.slice(1))] ?? ""));
  const { value: ranking, problems } = useMemo(() => attempt(() => rank(things, work.answers)), [things, work.answers]);
  const [a, b] = (ranking?.next ?? []).map((index) => things[index]);
  const answer = (score: number) => a && b && model.answer(a, b, score);
  const isSettled = ranking?.settled === 1;
  const fileName = useRef("");
  const importing = useMemo(() => new Answer<void>(), []);
  const sheets = useSheetChoice((list) => importing.ask(() => model.importList(thingsIn(list), fileName.current)));
  const open = async (files: File[]) => {
    const isList = (file: File) => /^text\/|\.(txt|csv|tsv|md|xlsx)$/.test(`${file.type} ${file.name}`);
    const read = (file: File) =>
      isList(file)
        ? listsIn(file)
            .then(sheets.open)
            .then(() => [])
        : pictureIn(file);
    fileName.current = files.find(isList)?.name ?? "";
    const found = await Promise.all(files.map((file) => read(file).catch(() => undefined)));
    const pictures = found.flatMap((things) => things ?? []);
    setUnread(files.filter((_, index) => !found[index]).map(({ name }) => t.notAPicture(name)));
    if (pictures.length > 0) model.addPictures(pictures);
  };
  const rows = (ranking?.order ?? []).map((index) => ({
    thing: things[index] as Thing,
    rating: ranking?.ratings[index] ?? [0, 0],
  }));
  const saving = useMemo(() => new Answer<string>(), []);
  const save = () => {
    const titles = [t.rank, t.thing, t.rating, "±"];
    const lines = rows.map(({ thing, rating }, place) => [place + 1, label(thing), ...rating.map(Math.round)]);
    saving.ask(
      async () => csvOf(await loadTables(), [titles, ...lines]),
      (csv) => downloadCsv(t.order, csv),
    );
  };
  const low = Math.min(...rows.map(({ rating }) => rating[0]));
  const high = Math.max(...rows.map(({ rating }) => rating[0]));
  const onKeyDown = (event: KeyboardEvent) => {
    const score = { ArrowLeft: 1, ArrowDown: 0.5, ArrowRight: 0 }[event.key];
    if (score === undefined) return;
    event.preventDefault();
    answer(score);
  };
  const choice = (thing: Thing | undefined, score: number) =>
    thing && (
      <button type="button" class="choice" onClick={() => answer(score)}>
        {thing.picture && <img src={thing.picture} alt="" />}
        {label(thing)}
      </button>
    );
  return (
    <div class="stack" {...dropping(open)}>
      <Toolbar>
        {sheets.field}
        <FileButton label={t.addPictures} accept="image/*,.txt,.csv,.tsv,.md,.xlsx" isMultiple onFiles={open} />
        <Button icon="save" isOff={!ranking} onClick={save}>
          {t.export}
        </Button>
      </Toolbar>
      <Alerts messages={unread} />
      <Failure of={[...importing.problems, ...saving.problems]} />
      <div class="cards">
        <Card title={t.question} area="question">
          <p class="finding">
            {isSettled ? t.hasSettled : t.whichIsBetter}
            <small>{isSettled ? t.settledHelp : t.questionHelp}</small>
          </p>
          <Failure of={problems} />
          {ranking && (
            <fieldset class="choices" aria-label={t.whichIsBetter} aria-live="polite" onKeyDown={onKeyDown}>
              {choice(a, 1)}
              {choice(b, 0)}
              <Button onClick={() => answer(0.5)}>{t.equal}</Button>
            </fieldset>
          )}
          <Disclosure title={t.things} gist={t.thingsGist} isOpen={problems.length > 0}>
            <List
              names={things.map(label)}
              onNames={(names) => model.typeNames(names, new Map(things.map((thing) => [thing, label(thing)])))}
            />
            <div>
              <Button icon="bin" isOff={work.answers.length === 0} onClick={() => model.forgetAnswers()}>
                {t.forgetAnswers}
              </Button>
            </div>
          </Disclosure>
        </Card>
        {ranking && (
          <Card title={t.order} area="order">
            <p class="finding">
              {ranking.count === 0 || !rows[0]
                ? t.noAnswerYet
                : (isSettled ? t.isFirst : t.comesFirst)(label(rows[0].thing))}
              <small>{t.settled(ranking.count, format.percent(100 * ranking.settled, 0))}</small>
            </p>
            <progress value={ranking.settled} aria-label={t.progress} />
            <Scroller label={t.order}>
              <ul class="list tight">
                {rows.map(({ thing, rating: [rating, error] }, place) => (
                  <li key={thing.name}>
                    <small class="place">{place + 1}</small>
                    {thing.picture && <img src={thing.picture} alt="" />}
                    <span>{label(thing)}</span>
                    <div class="gauge">
                      <span>{whole(rating)}</span>
                      <i style={{ width: `${4 + (60 * (rating - low)) / (high - low || 1)}px` }} />
                    </div>
                    <small>± {whole(error)}</small>
                  </li>
                ))}
              </ul>
            </Scroller>
          </Card>
        )}
      </div>
    </div>
  );
}
