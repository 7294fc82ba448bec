import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Project, RawProblem } from "../../../generated/types.js";
import { Alerts } from "../../../ui/box.js";
import { useLocale } from "../../../ui/locale.js";
import { Editing } from "../../editing.js";
import type { Desk } from "./desk.js";
import { type Phrases, phrases } from "./phrases.js";

type Context = Phrases & { desk: Desk; project: Project };

const DeskContext = createContext<Context>(undefined as never);

export const useDesk = (): Context => useContext(DeskContext);

export function AtDesk({ desk, children }: { desk: Desk; children: ComponentChildren }) {
  const said = phrases(useLocale(), desk.work);
  return (
    <DeskContext.Provider value={{ ...said, desk, project: desk.project }}>
      <Editing store={desk}>{children}</Editing>
    </DeskContext.Provider>
  );
}

const SECTIONS = ["rules", "variables", "leads", "goal"] as const;

type Section = (typeof SECTIONS)[number] | "classes";

/** The problems of a part of the project. Those of no other part are the classes'. */
export function problemsIn({ problems }: Desk, section: Section): RawProblem[] {
  return problems.filter(({ path }) => (SECTIONS.find((name) => path?.startsWith(name)) ?? "classes") === section);
}

export function Problems({ of }: { of: Section | RawProblem[] }) {
  const { desk, say } = useDesk();
  return <Alerts messages={(typeof of === "string" ? problemsIn(desk, of) : of).map((problem) => say(problem))} />;
}
