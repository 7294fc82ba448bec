import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Alerts } from "../../../../ui/box.js";
import { Select } from "../../../../ui/field.js";
import { OtherFileButton } from "../../../../ui/file-button.js";
import { Answer } from "../../../runtime/answer.js";
import { useWidget } from "../../../runtime/context.js";
import { onDemand } from "../../../runtime/on-demand.js";
import { useAnswer } from "../../../runtime/use-answer.js";
import type { RatingsModel } from "../model.js";
import { useLogWords } from "../words.js";
import type { NamedRoster } from "../work.js";
import type { Predicted } from "./prediction.js";

const loadRosters = () => onDemand(import("./rosters.js"));
const loadPrediction = () => onDemand(import("./prediction.js"));

/** What a roster predicts of the classes that are `names`, and the controls that choose it. */
export function usePrediction(
  model: RatingsModel,
  names: string[],
): { predicted?: Predicted; controls: ComponentChildren } {
  const { t } = useLogWords();
  const { host } = useWidget();
  const { work } = model;
  const [chosen, choose] = useState(0);
  const opening = useMemo(() => new Answer<NamedRoster>(), []);
  const key = JSON.stringify(names);
  const { value: rosters = [] } = useAnswer(
    async () => (await loadRosters()).rostersFor(names, work, host.getAttribute("persist"), t.guild),
    [key, work.roster, work.example, t],
    0,
  );
  const roster = rosters[chosen] ?? rosters[0];
  const prediction = useAnswer(
    async (signal) => roster && (await loadPrediction()).predict(roster, names, signal),
    [roster, key],
    0,
  );
  const open = ([file]: File[]) =>
    file &&
    opening.ask(
      async () => (await loadRosters()).narrowed(await (await loadPrediction()).rosterIn(file), names),
      (opened) => {
        if (opened.classes.length < 2) return;
        model.setRoster(opened);
        choose(0);
      },
    );
  const messages = [
    ...(opening.problems.length + prediction.problems.length > 0 ? [t.rosterRefused] : []),
    ...(opening.problems.length === 0 && opening.value && opening.value.classes.length < 2
      ? [t.noSharedClasses(opening.value.name)]
      : []),
  ];
  const controls = (
    <>
      <div class="row fields ends">
        {roster && (
          <Select
            label={t.predictedFrom}
            value={String(rosters.indexOf(roster))}
            options={rosters.map(({ name }, index) => [String(index), name])}
            onChange={(index) => choose(Number(index))}
          />
        )}
        <OtherFileButton label={t.openRoster} accept=".csv,.tsv,.txt,.md,.xlsx,.json" onFiles={open} />
        {!roster && <small>{t.rosterHelp}</small>}
      </div>
      <Alerts messages={messages} />
    </>
  );
  return { predicted: prediction.isOld ? undefined : prediction.value, controls };
}
