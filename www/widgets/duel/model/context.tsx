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

const FORMULA_PATHS = ["rules.formula", "rules.initiative", "rules.curve"];

/** The field of a formula shows its own problem, unless its section is shut. */
const isShownInPlace = (model: DuelModel, path?: string) =>
  path === "rules.curve" ? model.viewValue("open:levels") === true : model.viewValue("open:formula") !== false;

/** The problems of a part of the project. Those of no other part are the classes'. */
export function problemsIn(model: DuelModel, section: Section): RawProblem[] {
  const { problems } = model;
  const own = problems.filter(({ path }) => !FORMULA_PATHS.includes(path ?? "") || !isShownInPlace(model, path));
  return own.filter(({ path }) => (SECTIONS.find((name) => path?.startsWith(name)) ?? "classes") === section);
}

export function Problems({ of }: { of: Section | RawProblem[] }) {
  const { model, say } = useDuel();
  return <Alerts messages={(typeof of === "string" ? problemsIn(model, of) : of).map((problem) => say(problem))} />;
}
