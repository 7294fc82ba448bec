import { useId, useMemo } from "preact/hooks";
import { pageOf } from "./leaderboard.js";
import type { Results } from "./rater.js";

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
  const names = useMemo(
    () => (results ? pageOf(results, value, 0, 20).entries.map(({ name }) => name) : []),
    [results, value],
  );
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
