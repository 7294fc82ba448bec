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
export function Menu<T extends string>({ label, icon, look, options, onChoose }: Props<T>) {
  const id = useId();
  const [opener, list] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const place = () => {
    const [box, style] = [opener.current?.getBoundingClientRect(), list.current?.style];
    if (!box || !style) return;
    const { clientWidth, clientHeight } = document.documentElement;
    const across =
      box.left < clientWidth / 2
        ? { left: `${box.left}px`, right: "auto" }
        : { left: "auto", right: `${clientWidth - box.right}px` };
    const down =
      box.top < clientHeight * 0.55
        ? { top: `${box.bottom + 4}px`, bottom: "auto" }
        : { top: "auto", bottom: `${innerHeight - box.top + 4}px` };
    Object.assign(style, across, down, { maxHeight: `${Math.max(box.top, innerHeight - box.bottom) * 0.8}px` });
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
