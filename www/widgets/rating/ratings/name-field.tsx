import { useId } from "preact/hooks";
import { useAnswer } from "../../runtime/use-answer.js";
import type { Results } from "./results.js";

/** A name, with those of the log suggested. */
export function NameField({
  label,
  results,
  value,
  onChange,
}: {
  label: string;
  results?: Results;
  value: string;
  onChange(name: string): void;
}) {
  const id = useId();
  const { value: page } = useAnswer(
    () => results?.ask("page", { search: value, first: 0, count: 20 }),
    [results, value],
    0,
  );
  const names = page?.entries.map(({ name }) => name) ?? [];
  return (
    <span class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="line"
        type="text"
        list={`${id}-names`}
        autocomplete="off"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <datalist id={`${id}-names`}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </span>
  );
}
