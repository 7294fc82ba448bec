import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface DisclosureProps {
  title: string;
  /** What is inside, in a few words. */
  gist?: ComponentChildren;
  isOpen?: boolean;
  /** Whether `isOpen` also shuts it. */
  isClosable?: boolean;
  onToggle?(isOpen: boolean): void;
  children: ComponentChildren;
}

/** `isOpen` opens it, and leaves the closing to the reader. */
export function Disclosure({ title, gist, isOpen, isClosable, onToggle, children }: DisclosureProps) {
  const ref = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (ref.current && (isOpen || isClosable)) ref.current.open = isOpen === true;
  }, [isOpen]);
  return (
    <details class="disclosure" ref={ref} onToggle={(event) => onToggle?.(event.currentTarget.open)}>
      <summary>
        <span>{title}</span>
        <small>{gist}</small>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Card({
  title,
  area,
  tools,
  children,
}: {
  title: string;
  area: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class={`card stack ${area}`}>
      <div class="row head">
        <h2>{title}</h2>
        {tools}
      </div>
      {children}
    </div>
  );
}

/** A box in which a table scrolls, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y: a scrolling box needs the focus, and as a landmark it would repeat between widgets
    <div class="scroller" tabIndex={0} role="group" aria-label={label}>
      {children}
    </div>
  );
}

export function Alerts({ messages }: { messages: string[] }) {
  if (messages.length === 0) return null;
  return (
    <div class="alert" role="alert">
      {[...new Set(messages)].map((message) => (
        <p key={message}>{message}</p>
      ))}
    </div>
  );
}
