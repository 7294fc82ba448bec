import type { RawProblem } from "../../../generated/types.js";
import { ShortField } from "../../../ui/field.js";
import { useDraft } from "../../../ui/hooks.js";
import { useLocale } from "../../../ui/locale.js";

interface Props {
  label: string;
  isLabelHidden?: boolean;
  /** What to type, for when a text is refused. */
  hint: string;
  text: string;
  /** Tells whether the text is taken. */
  onText(text: string): boolean;
}

/** A short field whose value the engine may refuse. What was typed then stays, beside what is wanted. */
export function Setting({ label, isLabelHidden, hint, text, onText }: Props) {
  const { draft, update, leaveField, cancelField } = useDraft<{ typed: string; isRefused: boolean }>(
    ({ isRefused }) => isRefused,
  );
  const type = (typed: string) => {
    const isRefused = !onText(typed);
    update(() => ({ typed, isRefused }));
  };
  const leave = () => {
    if (!draft?.isRefused) update(() => undefined);
    leaveField();
  };
  const cancel = () => {
    update(() => undefined);
    cancelField();
  };
  return (
    <ShortField
      label={label}
      isLabelHidden={isLabelHidden}
      value={draft?.typed ?? text}
      problem={draft?.isRefused ? hint : undefined}
      onChange={type}
      onLeave={leave}
      onCancel={cancel}
    />
  );
}

export function NumberSetting({
  value,
  onValue,
  ...props
}: Omit<Props, "text" | "onText"> & { value: number; onValue(value: number): RawProblem[] }) {
  const { format } = useLocale();
  const onText = (text: string) => {
    const number = format.read(text);
    return number !== undefined && onValue(number).length === 0;
  };
  return <Setting {...props} text={format.typed(value)} onText={onText} />;
}
