import { useId, useRef } from "preact/hooks";
import { Icon, type IconName } from "./button.js";

interface Props<T> {
  label: string;
  icon: IconName;
  look?: "quiet";
  options: (readonly [T, string])[];
  onChoose(option: T): void;
}

/** A button that opens a list of actions. */
export function Menu<T extends string>(props: Props<T>) {
  return "popover" in HTMLElement.prototype ? <PopoverMenu {...props} /> : <SelectMenu {...props} />;
}

/** For browsers without popovers: a list whose first line is its label, and which always returns to it. */
function SelectMenu<T extends string>({ label, options, onChoose }: Props<T>) {
  const choose = (list: HTMLSelectElement) => {
    const [option] = options[list.selectedIndex - 1] ?? [];
    list.selectedIndex = 0;
    if (option !== undefined) onChoose(option);
  };
  return (
    <select class="menu-list" aria-label={label} onChange={(event) => choose(event.currentTarget)}>
      <option hidden>{label}</option>
      {options.map(([option, text]) => (
        <option key={option}>{text}</option>
      ))}
    </select>
  );
}

function PopoverMenu<T extends string>({ label, icon, look, options, onChoose }: Props<T>) {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const place = () => {
    const box = opener.current?.getBoundingClientRect();
    const style = list.current?.style;
    if (!box || !style) return;
    const px = (length: number) => `${length / (opener.current?.currentCSSZoom ?? 1)}px`;
    const { clientWidth, clientHeight } = document.documentElement;
    const across =
      box.left < clientWidth / 2
        ? { left: px(box.left), right: "auto" }
        : { left: "auto", right: px(clientWidth - box.right) };
    const down =
      box.top < clientHeight * 0.55
        ? { top: px(box.bottom + 4), bottom: "auto" }
        : { top: "auto", bottom: px(innerHeight - box.top + 4) };
    Object.assign(style, across, down, { maxHeight: px(Math.max(box.top, innerHeight - box.bottom) * 0.8) });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const items = [...(list.current?.querySelectorAll("button") ?? [])];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined || !list.current?.matches(":popover-open")) return;
    event.preventDefault();
    items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
  };
  return (
    <>
      <button
        type="button"
        ref={opener}
        class={`button ${look ?? ""}`}
        popovertarget={id}
        onClick={place}
        onKeyDown={onKeyDown}
      >
        <Icon name={icon} />
        {label}
      </button>
      <div id={id} ref={list} class="menu" popover="auto">
        {options.map(([option, text]) => (
          <button
            key={option}
            type="button"
            onKeyDown={onKeyDown}
            onClick={() => {
              list.current?.hidePopover();
              onChoose(option);
            }}
          >
            {text}
          </button>
        ))}
      </div>
    </>
  );
}
