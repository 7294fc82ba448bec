import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../../ui/box.js";
import { Button } from "../../ui/button.js";
import { Emblem } from "../../ui/emblem.js";
import { useSay } from "../runtime/failure.js";
import { type DiceModel, MOST_EXPRESSIONS, type Row } from "./model.js";
import { Notation } from "./notation.js";
import { useDiceWords } from "./words.js";

interface RowProps {
  model: DiceModel;
  row: Row;
  index: number;
  roll?: number;
  onRemove(): void;
}

/** Selects the word or the sign at a column, which counts characters rather than the units of a string. */
function selectAt(field: HTMLTextAreaElement, column: number): void {
  const start = [...field.value].slice(0, column - 1).join("").length;
  const word = /^([\p{L}\p{N}_.]+|.)/u.exec(field.value.slice(start))?.[0] ?? "";
  field.focus();
  field.setSelectionRange(start, start + word.length);
}

function ExpressionRow({ model, row: { text, problems, reading }, index, roll, onRemove }: RowProps) {
  const { t, format } = useDiceWords();
  const say = useSay();
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const [problem] = problems;
  const odds = problem ? undefined : reading?.odds;
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") model.cancelGesture();
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    model.roll();
  };
  return (
    <li class="expression" data-link={index}>
      <Emblem index={index} />
      <div class="typed" data-text={text}>
        <textarea
          ref={field}
          rows={1}
          value={text}
          placeholder="2d6 + 3"
          aria-label={t.expression(index + 1)}
          aria-invalid={problem !== undefined}
          aria-describedby={id}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => model.type(index, event.currentTarget.value.replaceAll("\n", " "))}
          onBlur={() => model.endGesture()}
          onKeyDown={onKeyDown}
        />
      </div>
      <Button
        look="quiet"
        icon="cross"
        label={t.remove(index + 1)}
        isOff={model.rows.length === 1}
        onClick={onRemove}
      />
      <div id={id} class="about">
        {odds && (
          <p class="row summary">
            <span>
              {t.mean} <b>{format.number(odds.mean, 2)}</b>
            </span>
            <span>
              {t.deviation} <b>{format.number(odds.deviation, 2)}</b>
            </span>
            {roll !== undefined && (
              <span class="rolled">
                {t.rolled} <b>{format.number(roll, 2)}</b>
              </span>
            )}
          </p>
        )}
        {odds?.notes.map((note) => (
          <p key={note.column} class="notice">
            {say({ ...note, line: undefined, column: undefined })}
          </p>
        ))}
        {problem && (
          <div class="alert" role="alert">
            <button type="button" onClick={() => field.current && selectAt(field.current, problem.column ?? 1)}>
              {say({ ...problem, line: undefined, column: problem.column ?? 1 })}
            </button>
          </div>
        )}
      </div>
    </li>
  );
}

export function Expressions({ model }: { model: DiceModel }) {
  const { t, format } = useDiceWords();
  const { rows, rolls } = model;
  const list = useRef<HTMLUListElement>(null);
  const rowToFocus = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (rowToFocus.current !== undefined) list.current?.querySelectorAll("textarea")[rowToFocus.current]?.focus();
    rowToFocus.current = undefined;
  });
  const add = () => {
    // A double click adds one row, since a row that is still empty is used first.
    const empty = rows.findIndex(({ text }) => !text.trim());
    if (empty >= 0) return list.current?.querySelectorAll("textarea")[empty]?.focus();
    rowToFocus.current = rows.length;
    model.add();
  };
  const remove = (index: number) => {
    rowToFocus.current = Math.min(index, rows.length - 2);
    model.remove(index);
  };
  const told = rolls.flatMap((roll, index) =>
    roll === undefined ? [] : [t.rollStory(rows[index]?.text ?? "", format.number(roll, 2))],
  );
  const canRoll = rows.some(({ reading, problems }) => reading && problems.length === 0);
  return (
    <Card title={t.dice} area="expressions">
      <ul class="stack" ref={list}>
        {rows.map((row, index) => (
          <ExpressionRow
            key={index}
            model={model}
            row={row}
            index={index}
            roll={rolls[index]}
            onRemove={() => remove(index)}
          />
        ))}
      </ul>
      <div class="row">
        <Button look="main" icon="dice" isOff={!canRoll} onClick={() => model.roll()}>
          {t.roll}
        </Button>
        <Button icon="plus" isOff={rows.length >= MOST_EXPRESSIONS} onClick={add}>
          {t.add}
        </Button>
      </div>
      <p class="unseen" role="status">
        {told.join(" ")}
      </p>
      <Notation />
    </Card>
  );
}
