import { useLayoutEffect, useRef } from "preact/hooks";
import { EXAMPLE_NAMES } from "../../../engine/examples.js";
import { Card } from "../../../ui/box.js";
import { prefersStillness } from "../../../ui/hooks.js";
import { useViewChoice } from "../../../ui/view-state.js";
import { Classes, ClassTools } from "../classes/classes.js";
import { nestedDuel } from "../duel/nested.js";
import { useDuel } from "../model/context.js";
import { goalOf } from "../model/edits.js";
import { isMet, isUnjudged } from "../model/patch.js";
import { columnsOf } from "../model/stats.js";
import { hasTierList, TierList } from "../tiers/tier-list.js";
import { FieldCard } from "./field.js";
import { GoalCard } from "./goal.js";
import { ImportCard } from "./import.js";
import { Matchups, metricsOf } from "./matchups.js";
import { MetagameCard } from "./metagame.js";
import { Patch } from "./patch.js";
import { SearchCard } from "./search.js";
import { sheetTarget } from "./sheet-target.js";
import { Shortfall } from "./shortfall.js";
import { Toolbar } from "./toolbar.js";
import { Why } from "./why.js";

export function BalanceView() {
  const { model, project, t } = useDuel();
  const { importer, balancer, result } = model;
  const arena = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => arena.current?.replaceChildren(nestedDuel(model)), []);

  const metrics = metricsOf(model.evaluated?.project ?? project);
  // Each kind of goal has its own choice of measure.
  const [metric, choose] = useViewChoice(`measure:${metrics[0]}`, metrics, metrics[0]);
  const last = model.lastResult;
  const hasSearch = Boolean(balancer.isSearching || last || balancer.wasCancelled);
  const columns = columnsOf(project.classes).filter(({ isUsed }) => isUsed).length;
  const shape =
    project.classes.length > 13
      ? "vast"
      : project.classes.length > 8
        ? "wide tall"
        : columns > 6 || project.rules?.formula
          ? "wide"
          : "compact";

  const paste = (text: string) => importer.paste(text);
  const showFight = (pair: [number, number]) => {
    model.playFight(pair);
    const stepper = arena.current?.firstElementChild?.shadowRoot?.querySelector(".stepper");
    stepper?.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
  };

  const isAgainstField = goalOf(project).field !== undefined;
  const matchups = <Matchups metric={metric} onMetric={choose} onOpen={showFight} />;

  return (
    <div class="stack balance" {...sheetTarget(importer)}>
      <Toolbar examples={EXAMPLE_NAMES} />
      {importer.isOpen && <ImportCard />}
      {hasTierList(model.current) && <TierList />}
      <div class={`board ${isAgainstField ? "against-field" : shape} ${hasSearch ? "searched" : ""}`}>
        <Card title={model.current.game ? t.selection : t.classes} area="classes" tools={<ClassTools />}>
          <Classes onSheet={paste} />
        </Card>
        {isAgainstField ? <FieldCard /> : matchups}
        <GoalCard />
        {hasSearch && <SearchCard onWatch={() => showFight(model.pair)} />}
      </div>
      {result && !isMet(result.report) && !isUnjudged(result.report) && <Shortfall result={result} />}
      <Patch metric={metric} />
      {isAgainstField && matchups}
      <MetagameCard />
      <div ref={arena} />
      <Why metric={metric} />
    </div>
  );
}
