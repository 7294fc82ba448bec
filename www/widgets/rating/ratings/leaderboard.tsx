import { extent } from "d3-array";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Entry } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { downloadCsv } from "../../../ui/download.js";
import { print } from "../../../ui/print.js";
import { SearchField } from "../../../ui/search-field.js";
import { useViewState } from "../../../ui/view-state.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { ErrorBar } from "./error-bar.js";
import { StandingsSheet } from "./printouts.js";
import { digitsOf, PAGE_SIZE, type Results } from "./results.js";
import { useLogWords } from "./words.js";

const ROW = 32;
/** Those drawn above the first row in view. */
const ROWS_ABOVE = 4;

/** Paper has room for no more. */
const MOST_PRINTED = 1000;

interface Props {
  results?: Results;
  isStale: boolean;
  chosen: string;
  onChoose(name: string): void;
  children: ComponentChildren;
}

function Rows({ results, chosen, onChoose }: Props & { results: Results }) {
  const { t, format } = useLogWords();
  const [search, setSearch] = useViewState("search", "");
  const [top, setTop] = useState(0);
  const box = useRef<HTMLDivElement>(null);
  const { value: asked } = useAnswer(
    async () => {
      const count = (await results.ask("page", { search, first: 0, count: 0 }))?.count ?? 0;
      const first = Math.max(0, Math.min(top - ROWS_ABOVE, count - PAGE_SIZE));
      const page = await results.ask("page", { search, first, count: PAGE_SIZE });
      return page && { ...page, first };
    },
    [results, search, top],
    0,
  );
  const page = search === "" && top <= ROWS_ABOVE ? { ...results.firstPage, first: 0 } : asked;
  const { entries = [], count = 0, first = 0 } = page ?? {};
  const hasPools = results.rating.pools > 1;
  const digits = digitsOf(results);
  const leader = results.firstPage.entries[0];
  const hasBars = leader?.deviation !== undefined;
  // The scale is that of the rows around those in view, on which bars are long enough to compare.
  const [low = 0, high = 0] = extent(
    entries.flatMap(({ rating, deviation = 0 }) => [rating - 2 * deviation, rating + 2 * deviation]),
  );
  const row = ({ rank, name, rating, deviation, record, pool, isProvisional, lastDate }: Entry) => (
    <tr key={name} aria-current={name === (chosen || leader?.name)}>
      <td class="muted">{rank}</td>
      <th scope="row" class="text">
        <button type="button" title={lastDate ? t.lastPlayed(name, lastDate) : name} onClick={() => onChoose(name)}>
          {name}
        </button>
      </th>
      <td>
        <b>{format.fixed(rating, digits)}</b>
        {isProvisional && <abbr title={t.provisional}>?</abbr>}
        {deviation !== undefined && <small> ± {format.fixed(deviation, digits)}</small>}
      </td>
      {deviation !== undefined && (
        <td class="bars">
          <ErrorBar value={rating} error={deviation} span={[low, high]} look={isProvisional ? "faint" : undefined} />
        </td>
      )}
      <td class="muted record">{record.join("–")}</td>
      {hasPools && <td class={pool > 1 ? "warn" : "muted"}>{pool}</td>}
    </tr>
  );
  const provisionalTitle = (
    <tr key="provisional" class="apart">
      <td colSpan={4 + Number(hasBars) + Number(hasPools)} class="text">
        {t.provisionalTitle(results.rating.gamesNeeded)}
      </td>
    </tr>
  );
  const rows = entries.flatMap((entry, index) => {
    const isFirstProvisional = entry.isProvisional && (entry.rank === 1 || entries[index - 1]?.isProvisional === false);
    return isFirstProvisional ? [provisionalTitle, row(entry)] : [row(entry)];
  });
  const find = (text: string) => {
    setSearch(text);
    box.current?.scrollTo(0, 0);
  };
  return (
    <>
      <SearchField label={t.searchPlayers} value={search} onChange={find} />
      <div class="scroller" ref={box} onScroll={(event) => setTop(Math.floor(event.currentTarget.scrollTop / ROW))}>
        <table class={`figures ${hasBars ? "with-bars" : ""}`} aria-label={t.leaderboard}>
          <thead>
            <tr>
              <th scope="col" aria-label={t.rank}>
                #
              </th>
              <th scope="col" class="text">
                {t.player}
              </th>
              <th scope="col" colSpan={hasBars ? 2 : 1} class={hasBars ? "text" : ""}>
                {hasBars ? t.ratingAndError : t.rating}
              </th>
              <th scope="col" class="record">
                {t.record}
              </th>
              {hasPools && (
                <th scope="col" class="pool">
                  {t.pool}
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {first > 0 && <tr key="above" style={{ height: `${first * ROW}px` }} />}
            {rows}
            {first + entries.length < count && (
              <tr key="below" style={{ height: `${(count - first - entries.length) * ROW}px` }} />
            )}
          </tbody>
        </table>
      </div>
      {page?.count === 0 && <small>{t.nobody}</small>}
    </>
  );
}

export function Leaderboard(props: Props) {
  const { results, isStale, children } = props;
  const { t, format, whole } = useLogWords();
  const [leader, second] = results?.firstPage.entries ?? [];
  const isLeadShared = leader?.rating === second?.rating;
  const system = [t.systems[results?.options.system ?? "elo"], results?.options.skill].filter(Boolean).join(", ");
  const counts = results ? t.counts(whole(results.rating.matches), whole(results.rating.players)) : "";
  const save = async () => {
    const csv = await results?.ask("leaderboardCsv", { words: { titles: t.exportTitles, yes: t.yes, system } });
    if (csv !== undefined) downloadCsv(`${t.leaderboard}, ${system}`, csv);
  };
  const printAll = async () => {
    const page = await results?.ask("page", { search: "", first: 0, count: MOST_PRINTED });
    if (!results || !page) return;
    const write = (value: number) => format.fixed(value, digitsOf(results));
    const ratingOf = ({ rating, deviation }: Entry) =>
      write(rating) + (deviation === undefined ? "" : ` ± ${write(deviation)}`);
    const unprinted = page.count > MOST_PRINTED ? t.moreInExport(whole(page.count - MOST_PRINTED)) : "";
    const provisionalTitle = t.provisionalTitle(results.rating.gamesNeeded);
    print(
      <StandingsSheet
        t={t}
        caption={`${system}. ${counts} ${unprinted}`}
        provisionalTitle={provisionalTitle}
        entries={page.entries}
        ratingOf={ratingOf}
      />,
    );
  };
  const tools = (
    <div class="row tools">
      {isStale && leader && <span class="badge">{t.outOfDate}</span>}
      <Button icon="print" label={t.printStandings} isOff={!leader || isStale} onClick={printAll} />
      <Button icon="save" isOff={!leader || isStale} onClick={save}>
        {t.export}
      </Button>
    </div>
  );
  return (
    <Card title={t.leaderboard} area="leaderboard" tools={tools}>
      {results && leader ? (
        <div class={`stack ${isStale ? "stale" : ""}`}>
          <p class="finding">
            {(isLeadShared ? t.sharesLead : t.leads)(leader.name, format.fixed(leader.rating, digitsOf(results)))}
            <small>
              {counts} {results.rating.idle > 0 && t.idleHidden(whole(results.rating.idle))}
            </small>
          </p>
          {results.rating.pools > 1 && <p class="notice">{t.pools(results.rating.pools)}</p>}
          <Rows {...props} results={results} />
        </div>
      ) : (
        <p class="muted">{t.noResultsYet}</p>
      )}
      {children}
    </Card>
  );
}
