// `<duelab-ratings>`

import css from "inline:./ratings.css";
import { rating } from "../../../engine/rating.js";
import type { System } from "../../../generated/types.js";
import type { Language } from "../../../locales/language.js";
import type { Arrival } from "../../runtime/contents.js";
import { styleSheet, type TagState } from "../../runtime/mount.js";
import { sourceOf } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { RatingsModel } from "./model.js";
import { RatingsView } from "./view.js";
import { logWords } from "./words.js";
import { check, exported, separate, sheetsIn, type Work } from "./work.js";

const sheet = styleSheet(css);

async function read(host: HTMLElement): Promise<Arrival<Work>> {
  const blob = await sourceOf(host);
  const [first] = blob ? await sheetsIn(blob, host.getAttribute("src")?.split("/").at(-1) ?? "") : [];
  const system = (host.getAttribute("system") ?? "elo") as System;
  const file = first && { name: first.name };
  return {
    work: check({ source: file ? "file" : "example", file, added: {}, options: { system } }),
    attachment: first?.content,
  };
}

function nameOf({ source, example, file }: Work, language: Language): string {
  const t = logWords.in(language).log;
  if (example === "ladder") return t.madeUpLadder;
  return source === "example" ? t.madeUpSeason : file?.name || t.results;
}

/** A log of the tag's own that can't be read is the tag's error. */
function state(model: RatingsModel): TagState | undefined {
  if (model.results || model.canUndo || model.stage || model.wasStopped) return "ready";
  return model.problems.length > 0 ? "error" : undefined;
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    words: logWords,
    sheet,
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
