import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Entry } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { useViewState } from "../../../ui/view-state.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { useRatingWords } from "../words.js";
import { PAGE_SIZE, type Results } from "./results.js";

const ROW = 32;
/** Those drawn above the first row in view. */
const ROWS_ABOVE = 4;

/** TrueSkill's and Weng-Lin's scale needs decimals. */
export const digitsOf = ({ options }: Results): number =>
  ["trueskill", "weng-lin"].includes(options.system ?? "") ? 2 : 0;

interface Props {
  results?: Results;
  isStale: boolean;
  chosen: string;
  onChoose(name: string): void;
  children: ComponentChildren;
}

function Rows({ results, chosen, onChoose }: Props & { results: Results }) {
  const { t, format } = useRatingWords();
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
  const row = ({ rank, name, rating, deviation, record, pool }: Entry) => (
    <tr key={rank} aria-current={chosen === "" ? rank === 1 : name === chosen}>
      <td class="muted">{rank}</td>
      <th scope="row" class="text">
        <button type="button" onClick={() => onChoose(name)}>
          {name}
        </button>
      </th>
      <td>
        <b>{format.fixed(rating, digits)}</b>
        {deviation !== undefined && <small> ± {format.fixed(deviation, digits)}</small>}
      </td>
      <td class="muted">{record.join("–")}</td>
      {hasPools && <td class={pool > 1 ? "warn" : "muted"}>{pool}</td>}
    </tr>
  );
  const find = (text: string) => {
    setSearch(text);
    box.current?.scrollTo(0, 0);
  };
  return (
    <>
      <input
        class="line"
        type="search"
        aria-label={t.searchPlayers}
        placeholder={t.searchPlayers}
        value={search}
        onInput={(event) => find(event.currentTarget.value)}
      />
      <div class="scroller" ref={box} onScroll={(event) => setTop(Math.floor(event.currentTarget.scrollTop / ROW))}>
        <table class="figures" aria-label={t.leaderboard}>
          <thead>
            <tr>
              {[t.rank, t.player, t.rating, t.record, ...(hasPools ? [t.pool] : [])].map((title, index) => (
                <th key={title} scope="col" class={index === 1 ? "text" : ""}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {first > 0 && <tr key="above" style={{ height: `${first * ROW}px` }} />}
            {entries.map(row)}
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
  const { t, format, whole } = useRatingWords();
  const leader = results?.firstPage.entries[0];
  const save = async () => {
    const csv = await results?.ask("leaderboardCsv", { titles: t.exportTitles });
    if (csv !== undefined) download(`${t.leaderboard}.csv`, "text/csv", `\ufeff${csv}`);
  };
  const tools = (
    <div class="row tools">
      {isStale && leader && <span class="badge">{t.outOfDate}</span>}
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
            {t.leads(leader.name, format.fixed(leader.rating, digitsOf(results)))}
            <small>{t.counts(whole(results.summary.matches), whole(results.summary.players))}</small>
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
