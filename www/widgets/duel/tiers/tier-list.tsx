// Every class of a whole game against the field. The reader searches it, and picks the classes to balance.
import { useMemo } from "preact/hooks";
import type { Standing } from "../../../generated/types.js";
import { Alerts, Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { useLocale } from "../../../ui/locale.js";
import { useViewState } from "../../../ui/view-state.js";
import type { ViewAnswer } from "../../runtime/use-answer.js";
import { useDuel } from "../model/context.js";
import { wholeProject } from "../model/game.js";
import { phrases } from "../model/phrases.js";
import { fallbacks } from "../model/stats.js";
import { allClasses, type Work } from "../model/work.js";
import { type Column, rankColumns, statColumns, unreadColumns } from "./columns.js";
import { filterOf, folded, sortedRows } from "./filters.js";
import { useRanking, useUnreadCells } from "./ranking.js";
import { TierTable } from "./tier-table.js";
import { DESCENDING, filterKey, SEARCH, SORT } from "./view-keys.js";

/** A roster up to this size is read well enough in the table and the matrix. */
const MOST_WITHOUT_TIER_LIST = 20;

export const hasTierList = (work: Work): boolean =>
  Boolean(work.game) || allClasses(work).length > MOST_WITHOUT_TIER_LIST;

function Finding({ ranking: { value: standings = [], isDone, stop } }: { ranking: ViewAnswer<Standing[]> }) {
  const { t, format, name } = useDuel();
  const [best] = standings;
  const error = standings.reduce((most, standing) => Math.max(most, standing.error), 0);
  const accuracy = error === 0 ? t.everyPairMet : t.withinPoints(format.number(Math.max(0.1, error), 1));
  if (!best) return <p class="finding muted">{t.ranking}</p>;
  return (
    <div class="row head">
      <p class="finding">
        {t.topOfTiers(name(best.name), format.number(standings.length), format.percent(best.winRate, 0))}
        <small>{isDone || error === 0 ? accuracy : `${t.stillSampling} ${accuracy}`}</small>
      </p>
      {!isDone && error > 0 && <Button onClick={stop}>{t.stopRefining}</Button>}
    </div>
  );
}

function Pick({ rows }: { rows: number[] }) {
  const { model, project, t, format } = useDuel();
  const { mostBalanced } = fallbacks();
  const names = new Set(rows.slice(0, mostBalanced).flatMap((row) => model.classes[row]?.name ?? []));
  const isSame = names.size === project.classes.length && project.classes.every(({ name }) => names.has(name));
  return (
    <Button icon="tick" isOff={names.size < 2 || isSame} onClick={() => model.select(names)}>
      {(rows.length > mostBalanced ? t.selectFirst : t.selectThese)(format.number(names.size))}
    </Button>
  );
}

export function TierList() {
  const context = useDuel();
  const { model, project, t, format } = context;
  const locale = useLocale();
  const { classes, current: work } = model;
  const ranking = useRanking(classes, project.rules);
  const cells = useUnreadCells(work);
  const [search, setSearch] = useViewState(SEARCH, "");
  const [sortKey] = useViewState(SORT, "winRate");
  const [isDescending] = useViewState(DESCENDING, true);

  const standings = useMemo(() => {
    const byName = new Map(ranking.value?.map((standing) => [standing.name, standing]));
    return classes.map(({ name }) => byName.get(name));
  }, [ranking.value, classes]);
  const read = useMemo(() => statColumns(classes, project.classes, new Set(work.ranges), context), [classes, t]);
  const unread = useMemo(() => unreadColumns(cells, format), [cells, t]);
  const columns = [...read.slice(0, 1), ...rankColumns(standings, context), ...read.slice(1), ...unread];
  const words = useMemo(() => {
    const texts = search ? [...read, ...unread].filter(({ isText }) => isText) : [];
    return classes.map((_, row) => folded(texts.map((column) => column.text(row)).join("\n")));
  }, [read, unread, search === ""]);

  const filtered = columns.filter((column) => model.viewValue(filterKey(column.key)));
  const filters = filtered.map((column) => filterOf(column, String(model.viewValue(filterKey(column.key))), format));
  const wanted = folded(search).split(/\s+/);
  const passes = (row: number) =>
    wanted.every((word) => words[row]?.includes(word)) && filters.every((test) => test(row));
  const sorted = columns.find(({ key }) => key === sortKey) ?? columns.find(({ key }) => key === "winRate");
  const kept = [...classes.keys()].filter(passes);
  const rows = sorted ? sortedRows(kept, sorted, isDescending) : kept;

  const sortBy = ({ key, isText }: Column) =>
    model.setView({
      [SORT]: key,
      [DESCENDING]: key === sorted?.key ? !isDescending : !isText || key === "tier",
    });
  const clear = () =>
    model.setView({
      [SEARCH]: undefined,
      ...Object.fromEntries(filtered.map((column) => [filterKey(column.key), undefined])),
    });
  // The selection's own problems are shown beside its table.
  const problems = model.problems.length > 0 ? [] : ranking.problems;
  const { say } = phrases(locale, { ...work, project: wholeProject(work) });
  return (
    <Card
      title={t.tierList}
      area="tiers"
      tools={ranking.isOld && ranking.value && <span class="badge">{t.outOfDate}</span>}
    >
      <Alerts messages={problems.map((problem) => say(problem))} />
      {ranking.problems.length === 0 && <Finding ranking={ranking} />}
      <div class="row">
        <input
          class="line"
          type="text"
          autocomplete="off"
          aria-label={t.searchClasses}
          placeholder={t.searchClasses}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Pick rows={rows} />
        {(search || filtered.length > 0) && (
          <Button look="quiet" icon="cross" onClick={clear}>
            {t.clearFilters}
          </Button>
        )}
        <small role="status">
          {t.shownAndSelected(
            format.number(rows.length),
            format.number(classes.length),
            format.number(project.classes.length),
          )}
        </small>
      </div>
      <TierTable
        columns={columns}
        rows={rows}
        standings={standings}
        sorting={{ key: sorted?.key ?? "", isDescending }}
        onSort={sortBy}
      />
      <small>{rows.length === 0 ? t.noMatch : t.tiersHelp}</small>
    </Card>
  );
}
