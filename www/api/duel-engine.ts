// What the public API and the widgets share.
import source from "inline:./duel-worker.ts";
import * as wasm from "../generated/duel.js";
import { packed } from "../generated/duel-packed.js";
import { duelProblems } from "../locales/en/duel/problems.js";
import { problems } from "../locales/en/problems.js";
import { Engine } from "./engine.js";
import type { OrderOf } from "./job.js";
import { runner } from "./runner.js";

Object.assign(problems.sentences, duelProblems);

const { default: start, __wbg_reset_state, fight, odds, outlook, open, proposals, fallbacks, Job } = wasm;

export const engine = new Engine(
  { default: start, __wbg_reset_state, fight, odds, outlook, open, proposals, fallbacks, Job },
  packed,
);
export const jobs = runner(engine, Job, source);
export const { inPlace, inBackground } = jobs;

export type DuelOrder = OrderOf<typeof Job>;
