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

interface ShortProps extends FieldProps<string> {
  placeholder?: string;
  /** Why the text is refused, if it is. */
  problem?: string;
  onLeave(): void;
  onCancel(): void;
}

/** A field as wide as a number, with its problem under it. */
export function ShortField(props: ShortProps) {
  const { label, isLabelHidden, value, placeholder, problem, onChange, onLeave, onCancel } = props;
  const id = useId();
  const isInvalid = problem !== undefined;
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
        value={value}
        placeholder={placeholder}
        aria-invalid={isInvalid}
        aria-describedby={isInvalid ? `${id}-error` : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
        onBlur={onLeave}
        onKeyDown={(event) => event.key === "Escape" && onCancel()}
      />
      {isInvalid && (
        <small id={`${id}-error`} class="bad">
          {problem}
        </small>
      )}
    </span>
  );
}

interface NumberProps extends Omit<FieldProps<number | undefined>, "onChange"> {
  onChange(value: number): void;
  /** Without it, the field can't be left empty. */
  onClear?(): void;
  fallback?: number;
}

export function NumberField({ label, isLabelHidden, value, fallback, onChange, onClear }: NumberProps) {
  const { format, words } = useLocale();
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
    <ShortField
      label={label}
      isLabelHidden={isLabelHidden}
      value={draft ?? format.typed(value)}
      placeholder={format.typed(fallback)}
      problem={isInvalid ? words.typeNumber : undefined}
      onChange={type}
      onLeave={leave}
      onCancel={cancel}
    />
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
