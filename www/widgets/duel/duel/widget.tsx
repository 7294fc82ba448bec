import { problem, refusal } from "../../../api/problems.js";
import { duel as french } from "../../../locales/fr/duel.js";
import type { Widget } from "../../mount.js";
import { announce, storedWidget } from "../../stored.js";
import { AtDesk } from "../desk/context.js";
import { Desk } from "../desk/desk.js";
import { keeper } from "../desk/load.js";
import { DuelView } from "./view.js";

const lent = new WeakMap<HTMLElement, Desk>();

/** A `<duelab-duel>` that shows the open fight of another widget. */
export function nestedDuel(desk: Desk): HTMLElement {
  const host = document.createElement("duelab-duel");
  host.dataset.nested = "";
  lent.set(host, desk);
  return host;
}

/** Takes the pair and the seed from the tag. An example's classes may be named in either language. */
function follow(desk: Desk, host: HTMLElement): void {
  const known = desk.project.classes.map(({ name }) => name);
  const inFrench = new Map(desk.work.example ? Object.entries(french.exampleNames) : []);
  const [a, b] = ["a", "b"].map((side) => {
    const found = host.getAttribute(side);
    if (found === null) return undefined;
    const index = known.findIndex((name) => name === found || inFrench.get(name) === found);
    if (index < 0) throw refusal([problem("unknown-class", { found, known }, side)]);
    return index;
  });
  const seed = host.getAttribute("seed") ?? "1";
  if (!/^-?\d{1,15}$/.test(seed.trim())) throw refusal([problem("bad-seed", { found: seed }, "seed")]);
  desk.seed = Number(seed);
  desk.choose([a ?? (b === 0 ? 1 : 0), b ?? (a === 1 ? 0 : 1)], false);
}

/** `<duelab-duel>` */
export function duelWidget(host: HTMLElement): Widget {
  const onChange = () => {
    const [a, b] = desk.pair.map((index) => desk.project.classes[index]);
    announce(host, { a, b, rules: desk.project.rules, seed: desk.seed });
  };
  const isNested = lent.has(host);
  const desk = lent.get(host) ?? new Desk(onChange);
  const view = () => (
    <AtDesk desk={desk}>
      <DuelView isNested={isNested} onChange={onChange} />
    </AtDesk>
  );
  if (!isNested)
    return storedWidget(
      host,
      desk,
      { ...keeper, finish: (saved) => (saved.fight ? desk.resume(saved) : follow(desk, host)) },
      ["example", "a", "b", "seed"],
      view,
    );
  // The matrix that it sits under is painted first.
  const watch = (redraw: () => void) => desk.watch(() => requestAnimationFrame(() => setTimeout(redraw)));
  return { isNested, attributes: [], onAttributes() {}, watch, state: () => desk.status, view };
}
