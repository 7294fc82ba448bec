// `<duelab-ratings>`
import { rating } from "../../../engine/rating.js";
import type { System } from "../../../generated/types.js";
import type { TagState } from "../../runtime/mount.js";
import { sourceOf } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { ratingLab } from "../lab.js";
import { RatingsModel } from "./model.js";
import { RatingsView } from "./view.js";
import { check, filesIn, type Work } from "./work.js";

async function read(host: HTMLElement): Promise<Work> {
  const blob = await sourceOf(host);
  const [file] = blob ? await filesIn(blob, host.getAttribute("src")?.split("/").at(-1) ?? "") : [];
  const system = (host.getAttribute("system") ?? "elo") as System;
  return check({ source: file ? "file" : "example", file, added: {}, options: { system } });
}

/** A log of the tag's own that can't be read is the tag's error. */
function state(model: RatingsModel): TagState | undefined {
  if (model.results || model.canUndo || model.stage || model.wasStopped) return "ready";
  return model.problems.length > 0 ? "error" : undefined;
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...ratingLab,
    engine: rating,
    attributes: ["system"],
    createModel: () => new RatingsModel(),
    read,
    check,
    state,
    describe: ({ work }) => ({ options: work.options }),
    View: RatingsView,
  });
