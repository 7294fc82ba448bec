// How the lab's things are said in the reader's language.
import type {
  Goal,
  Interval,
  Matchup,
  Measure,
  Miss,
  PresetName,
  RawProblem,
  Standing,
} from "../../../generated/types.js";
import { wordProblem } from "../../../locales/wording.js";
import type { Locale } from "../../../ui/locale.js";
import { duelWords } from "../words.js";
import { split } from "./stats.js";
import { hasLevels, rulesOf, type Work } from "./work.js";

export type Metric = Measure | "score";

/** The measures that a pair can have a band on. */
export const BANDS = ["winRate", "hpEdge", "trade", "duration"] as const;

/** What a matrix shows of two fighters, or of two armies. */
export type PairFigures = Pick<Matchup, "winRate" | "hpEdge" | "meanDuration" | "timeout"> & Partial<Matchup>;

/** A figure of a matchup for `a`, or for `b`. */
export function figureOf(pair: PairFigures, metric: Metric, isForB = false): number {
  const { score = 0, winRate, meanDuration, hpEdge, trade = 1, timeout } = pair;
  if (metric === "winRate") return isForB ? 100 - winRate : winRate;
  if (metric === "hpEdge") return isForB ? -hpEdge : hpEdge;
  if (metric === "trade") return isForB ? 1 / trade : trade;
  return metric === "score" ? score : metric === "timeout" ? timeout : meanDuration;
}

/** What a class's standing against the field can be shown by. */
export type FieldMeasure = "winRate" | "hpEdge" | "trade";

export const FIELD_MEASURES: FieldMeasure[] = ["winRate", "hpEdge", "trade"];

/** The figure of a class that is neither ahead nor behind. */
export const EVEN: Record<FieldMeasure, number> = { winRate: 50, hpEdge: 0, trade: 1 };

export const standingOf = (standing: Standing, measure: FieldMeasure): number => standing[measure] ?? EVEN[measure];

export const fieldMeasureOf = ({ field }: Goal): FieldMeasure =>
  FIELD_MEASURES.find((measure) => field?.[measure]) ?? "winRate";

export function phrases({ language, format, problems }: Locale, { project, example }: Work) {
  const t = duelWords.in(language).duel;
  const names = new Map(example ? Object.entries(t.exampleNames) : []);
  const name = (text: string) => names.get(text) ?? text;
  const stat = (text: string): string => {
    const [field, key] = split(text);
    const [, ability, number] = /^abilities\.(.*)\.(\w+)$/s.exec(text) ?? [];
    if (ability !== undefined && number !== undefined) return t.ofAbility(name(ability), stat(number));
    if (key !== undefined && field === "attack") return stat(key);
    if (key !== undefined && field === "stats") return key;
    if (key !== undefined && field === "growth") return t.perLevel(stat(key));
    if (key !== undefined) return field === "armor" ? t.armorAgainst(name(key)) : t.bonusAgainst(name(key));
    return new Map(Object.entries(t.stats)).get(field) ?? field;
  };
  const isInSeconds = project.rules?.timeUnit === "second";
  const time = (value: number) =>
    isInSeconds ? t.seconds(format.number(value, 2)) : t.turns(format.number(value, 1), value);
  /** A number of turns, in the rules' unit of time. */
  const elapsed = (turns: number) => (isInSeconds ? turns * rulesOf(project).secondsPerTurn : turns);
  /** Such as "Turn 3" or "1.5 s". */
  const turnName = (turn: number) => (turn === 0 ? t.start : isInSeconds ? time(elapsed(turn)) : `${t.turn} ${turn}`);
  /** Such as "on turn 3" or "after 1.5 s". */
  const onTurn = (turn: number) => (isInSeconds ? t.afterTime(time(elapsed(turn))) : t.onTurn(turn));
  /** `more` asks for more digits. */
  const figure = (metric: Metric, value: number, more = 0): string => {
    if (metric === "winRate" || metric === "anyFalls") return format.percent(value, more);
    if (metric === "timeout") return format.percent(100 * value, more);
    if (metric === "hpEdge")
      return (
        (Number((100 * value).toFixed(more)) > 0 ? "+" : "") + format.percent(Number((100 * value).toFixed(more)), more)
      );
    if (metric === "trade") return `×${format.fixed(value, value < 10 ? 2 : 0)}`;
    return format.number(value, value < 1 ? 2 : value < 100 ? 1 : 0);
  };
  /** A figure that misses a band, and would round onto its end, says on which side of that end it lies. */
  const figureBeside = (metric: Metric, value: number, misses: Miss[] = [], more = 0, isForB = false): string => {
    const text = figure(metric, value, more);
    const miss = misses.find(({ measure }) => measure === metric);
    if (!miss || /^[<>]/.test(text)) return text;
    const isAbove = miss.value > miss.band[1];
    const end = miss.band[isAbove ? 1 : 0];
    if (figure(metric, miss.value, more) !== figure(metric, end, more)) return text;
    const isMirrored = isForB && metric in EVEN;
    return (isAbove === isMirrored ? "<" : ">") + text;
  };
  /** How far a project is from its goal, by its objective. */
  const progress = (goal: Goal, { objective, ceiling }: { objective: number; ceiling: number }): string => {
    const hasPairs = BANDS.some((measure) => goal[measure]) || goal.pairs?.some(({ ignore }) => !ignore);
    if (goal.battles?.length) return t.targetsMet(format.number(objective), format.number(ceiling), objective);
    const ofTargets = !goal.field ? t.onTarget : hasPairs || goal.levels ? t.targetsMet : t.classesOnTarget;
    return (goal.kind === "score" ? t.scoreOf : ofTargets)(
      format.number(objective, 2),
      format.number(ceiling, 2),
      objective,
    );
  };
  /** An error, in points of win rate. It never rounds to 0. */
  const points = (error: number) => format.number(Math.max(0.01, error), error < 1 ? 2 : 1);
  /** The title of figures that hold only at the level on show. */
  const leveled = (title: string) =>
    hasLevels(project) ? `${title}, ${t.atLevel(format.number(rulesOf(project).level))}` : title;
  const band = (metric: Metric, [low, high]: Interval) => t.fromTo(figure(metric, low, 1), figure(metric, high, 1));

  /** A path such as `classes[2].hp`, as the page shows that place. */
  const place = (path: string) => {
    const [, section = "", index, rest] = /^(\w+)(?:\[(\d+)\])?\.?(.*)$/.exec(path) ?? [];
    const { class: owner, stat: own } = (section === "leads" ? project.leads : project.cells)?.[Number(index)] ?? {};
    const unit = section === "classes" ? project.classes[Number(index)] : undefined;
    if (unit) {
      const ability = unit.abilities?.[Number(/^abilities\[(\d+)\]/.exec(rest ?? "")?.[1])]?.name;
      const part = ability ? name(ability) : rest && stat(rest.replace(/^(abilities|effect).*/, "$1"));
      return [name(unit.name), part].filter(Boolean).join(", ");
    }
    if (owner && own) return `${name(owner)}, ${stat(own)}`;
    if (section === "variables" && rest) return stat(rest.replace(/\.(min|max|step)$/, ""));
    const label = new Map(
      Object.entries({ ...t.rules, ...t.formulaRules, ...t.metrics, ...t.limits, maxChanges: t.maxChanges }),
    ).get(rest?.split(".").at(-1) ?? "");
    return label ?? (["classes", "goal"].includes(section) ? undefined : path);
  };
  const say = (problem: RawProblem, isInProject = true) => {
    const values = { ...problem.values };
    for (const key of ["class", "rival", "a", "b"]) if (key in values) values[key] = name(String(values[key]));
    if ("stat" in values) values.stat = stat(String(values.stat));
    if ("preset" in values) values.preset = t.presets[values.preset as PresetName];
    if (Array.isArray(values.choices)) values.choices = values.choices.map(stat);
    const path = isInProject && problem.path ? ("class" in values ? undefined : place(problem.path)) : problem.path;
    return wordProblem({ ...problem, values, path }, problems);
  };
  return {
    t,
    format,
    name,
    stat,
    isInSeconds,
    time,
    elapsed,
    turnName,
    onTurn,
    figure,
    figureBeside,
    progress,
    points,
    leveled,
    band,
    say,
  };
}

export type Phrases = ReturnType<typeof phrases>;
