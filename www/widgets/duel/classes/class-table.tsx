import { useRef } from "preact/hooks";
import type { Class, Project, TypedDamage } from "../../../generated/types.js";
import { useLocale } from "../../../ui/locale.js";
import { EditableTable, type TableCell } from "../../../ui/table/editable-table.js";
import type { Place } from "../../../ui/table/keys.js";
import { damageText } from "../model/cell-text.js";
import { useDuel } from "../model/context.js";
import { cellOf, editClass, isLocked, renamed, setStat, variableOf } from "../model/edits.js";
import { fallbacks, isText, patched, statOf, tidy } from "../model/stats.js";
import { proposals } from "../model/work.js";
import { cellText, readDamage, readText } from "./cells.js";

interface Props {
  /** `name`, then the stats. */
  keys: string[];
  selected: Place;
  onSelect(row: number, key: string): void;
  /** Takes a pasted block that has its own titles. */
  onSheet?(text: string): void;
}

export function ClassTable({ keys, selected, onSelect, onSheet }: Props) {
  const context = useDuel();
  const { model, project, t, format, name, stat, say } = context;
  const { words } = useLocale();
  /** While a block is pasted, its cells are one step to undo, and the solver leaves them alone. */
  const isPasting = useRef(false);
  const keystroke = useRef(0);

  const violations = model.isStale ? [] : (model.evaluated?.evaluation.violations ?? []);
  const ranges = new Set(model.current.ranges);
  const changes = model.result?.changes ?? [];
  const cell = (unit: Class, row: number, key: string): TableCell => {
    const isHere = (other: { class: string; stat: string }) => other.class === unit.name && other.stat === key;
    const paths = [key, ...(key === "damage" ? ["dice"] : [])].map((field) => `classes[${row}].${field}`);
    const problem = model.problems.find(({ path }) => paths.includes(path ?? ""));
    const violation = violations.find(isHere);
    const change = changes.find(isHere);
    const icon = isLocked(project, unit.name, key)
      ? ("lock" as const)
      : cellOf(project, unit.name, key) && ("bounds" as const);
    const isRange = ranges.has(unit.name);
    const text = cellText(project.classes, row, key, context, isRange);
    const plain = {
      text,
      icon,
      placeholder: text ? undefined : format.typed(fallbacks().stats[key]),
      remark: icon && t.marks[icon],
    };
    if (problem) return { ...plain, tone: "invalid", remark: say(problem) };
    if (violation)
      return { ...plain, tone: "warned", remark: t.violations[violation.kind](format.number(violation.needs)) };
    if (!change) return plain;
    const was =
      key === "damage" ? damageText({ ...unit, damage: change.from }, format, isRange) : format.number(change.from);
    return { ...plain, tone: "changed", remark: t.was(was) };
  };

  const editNumber = (row: number, key: string, edit: (project: Project) => Project, ranges?: string[]): undefined => {
    if (isPasting.current) model.edit(edit(model.project), "paste", ranges);
    else model.editNumber(row, key, edit, ranges);
  };

  const rename = (unit: Class, text: string, gesture: string) => {
    if (text === "") return say({ code: "no-name", values: {} });
    if (text === name(unit.name)) return undefined;
    const isTaken = model.classes.some(
      (other) => other.name !== unit.name && [other.name, name(other.name)].includes(text),
    );
    if (isTaken) return say({ code: "same-name", values: { name: text } });
    const follow = (old: string) => (old === unit.name ? text : old);
    model.edit(renamed(model.project, follow), gesture, model.current.ranges?.map(follow));
    return undefined;
  };

  const onType = ([row, column]: Place, typed: string) => {
    const unit = model.project.classes[row];
    const key = keys[column];
    const text = typed.trim();
    const turn = ++keystroke.current;
    if (!unit || key === undefined) return undefined;
    const gesture = isPasting.current ? "paste" : `${row} ${key}`;
    if (key === "name") return rename(unit, text, gesture);
    if (isText(key, project.classes)) {
      const fields = readText(key, text, unit, model.project.classes, context);
      if (fields)
        model.edit(
          editClass(model.project, row, (unit) => patched(unit, fields)),
          gesture,
        );
      return fields ? undefined : t.typeYesOrNo;
    }
    if (key === "damage" && text !== "") {
      const others = model.current.ranges?.filter((other) => other !== unit.name) ?? [];
      const set = (typed: TypedDamage | string) => {
        if (typeof typed === "string") return typed;
        if (turn !== keystroke.current) return undefined;
        const { blow, isRange } = typed;
        const ranges = isRange ? [...others, unit.name] : others;
        return editNumber(row, key, (project) => editClass(project, row, (unit) => patched(unit, blow)), ranges);
      };
      const blow = readDamage(text, context);
      return blow instanceof Promise ? blow.then(set) : set(blow);
    }
    const value = format.read(text);
    if (value === undefined && (text !== "" || key === "hp" || key === "damage")) return words.typeNumber;
    return editNumber(row, key, (project) => setStat(project, row, key, value));
  };

  const onNudge = ([row, column]: Place, steps: number) => {
    const unit = model.project.classes[row];
    const key = keys[column] ?? "name";
    if (!unit || isText(key, project.classes) || steps === 0) return;
    const {
      min = 0,
      max = Infinity,
      step = 1,
    } = {
      ...(variableOf(model.project, key) ?? { ...proposals(model.project)[key], max: undefined }),
      ...cellOf(model.project, unit.name, key),
    };
    const from = statOf(model.project.classes, row, key) ?? fallbacks().stats[key] ?? 0;
    const value = tidy(Math.max(Math.min(min, from), Math.min(from + steps * step, Math.max(max, from))));
    if (value !== from) editNumber(row, key, (project) => setStat(project, row, key, value));
  };

  const onBlock = async ([row, column]: Place, block: string[][], text: string, typeIn: () => Promise<void>) => {
    const [titles = [], ...rest] = block;
    const hasTitles =
      rest.length > 0 && titles.join().split(/[,;|]/).length > 2 && !titles.some((title) => /^[\d\s.,]+$/.test(title));
    if (hasTitles && onSheet) return onSheet(text);
    if (
      row + block.length > fallbacks().mostBalanced ||
      column + Math.max(...block.map((cells) => cells.length)) > keys.length
    )
      return t.blockTooLarge;
    model.endGesture();
    isPasting.current = true;
    while (model.project.classes.length < row + block.length) model.addClass(t.newClass, "paste");
    await typeIn();
    isPasting.current = false;
    return undefined;
  };

  return (
    <EditableTable
      caption={t.classes}
      hasEmblems
      columns={keys.map((key) => ({ key, title: stat(key), isText: isText(key, project.classes) }))}
      rows={project.classes.map((unit, row) => keys.map((key) => cell(unit, row, key)))}
      selected={selected}
      onType={onType}
      onSelect={([row, column]) => onSelect(row, keys[column] ?? "name")}
      onNudge={onNudge}
      onBlock={onBlock}
    />
  );
}
