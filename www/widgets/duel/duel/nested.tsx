// A `<duelab-duel>` inside another widget, whose open fight it shows.
import { effect } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { Editing } from "../../runtime/editing.js";
import { mount } from "../../runtime/mount.js";
import type { Mounted } from "../../runtime/tags.js";
import { duelLab } from "../lab.js";
import { WithDuel } from "../model/context.js";
import type { DuelModel } from "../model/model.js";
import { FightCard, type Shown, shownBy } from "./view.js";

const lentModels = new WeakMap<HTMLElement, DuelModel>();

export function nestedDuel(model: DuelModel): HTMLElement {
  const host = document.createElement("duelab-duel");
  host.dataset.nested = "";
  host.setAttribute("loading", "eager");
  lentModels.set(host, model);
  return host;
}

/** It follows the model a frame late, so that the matrix which it sits under is painted first. */
function NestedView({ model }: { model: DuelModel }) {
  const [shown, setShown] = useState<Shown>();
  useLayoutEffect(() => {
    let isFirst = true;
    return effect(() => {
      const latest = shownBy(model);
      if (isFirst) setShown(latest);
      else requestAnimationFrame(() => setTimeout(() => setShown(latest)));
      isFirst = false;
    });
  }, []);
  if (!shown?.project) return null;
  return (
    <WithDuel model={model} work={shown.work}>
      <FightCard shown={shown} />
    </WithDuel>
  );
}

/** Gives nothing for a tag that stands alone. */
export function startIfNested(host: HTMLElement): Mounted | undefined {
  const model = lentModels.get(host);
  if (!model) return undefined;
  const view = () => (
    <Editing host={host} model={model}>
      <NestedView model={model} />
    </Editing>
  );
  return mount(host, { words: duelLab.words, sheet: duelLab.sheet, isNested: true, state: () => "ready", view });
}
