// A field for a formula, with completion of its names and its errors in place.
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RawProblem } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { FormContext, useWidth } from "../../../ui/hooks.js";
import { useDuel } from "../model/context.js";
import { completionAt } from "./completion.js";
import type { FormulaNames } from "./names.js";
import { usePlacedProblems } from "./placed-problems.js";

interface Props {
  label: string;
  /** Where it is in the project, which is where its problems are. */
  path: string;
  value: string | undefined;
  placeholder: string;
  names: FormulaNames;
  onChange(text: string | undefined, gesture: string): void;
}

function Mistake({ id, problem, text }: { id: string; problem: RawProblem; text: string }) {
  const { model, t, name, say } = useDuel();
  const letters = [...text];
  const start = (problem.column ?? 0) - 1;
  const { found, a, b } = problem.values;
  const length = typeof found === "string" && found !== "" ? [...found].length : 1;
  const missing =
    problem.code === "formula-unknown-name" && /^[ab]\.([\p{L}_][\p{L}\p{N}_]*)$/iu.exec(String(found))?.[1];
  return (
    <div id={id} class="alert" role="alert">
      {start >= 0 && (
        <p class="echo" aria-hidden="true">
          {letters.slice(0, start).join("")}
          <mark>{letters.slice(start, start + length).join("") || "\u00a0"}</mark>
          {letters.slice(start + length).join("")}
        </p>
      )}
      <p>
        {say({ ...problem, path: undefined, column: undefined })}
        {a !== undefined && b !== undefined && ` ${t.happensIn(t.against(name(String(a)), name(String(b))))}`}
      </p>
      {missing && (
        <p class="row">
          <Button icon="plus" onClick={() => model.addOwnStat(missing, 1)}>
            {t.addNumberStat(missing)}
          </Button>
          <Button icon="plus" onClick={() => model.addOwnStat(missing, "")}>
            {t.addWordStat(missing)}
          </Button>
        </p>
      )}
    </div>
  );
}

export function FormulaField({ label, path, value = "", placeholder, names, onChange }: Props) {
  const { model, t, say } = useDuel();
  const form = useContext(FormContext);
  const id = useId();
  const [area, width] = useWidth<HTMLTextAreaElement>();
  /** Where the reader last typed. There are no suggestions without it. */
  const [caret, setCaret] = useState<number>();
  const [active, setActive] = useState(0);
  const caretToRestore = useRef<number | undefined>(undefined);
  const { start, end, suggestions } = completionAt(value, caret ?? 0, names.all);
  const [problem] = usePlacedProblems(path);
  const notes = model.isStale ? [] : (model.evaluated?.evaluation.notes.filter((note) => note.path === path) ?? []);

  useLayoutEffect(() => {
    if (!area.current) return;
    area.current.style.height = "0";
    area.current.style.height = `${area.current.scrollHeight + 2}px`;
    const position = caretToRestore.current;
    if (position !== undefined) area.current.setSelectionRange(position, position);
    caretToRestore.current = undefined;
  }, [value, width]);

  const change = (text: string, position?: number) => {
    setCaret(position);
    setActive(0);
    onChange(text === "" ? undefined : text, path);
    // If the sheet's reader can't be loaded, the name stays unknown, and the field says so.
    names.adopt(text, path).catch(() => {});
  };
  const complete = (name: string) => {
    caretToRestore.current = start + name.length;
    change(value.slice(0, start) + name + value.slice(end));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const chosen = suggestions[active];
    const step = { ArrowDown: 1, ArrowUp: suggestions.length - 1 }[event.key];
    if (event.key === "Enter" || (chosen && step !== undefined)) event.preventDefault();
    if (chosen && event.key === "Enter") complete(chosen);
    else if (chosen && step !== undefined) setActive((active + step) % suggestions.length);
    else if (!chosen && event.key === "Escape") form.cancelField();
    else if (["Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) setCaret(undefined);
  };
  return (
    <div class="field formula-field">
      <label for={id}>{label}</label>
      <div class="typing">
        <textarea
          id={id}
          ref={area}
          rows={1}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={value}
          placeholder={placeholder}
          aria-autocomplete="list"
          aria-activedescendant={suggestions.length > 0 ? `${id}-${active}` : undefined}
          aria-controls={suggestions.length > 0 ? `${id}-names` : undefined}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && `${id}-problem`}
          onInput={({ currentTarget }) =>
            change(currentTarget.value.replace(/[\r\n]/g, " "), currentTarget.selectionStart)
          }
          onKeyDown={onKeyDown}
          onPointerDown={() => setCaret(undefined)}
          onBlur={() => {
            setCaret(undefined);
            form.leaveField();
          }}
        />
        {suggestions.length > 0 && (
          <div id={`${id}-names`} class="suggestions" role="listbox" aria-label={t.suggestions}>
            {suggestions.map((name, index) => (
              <div
                key={name}
                id={`${id}-${index}`}
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                onMouseDown={(event) => {
                  // The field keeps the focus.
                  event.preventDefault();
                  complete(name);
                }}
              >
                {name}
              </div>
            ))}
          </div>
        )}
      </div>
      {problem && suggestions.length === 0 && <Mistake id={`${id}-problem`} problem={problem} text={value} />}
      {notes.map((note) => (
        <p key={note.column} class="notice">
          {say({ ...note, path: undefined, column: undefined })}
        </p>
      ))}
    </div>
  );
}
