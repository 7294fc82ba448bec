// The widget of an exercise, with only the cards that its question needs.
import { useEffect, useRef } from "preact/hooks";
import type { Battle, Exercise, Game } from "../../generated/types.js";
import type { View } from "../../ui/view-state.js";
import { VERSION } from "../runtime/packet.js";
import { running } from "../runtime/page.js";
import { trim } from "../runtime/panels.js";
import { pack } from "../runtime/share/packing.js";

/** They add what a question does not allow, or serve the solver. */
const ROSTER_TOOLS = ".classes > .head .tools, .inspector, .classes details:not([open])";
const CONTROLS = ".toolbar, .button, .row:has(> .button:only-child), .sides small, .classes details :is(small, .chart)";

interface Setup {
  tag: string;
  /** The widget's work, or else the text of its child script. */
  work?: object;
  script?: string;
  view?: View;
  /** The cards on which a student makes a change, and those that only state a question. */
  toChange?: string;
  toState?: string;
  /** What would give the answer away, or has no use here. */
  spoilers?: string;
}

function setupOf(widget: Exercise["widget"], data: Record<string, unknown>): Setup {
  const { game, strategy: text, settings, rules, project, a, b, classes, ...battle } = data;
  switch (widget) {
    case "matrix":
      return {
        tag: widget,
        work: { [(game as Game).kind === "table" ? "table" : "game"]: game },
        toChange: "payoffs",
        spoilers: ".payoffs > .row:has(.button)",
      };
    case "tree":
      return { tag: widget, script: JSON.stringify(game), toChange: "outline tree", spoilers: "small.equilibria" };
    case "blackjack":
      return {
        tag: widget,
        work: { strategies: [{ text }], own: 0, rival: 0, settings },
        toChange: "rules grids",
        spoilers: ".grids .tools, .reading",
      };
    case "casino":
      return {
        tag: widget,
        work: { rules, text },
        toChange: "chart rules",
        spoilers: ".chart .field, .reading, .against-best, .wrong::after, .wrong .unseen",
      };
    case "repeated":
      return {
        tag: widget,
        work: data,
        toChange: "tournament match machine",
        spoilers: ".beside > .stack, .machine > .head > .button",
      };
    case "balance":
    case "duel":
      return {
        tag: "balance",
        work: { work: { project: project ?? { classes: [a, b], rules } } },
        view: { "measure:score": "winRate" },
        toChange: "classes matchups",
        toState: "classes",
        spoilers: `${ROSTER_TOOLS}, .matchups :is(.finding, .field)`,
      };
    case "battle":
      return {
        tag: widget,
        work: { work: { project: { classes, rules }, battle: battle as Partial<Battle> } },
        toChange: "sides odds classes",
        toState: "sides classes",
        spoilers: `${ROSTER_TOOLS}, .odds .chart, .sides details`,
      };
    default:
      return { tag: widget, work: data };
  }
}

interface Props {
  exercise: Exercise;
  /** A `statement` can't be changed, and a `solution` has every card. */
  use: "change" | "statement" | "solution";
  /** What it opens with, if not the exercise's own. */
  data?: object;
  onData?(data: object): void;
}

async function hostFor({ exercise, use, data = exercise.data }: Props): Promise<HTMLElement> {
  const { tag, work, view, script, toChange, toState = toChange, spoilers } = setupOf(exercise.widget, { ...data });
  const host = document.createElement(`duelab-${tag}`);
  host.setAttribute("loading", "eager");
  if (work) host.setAttribute("state", await pack(JSON.stringify({ version: VERSION, widget: tag, ...work, view })));
  else host.append(Object.assign(document.createElement("script"), { type: "text/plain", textContent: script }));
  if (use === "solution") return host;
  host.dataset.panels = use === "change" ? toChange : toState;
  host.dataset.hide = [use === "change" ? ".sharing" : CONTROLS, spoilers].filter(Boolean).join();
  if (use === "statement") host.addEventListener("change", () => running.get(host)?.startAgain());
  await trim(host);
  return host;
}

/** It keeps the data that it opened with, so a caller that wants other data gives it another key. */
export function Embedded(props: Props) {
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const show = (host: HTMLElement) => {
      host.addEventListener("change", (event) => event instanceof CustomEvent && latest.current.onData?.(event.detail));
      // Its keys and its files are its own.
      for (const type of ["keydown", "change", "drop", "dragover"])
        host.addEventListener(type, (event) => event.stopPropagation());
      box.current?.replaceChildren(host);
    };
    hostFor(props).then(show);
  }, []);
  return <div ref={box} class="embedded" />;
}
