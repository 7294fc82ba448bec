import { batch, signal } from "@preact/signals";
import { duel } from "../../../engine/duel.js";
import type { Class, Project, RawProblem, Rules, Sheet } from "../../../generated/types.js";
import { Answer } from "../../runtime/answer.js";
import { Model } from "../../runtime/model.js";
import { Balancer } from "./balancer.js";
import { type GoalMode, goalOf, modeOf, withCopy, withKnownPairs } from "./edits.js";
import { type Encounter, firstEncounter, withRenamedSquads } from "./encounter.js";
import { type Evaluated, evaluate } from "./evaluation.js";
import { exampleWork } from "./examples.js";
import { firstSelection, gameAfter, type Selection, selected, wholeProject } from "./game.js";
import { Importer } from "./importer.js";
import { withEditsKept } from "./merge.js";
import type { SearchResult } from "./patch.js";
import { Places } from "./places.js";
import { patched } from "./stats.js";
import { exported, originsOf, type Saved } from "./stored.js";
import { type Origin, renamingOf, successions, withOrigins } from "./succession.js";
import { mayShowByUnread, viewedCells } from "./unread.js";
import { allClasses, type Example, type Pair, type Work } from "./work.js";

const FIRST_PAIR: Pair = [0, 1];

/** The fight on show. */
export interface OpenFight {
  pair: Pair;
  seed: number;
  /** Counts the requests to play it. */
  cue: number;
}

/** The classes of the whole game, and their sheet where that has changed too. */
interface Reshaped {
  classes: Class[];
  sheet?: Sheet;
}

/** The state of a widget of the duel lab: the work, and what is known about it. */
export class DuelModel extends Model<Saved> {
  readonly balancer = new Balancer(this);
  readonly importer = new Importer(this);
  readonly places = new Places();
  readonly #evaluation = new Answer<Evaluated | undefined>();
  readonly #cue = signal(0);
  /** The work as it was before the reader took hold of a cell. */
  #beforeGesture?: Saved;

  get current(): Work {
    return this.work.work;
  }

  get project(): Project {
    return this.current.project;
  }

  /** Every class of the game, selected or not. */
  get classes(): Class[] {
    return allClasses(this.current);
  }

  get origins(): Origin[] {
    return originsOf(this.work);
  }

  /** The last project that could be evaluated. */
  get evaluated(): Evaluated | undefined {
    return this.#evaluation.value;
  }

  /** Why the present project can't be evaluated. */
  get problems(): RawProblem[] {
    return this.#evaluation.problems;
  }

  get contradictions(): RawProblem[] {
    return this.evaluated?.project === this.project ? this.evaluated.contradictions : [];
  }

  get isStale(): boolean {
    return this.evaluated?.project !== this.project || this.hasUnreadField;
  }

  /** The last search, however old. */
  get lastResult(): SearchResult | undefined {
    return this.work.result;
  }

  /** The last search, if it still describes the work. */
  get result(): SearchResult | undefined {
    const isCurrent = this.lastResult?.project === this.project && !this.hasUnreadField && !this.balancer.isSearching;
    return isCurrent ? this.lastResult : undefined;
  }

  get fight(): OpenFight {
    const count = this.evaluated?.project.classes.length ?? 0;
    const [a, b, seed] = ["a", "b", "seed"].map((key) => this.viewValue(key));
    const isRow = (row: unknown): row is number => Number.isInteger(row) && Number(row) >= 0 && Number(row) < count;
    const pair: Pair = isRow(a) && isRow(b) && a !== b ? [a, b] : FIRST_PAIR;
    return { pair, seed: Number.isSafeInteger(seed) ? Number(seed) : 1, cue: this.#cue.value };
  }

  get pair(): Pair {
    return this.fight.pair;
  }

  get encounter(): Encounter {
    return this.current.battle ?? firstEncounter(wholeProject(this.current));
  }

  override get unusedColumns(): string[] | undefined {
    return this.current.sheet?.columns?.flatMap(({ title, field }) => (field || !title ? [] : String(title)));
  }

  override get sharesViewedColumns(): boolean {
    return mayShowByUnread(this.view, this.unusedColumns ?? this.current.keptCells?.titles ?? []);
  }

  playFight([a, b] = this.pair, seed = this.fight.seed): void {
    batch(() => {
      this.setView({ a, b, seed });
      this.#cue.value += 1;
    });
  }

  chooseExample(name: Example): void {
    this.showExample({ work: exampleWork(name) });
  }

  /** The goal that is left waits as it is, for the reader to come back to it. */
  chooseGoalMode(mode: GoalMode, gesture?: string): void {
    const { project, otherGoal, otherGoals = otherGoal ? [otherGoal] : [] } = this.current;
    const roster = { classes: project.classes, rules: project.rules };
    const fresh = () =>
      mode === "score" ? { kind: mode } : duel.call(mode === "field" ? "proposeGoal" : "proposePairGoal", roster);
    const waiting = otherGoals.find((goal) => modeOf(goal) === mode);
    this.#commitWork(
      {
        project: { ...project, goal: waiting ? withKnownPairs(waiting, project) : fresh() },
        otherGoals: [...otherGoals.filter((goal) => goal !== waiting), goalOf(project)],
        otherGoal: undefined,
      },
      gesture,
    );
  }

  /** Adds a copy of the last class. If that one's damage is shown as a range, so is the copy's. */
  addClass(nameOf: (count: number) => string, gesture?: string): void {
    const { classes } = this.project;
    const { ranges } = this.current;
    const project = withCopy(this.project, classes.length - 1, nameOf, this.classes);
    const added = project.classes.slice(-1).map(({ name }) => name);
    this.edit(project, gesture, ranges?.includes(classes.at(-1)?.name ?? "") ? [...ranges, ...added] : ranges);
  }

  /** `ranges` replaces the names of the classes whose damage is shown as a range. */
  edit(project: Project, gesture?: string, ranges = this.current.ranges): void {
    this.#commitWork({ ...this.#following(project), ranges }, gesture);
  }

  /** Edits one number. Where the reader asked for it, the others then rearrange themselves around it. */
  editNumber(row: number, stat: string, edit: (project: Project) => Project, ranges?: string[]): void {
    const gesture = `${row} ${stat}`;
    if (!this.isDuring(gesture) || !this.#beforeGesture) this.#beforeGesture = this.work;
    this.edit(edit(this.project), gesture, ranges);
    if (!this.balancer.keepsBalanced || this.problems.length > 0) return;
    const { work, result } = this.#beforeGesture;
    this.balancer.follow(edit(work.project), result, this.project.classes[row]?.name ?? "", stat);
  }

  editEncounter(changes: Parameters<typeof patched<Encounter>>[1], gesture?: string): void {
    this.#commitWork({ battle: patched(this.encounter, changes) }, gesture);
  }

  /** Takes new numbers for some classes of the game, selected or not. */
  revise(revised: Class[]): void {
    const byName = new Map(revised.map((unit) => [unit.name, unit]));
    const classes = this.classes.map((unit) => byName.get(unit.name) ?? unit);
    const origins = withOrigins(this.origins, successions(this.classes, classes));
    this.#commitWork({ ...this.#sameSelectionOf({ ...wholeProject(this.current), classes }), origins });
  }

  /** The score goal takes plain fights alone, so it steps aside for a formula, an effect or a growth. */
  leaveScore(gesture?: string): void {
    if (goalOf(this.project).kind === "score") this.chooseGoalMode("targets", gesture);
  }

  /** For the rules that are formulas, charts or levels. One that is undefined goes. */
  editRules(changes: Parameters<typeof patched<Rules>>[1], gesture?: string): void {
    this.leaveScore(gesture);
    this.edit({ ...this.project, rules: patched(this.project.rules ?? {}, changes) }, gesture);
  }

  /** Gives every class of the game a stat of the designer's own. */
  addOwnStat(name: string, value: number | string): void {
    this.reshape({ classes: this.classes.map((unit) => ({ ...unit, stats: { ...unit.stats, [name]: value } })) });
  }

  /** Takes all the classes of the game with more stats than they had, which is no change to note in a patch. */
  reshape({ classes, sheet = this.current.sheet }: Reshaped, gesture?: string): void {
    this.#commitWork({ ...this.#sameSelectionOf({ ...wholeProject(this.current), classes }), sheet }, gesture);
  }

  /** The stats that matter are others now, so the variables are proposed afresh, and so is a goal that does not suit. */
  takePreset({ classes, rules, sheet = this.current.sheet }: Reshaped & { rules: Rules }): void {
    const whole = wholeProject(this.current);
    const { variables, goal } = duel.call("proposeProject", { classes, rules });
    const isOwnGoal = modeOf(goalOf(whole)) === "targets";
    const project = patched(whole, {
      classes,
      rules,
      variables,
      goal: isOwnGoal ? whole.goal : patched(goal ?? goalOf(whole), { pairs: whole.goal?.pairs }),
    });
    this.#commitWork({ ...this.#sameSelectionOf(project), sheet });
  }

  importWork(work: Work, name: string): void {
    this.startDocument({ work: { work: { ...work, ...firstSelection(work.project) } }, name });
  }

  reimportWork(read: Work, reread: Work, gesture?: string): void {
    const whole = withEditsKept(read.project, wholeProject(this.current), reread.project);
    const known = new Set(whole.classes.map(({ name }) => name));
    const names = new Set(this.project.classes.map(({ name }) => name).filter((name) => known.has(name)));
    const selection = this.current.game && names.size >= 2 ? selected(whole, names) : firstSelection(whole);
    const origins = withOrigins([], successions(reread.project.classes, whole.classes));
    this.#commitWork({ ...reread, ...selection, origins }, gesture);
  }

  /** Chooses the classes of the game that the table, the matrix and the solver work on. */
  select(names: Set<string>): void {
    this.#commitWork(selected(wholeProject(this.current), names));
  }

  takeResult(result: SearchResult): void {
    batch(() => {
      this.commit(this.#withResult(result));
      this.playFight();
    });
  }

  amendResult(result: SearchResult): void {
    this.amend(this.#withResult(result));
  }

  /** During a search that the reader asked for, it takes back that search alone. */
  override undo(): void {
    if (this.balancer.isAskedFor) this.balancer.cancel();
    else super.undo();
  }

  override get canUndo(): boolean {
    return super.canUndo || this.balancer.isAskedFor;
  }

  override async shared(): Promise<Saved> {
    const { work, result } = exported(this.work);
    const origins = work.origins?.filter(({ name }) => name !== undefined);
    const keptCells = this.sharesViewedColumns ? await viewedCells(work, this.view) : undefined;
    const leftOut = { sheet: undefined, otherGoal: undefined, otherGoals: undefined };
    return { work: { ...work, origins, keptCells, ...leftOut }, result };
  }

  override interrupt(): void {
    this.balancer.cancel();
  }

  protected override startAfresh(): void {
    this.importer.forget();
    this.#evaluation.clear();
    this.#cue.value = 0;
  }

  protected override refresh(): void {
    const { project, evaluated } = this;
    this.#evaluation.ask(({ signal }) =>
      evaluated?.project === project ? evaluated : evaluate(project, evaluated, signal),
    );
  }

  /** The work's project, with all that follows from an edit of it. */
  #following(project: Project): Pick<Work, "project" | "game" | "origins" | "battle"> {
    const { game, battle } = this.current;
    const changes = successions(this.project.classes, project.classes);
    return {
      project,
      game: game && gameAfter(game, changes),
      origins: withOrigins(this.origins, changes),
      battle: battle && withRenamedSquads(battle, renamingOf(changes)),
    };
  }

  #sameSelectionOf(whole: Project): Selection {
    return selected(whole, new Set(this.project.classes.map(({ name }) => name)));
  }

  #commitWork(changes: Partial<Work>, gesture?: string): void {
    this.balancer.cancel();
    this.commit({ ...this.work, work: { ...this.current, ...changes, isOwn: true } }, gesture);
  }

  #withResult(result: SearchResult): Saved {
    return { ...this.work, work: { ...this.current, ...this.#following(result.project), isOwn: true }, result };
  }
}
