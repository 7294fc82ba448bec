import type { ComponentChildren } from "preact";

/** Strokes on a grid of 16. */
const PATHS = {
  first: "M3.5 3.5v9M12.5 3.5v9L6 8z",
  back: "M10 3.5 5.5 8l4.5 4.5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  forward: "M6 3.5 10.5 8 6 12.5",
  last: "M12.5 3.5v9M3.5 3.5v9L10 8z",
  undo: "M5.5 3 2.5 6l3 3M3 6h7a3.5 3.5 0 0 1 0 7H7",
  redo: "m10.5 3 3 3-3 3M13 6H6a3.5 3.5 0 0 0 0 7h3",
  tick: "m3 8.5 3.5 3.5L13 4.5",
  cross: "m4 4 8 8M12 4l-8 8",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  up: "M8 13V3M4 7l4-4 4 4",
  lock: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5",
  bounds: "M5.5 3H3v10h2.5M10.5 3H13v10h-2.5",
  save: "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  open: "M8 10.5v-8M4.5 6 8 2.5 11.5 6M3 13.5h10",
  warning: "M8 2.5 14 13H2zM8 6.5v3M8 11.2v.1",
  bin: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  link: "M6.5 9.5l3-3M7 4.5l1.2-1.2a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
  code: "M5 4.5 1.5 8 5 11.5M11 4.5 14.5 8 11 11.5M9 3.5l-2 9",
  screen: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  folder: "M2 4h4.5L8 5.5h6V13H2z",
  copy: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  print: "M4.5 6V2.5h7V6M4.5 11.5h-2V6h11v5.5h-2M4.5 9.5h7v4h-7z",
  pencil: "M3 13l.7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3",
  dice: "M2.5 2.5h11v11h-11zM5.5 5.5v.1M8 8v.1M10.5 10.5v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** For `onClickCapture`, around buttons that change their meaning or their place after a first click. */
export const ignoreSecondClick = (event: MouseEvent): void => {
  if (event.detail > 1) event.stopPropagation();
};

interface ButtonProps {
  icon?: IconName;
  /** The name of a button that shows its icon alone. */
  label?: string;
  look?: "main" | "quiet";
  isOff?: boolean;
  isPressed?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

/** A button that is off keeps the focus, so that the keyboard is never thrown back to the top of the page. */
export function Button({ icon, label, look, isOff, isPressed, onClick, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${look ?? ""} ${children ? "" : "square"}`}
      aria-label={label}
      title={label}
      aria-disabled={isOff || undefined}
      aria-pressed={isPressed}
      onClick={() => isOff || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
