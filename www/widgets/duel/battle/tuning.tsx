// Tunes the second side until the battle is as hard as the reader wants.
import { useEffect, useMemo } from "preact/hooks";
import { duel } from "../../../engine/duel.js";
import { resultOf } from "../../../engine/job.js";
import type { Evaluation, Interval, Project, Report } from "../../../generated/types.js";
import { Card, Disclosure } from "../../../ui/box.js";
import { Button, Icon, ignoreSecondClick } from "../../../ui/button.js";
import { Answer } from "../../runtime/answer.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { BandList } from "../balance/bands.js";
import { BATTLE_MEASURES, type BattleMeasure, BattleStandings, standingsIn } from "../balance/battle-standings.js";
import { Variables } from "../balance/constraints.js";
import { LevelsField } from "../formula/goal-levels.js";
import { searchFor } from "../model/balancer.js";
import { Problems, problemsIn, useDuel } from "../model/context.js";
import { namesIn } from "../model/encounter.js";
import { isMet, withChanges } from "../model/patch.js";
import { placedInProject, type Setup } from "./setup.js";
import { tuningProject } from "./tuning-project.js";
import { useIsWanted } from "./wanted.js";

const USUAL_BANDS: Record<BattleMeasure, Interval> = { winRate: [85, 95], anyFalls: [30, 50], duration: [3, 6] };
const SEARCH_MS = 15_000;

function Standings({ project }: { project: Project }) {
  const { t, format } = useDuel();
  const [box, isWanted] = useIsWanted<HTMLDivElement>();
  const { value, isOld, problems } = useAnswer<Evaluation>(
    async (signal) => {
      if (!isWanted) return undefined;
      return resultOf(await duel.runInPool("evaluate", { project, since: null }, { signal }))?.evaluation;
    },
    [project, isWanted],
  );
  const rows = (value ? standingsIn(value) : []).map(({ level, standing }) => ({
    label: level === undefined ? t.battle.asItIs : `${t.formulaRules.level} ${format.number(level)}`,
    standing,
  }));
  return (
    <div class={`stack ${isOld ? "waiting" : ""}`} ref={box}>
      {value && <BattleStandings rows={rows} />}
      <Problems of={problems.map(placedInProject)} />
    </div>
  );
}

function Verdict({ report }: { report: Report }) {
  const { t, format, name, stat, say } = useDuel();
  const { changes } = report;
  const met = changes.length > 0 ? t.met : t.battle.alreadyTuned;
  const lines = changes.map(
    (change) =>
      `${name(change.class)}, ${stat(change.stat)} ${format.number(change.from)} → ${format.number(change.to)}`,
  );
  const isCertain = report.battles?.every(({ error, winRate }) => error === 0 && (winRate === 0 || winRate === 100));
  const reasons = report.problems.map((problem) => say(placedInProject(problem)));
  const advice = isMet(report) ? [] : [...reasons, t.battle.loosen, ...(isCertain ? [t.battle.needsChance] : [])];
  return (
    <>
      <span class={isMet(report) ? "good" : "warn"}>
        <Icon name={isMet(report) ? "tick" : "warning"} /> {isMet(report) ? met : t.bestFound}
      </span>
      {lines.length > 0 && <small>{lines.join(t.semicolon)}.</small>}
      {advice.length > 0 && <small>{advice.join(" ")}</small>}
    </>
  );
}

/** A search. Its verdict holds for as long as the project is the one that it left. */
interface Tuned {
  report: Report;
  projectJson: string;
}

function Search({ project, isOff }: { project: Project; isOff: boolean }) {
  const { model, t } = useDuel();
  const search = useMemo(() => new Answer<Tuned, Report>(), []);
  useEffect(() => () => search.cancel(), [project]);
  const tune = () =>
    search.ask(
      async (asking) => {
        const report = await searchFor({ project }, SEARCH_MS)(asking);
        const changed = withChanges(project, report.changes);
        return { report: { ...report, classes: changed.classes }, projectJson: JSON.stringify(changed) };
      },
      ({ report }) => report.changes.length > 0 && model.revise(report.classes),
    );
  const last = search.value?.projectJson === JSON.stringify(project) ? search.value.report : undefined;
  return (
    <>
      <div class="row actions">
        <span onClickCapture={ignoreSecondClick}>
          <Button
            look="main"
            isOff={isOff && !search.isPending}
            onClick={() => (search.isPending ? search.stop() : tune())}
          >
            {search.isPending ? t.stop : t.battle.tune}
          </Button>
        </span>
        <p class="finding beside" role="status">
          {search.isPending ? <small>{t.searching}</small> : last && <Verdict report={last} />}
        </p>
      </div>
      <Problems of={search.problems.map(placedInProject)} />
    </>
  );
}

export function TuningCard({ setup, isStale }: { setup: Setup; isStale: boolean }) {
  const { model, project, t, stat } = useDuel();
  const { encounter } = model;
  const asked = tuningProject(project, setup, encounter);
  const tuned = useMemo(() => asked, [JSON.stringify(asked)]);
  const hasBands = BATTLE_MEASURES.some((measure) => encounter[measure]);
  const free = Object.keys(tuned.variables ?? {}).map(stat);
  const [party = [], foes = []] = setup.battle.sides.map(namesIn);
  if (foes.every((name) => party.includes(name))) {
    return (
      <Card title={t.battle.tuning} area="tuning">
        <p class="muted">{t.battle.nothingToTune}</p>
      </Card>
    );
  }
  return (
    <Card title={t.battle.tuning} area="tuning">
      <small>{t.battle.tuningHelp}</small>
      <BandList
        measures={BATTLE_MEASURES}
        bands={encounter}
        usual={USUAL_BANDS}
        labels={t.battle.bands}
        onChange={(measure, band, gesture) => model.editEncounter({ [measure]: band }, gesture)}
      />
      <LevelsField levels={encounter.levels} onChange={(levels, gesture) => model.editEncounter({ levels }, gesture)} />
      {hasBands && <Standings project={tuned} />}
      <Search project={tuned} isOff={!hasBands || isStale || model.hasUnreadField} />
      <Disclosure
        title={t.variables}
        gist={free.join(", ") || t.nothing}
        isOpen={problemsIn(model, "variables").length > 0}
      >
        <Variables />
        <Problems of="variables" />
      </Disclosure>
    </Card>
  );
}
