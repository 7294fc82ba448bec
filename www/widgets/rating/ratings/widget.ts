// `<duelab-ratings>`

import { rating } from "../../../engine/rating.js";
import type { System } from "../../../generated/types.js";
import type { Language } from "../../../locales/language.js";
import type { Arrival } from "../../runtime/contents.js";
import type { TagState } from "../../runtime/mount.js";
import { sourceOf } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { ratingLab } from "../lab.js";
import { RatingsModel } from "./model.js";
import { RatingsView } from "./view.js";
import { check, exported, separate, sheetsIn, type Work } from "./work.js";

async function read(host: HTMLElement): Promise<Arrival<Work>> {
  const blob = await sourceOf(host);
  const [sheet] = blob ? await sheetsIn(blob, host.getAttribute("src")?.split("/").at(-1) ?? "") : [];
  const system = (host.getAttribute("system") ?? "elo") as System;
  const file = sheet && { name: sheet.name };
  return {
    work: check({ source: file ? "file" : "example", file, added: {}, options: { system } }),
    attachment: sheet?.content,
  };
}

function nameOf({ source, file }: Work, language: Language): string {
  const t = ratingLab.words.in(language).rating;
  return source === "example" ? t.madeUpSeason : file?.name || t.results;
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
    createModel: (keeper) => new RatingsModel(keeper),
    read,
    separate,
    exported,
    nameOf,
    check,
    state,
    describe: ({ work }) => ({ options: work.options }),
    View: RatingsView,
  });
