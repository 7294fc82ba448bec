// `<duelab-balance>`
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { duelLab } from "../lab.js";
import { WithDuel } from "../model/context.js";
import { BalanceView } from "./view.js";

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...duelLab,
    attributes: ["example"],
    describe: ({ project }) => ({ project }),
    View: ({ model }) => (
      <WithDuel model={model} work={model.current}>
        <BalanceView />
      </WithDuel>
    ),
  });
