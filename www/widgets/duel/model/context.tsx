import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Project, RawProblem } from "../../../generated/types.js";
import { Alerts } from "../../../ui/box.js";
import { useLocale } from "../../../ui/locale.js";
import type { DuelModel } from "./model.js";
import { type Phrases, phrases } from "./phrases.js";
import type { Work } from "./work.js";

type Context = Phrases & { model: DuelModel; project: Project };

const DuelContext = createContext<Context>(undefined as never);

export const useDuel = (): Context => useContext(DuelContext);

/** Gives the views inside their model, and the phrases that suit `work`. */
export function WithDuel({ model, work, children }: { model: DuelModel; work: Work; children: ComponentChildren }) {
  const locale = useLocale();
  const context = useMemo(() => ({ ...phrases(locale, work), model, project: work.project }), [locale, work]);
  return <DuelContext.Provider value={context}>{children}</DuelContext.Provider>;
}

const SECTIONS = ["rules", "variables", "leads", "goal"] as const;

type Section = (typeof SECTIONS)[number] | "classes";

/** These rules are edited under the class table. */
const BESIDE_CLASSES = /^rules\.(formula|initiative|charts|curve|level)\b/;

const sectionOf = ({ path = "" }: RawProblem): Section =>
  BESIDE_CLASSES.test(path) ? "classes" : (SECTIONS.find((name) => path.startsWith(name)) ?? "classes");

/** The problems of a part of the project that no field shows. Those of no other part are the classes'. */
export function problemsIn(model: DuelModel, section: Section): RawProblem[] {
  return model.problems.filter((problem) => sectionOf(problem) === section && !model.places.shows(problem));
}

export function Problems({ of }: { of: Section | RawProblem[] }) {
  const { model, say } = useDuel();
  return <Alerts messages={(typeof of === "string" ? problemsIn(model, of) : of).map((problem) => say(problem))} />;
}
