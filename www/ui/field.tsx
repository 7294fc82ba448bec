import { useId } from "preact/hooks";
import { useDraft } from "./hooks.js";
import { useLocale } from "./locale.js";

interface FieldProps<T> {
  label: string;
  /** Where the layout already says what the field is. */
  isLabelHidden?: boolean;
  value: T;
  onChange(value: T): void;
}

interface NumberProps extends Omit<FieldProps<number | undefined>, "onChange"> {
  onChange(value: number): void;
  /** Without it, the field can't be left empty. */
  onClear?(): void;
  fallback?: number;
}

export function NumberField({ label, isLabelHidden, value, fallback, onChange, onClear }: NumberProps) {
  const { format, words } = useLocale();
  const id = useId();
  const isWrong = (text: string) => format.read(text) === undefined && !(onClear && text.trim() === "");
  const { draft, update, leaveField, cancelField } = useDraft(isWrong);
  const isInvalid = draft !== undefined && isWrong(draft);
  const type = (text: string) => {
    update(() => text);
    const number = format.read(text);
    if (number !== undefined) onChange(number);
    else if (!isWrong(text)) onClear?.();
  };
  const cancel = () => {
    update(() => undefined);
    cancelField();
  };
  const leave = () => {
    if (!isInvalid) update(() => undefined);
    leaveField();
  };
  return (
    <span class="field">
      <label for={id} class={isLabelHidden ? "unseen" : ""}>
        {label}
      </label>
      <input
        id={id}
        class="number"
        type="text"
        autocomplete="off"
        value={draft ?? format.typed(value)}
        placeholder={format.typed(fallback)}
        aria-invalid={isInvalid}
        aria-describedby={isInvalid ? `${id}-error` : undefined}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={leave}
        onKeyDown={(event) => event.key === "Escape" && cancel()}
      />
      {isInvalid && (
        <small id={`${id}-error`} class="bad">
          {words.typeNumber}
        </small>
      )}
    </span>
  );
}

export function Select<T extends string>({
  label,
  isLabelHidden,
  value,
  onChange,
  options,
}: FieldProps<T> & { options: (readonly [T, string])[] }) {
  const id = useId();

  return (
    <span class="field">
      <label for={id} class={isLabelHidden ? "unseen" : ""}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}

export function Check({ label, value, onChange, hint }: FieldProps<boolean> & { hint?: string }) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
