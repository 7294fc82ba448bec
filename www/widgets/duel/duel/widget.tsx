// `<duelab-duel>`
import { refusal } from "../../../engine/refusal.js";
import { exampleNames } from "../../../locales/fr/duel/example-names.js";
import { Disclosure } from "../../../ui/box.js";
import type { Arrival } from "../../runtime/contents.js";
import { useWidget } from "../../runtime/context.js";
import { StorageNotice } from "../../runtime/documents/notice.js";
import { Sharing } from "../../runtime/sharing.js";
import type { Mounted } from "../../runtime/tags.js";
import { announce, startWidget } from "../../runtime/widget.js";
import { Classes, ClassTools } from "../classes/classes.js";
import { RulesEditor } from "../classes/rules.js";
import { duelLab } from "../lab.js";
import { useDuel, WithDuel } from "../model/context.js";
import type { DuelModel } from "../model/model.js";
import type { Saved } from "../model/stored.js";
import type { Work } from "../model/work.js";
import { startIfNested } from "./nested.js";
import { FightCard, shownBy } from "./view.js";

/** The class that an attribute names. An example's classes may be named in either language. */
function classIn(work: Work, host: HTMLElement, attribute: string): number | undefined {
  const found = host.getAttribute(attribute);
  if (found === null) return undefined;
  const known = work.project.classes.map(({ name }) => name);
  const inFrench = new Map(work.example ? Object.entries(exampleNames) : []);
  const index = known.findIndex((name) => name === found || inFrench.get(name) === found);
  if (index < 0) throw refusal("unknown-class", { found, known }, attribute);
  return index;
}

/** The tag's own work, open on the fight that it asks for. */
async function read(host: HTMLElement): Promise<Arrival<Saved>> {
  const { work: saved } = await duelLab.read(host);
  const a = classIn(saved.work, host, "a");
  const b = classIn(saved.work, host, "b");
  const seed = host.getAttribute("seed") ?? "1";
  if (!/^-?\d{1,15}$/.test(seed.trim())) throw refusal("bad-seed", { found: seed }, "seed");
  return { work: saved, view: { a: a ?? (b === 0 ? 1 : 0), b: b ?? (a === 1 ? 0 : 1), seed: Number(seed) } };
}

function describe({ project, fight }: DuelModel): object {
  const [a, b] = fight.pair.map((index) => project.classes[index]);
  return { a, b, rules: project.rules, seed: fight.seed };
}

function DuelView() {
  const { host } = useWidget();
  const { model, t } = useDuel();
  return (
    <FightCard shown={shownBy(model)} tools={<Sharing />} onChange={() => announce(host, describe(model))}>
      <Disclosure title={t.changeNumbers} isOpen={model.problems.length > 0}>
        <ClassTools />
        <Classes />
      </Disclosure>
      <RulesEditor />
      <StorageNotice />
    </FightCard>
  );
}

export const start = (host: HTMLElement): Mounted =>
  startIfNested(host) ??
  startWidget(host, {
    ...duelLab,
    attributes: ["example", "a", "b", "seed"],
    read,
    describe,
    View: ({ model }) => (
      <WithDuel model={model} work={model.current}>
        <DuelView />
      </WithDuel>
    ),
  });
