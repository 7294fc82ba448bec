import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "../../../ui/box.js";
import { dropping } from "../../../ui/file-button.js";
import { prefersStillness } from "../../../ui/hooks.js";
import { Classes, ClassTools } from "../classes/classes.js";
import { useDesk } from "../desk/context.js";
import type { Metric } from "../desk/phrases.js";
import { isMet } from "../desk/solver.js";
import { columnsOf } from "../desk/stats.js";
import { nestedDuel } from "../duel/widget.js";
import { GoalCard } from "./goal.js";
import { ImportCard } from "./import.js";
import { Matchups, metricsOf } from "./matchups.js";
import { MetagameCard } from "./metagame.js";
import { Patch } from "./patch.js";
import { SearchCard } from "./search.js";
import { Shortfall } from "./shortfall.js";
import { Toolbar } from "./toolbar.js";
import { Why } from "./why.js";

export function BalanceView() {
  const { desk, project, t } = useDesk();
  const { importer, solver, result } = desk;
  const arena = useRef<HTMLDivElement>(null);

  const [chosen, choose] = useState<[chosen: Metric, insteadOf: Metric]>();
  useLayoutEffect(() => arena.current?.replaceChildren(nestedDuel(desk)), []);

  const metrics = metricsOf(desk.judged?.project ?? project);
  const metric = chosen?.[1] === metrics[0] && metrics.includes(chosen[0]) ? chosen[0] : metrics[0];
  const last = desk.history.present.result;
  const hasSearch = Boolean(solver.search || last || solver.wasCancelled);
  const columns = columnsOf(project.classes).filter(({ isUsed }) => isUsed).length;
  const shape =
    project.classes.length > 13 ? "vast" : project.classes.length > 8 ? "wide tall" : columns > 6 ? "wide" : "compact";

  const paste = (text: string) => importer.openTabs([{ name: "", text }]);
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain");
    const file = event.clipboardData?.files[0];
    if (event.defaultPrevented || (event.composedPath()[0] as Element).matches("input[type=text], textarea")) return;
    if (text?.includes("\n")) paste(text);
    else if (file) importer.openFile(file);
  };
  const showFight = (pair: [number, number]) => {
    desk.choose(pair);
    const stepper = arena.current?.firstElementChild?.shadowRoot?.querySelector(".stepper");
    stepper?.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
  };

  return (
    <div
      class="stack balance"
      tabIndex={-1}
      {...dropping(([file]) => file && importer.openFile(file))}
      onPaste={onPaste}
    >
      <Toolbar />
      {importer.isOpen && <ImportCard />}
      <div class={`board ${shape} ${hasSearch ? "searched" : ""}`}>
        <Card title={t.classes} area="classes" tools={<ClassTools />}>
          <Classes onSheet={paste} />
        </Card>
        <Matchups metric={metric} onMetric={(next) => choose([next, metrics[0]])} onOpen={showFight} />
        <GoalCard />
        {hasSearch && <SearchCard onWatch={() => showFight(desk.pair)} />}
      </div>
      {result && !isMet(result.report) && <Shortfall result={result} />}
      {last && last.changes.length + last.refused.length > 0 && <Patch result={last} metric={metric} />}
      <MetagameCard />
      <div ref={arena} />
      <Why metric={metric} />
    </div>
  );
}
