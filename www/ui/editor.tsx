import { useRef } from "preact/hooks";

/** Beyond this, lines are not numbered one by one. */
const MOST_NUMBERED = 2000;

interface Props {
  label: string;
  text: string;
  /** The look of some lines, by their number. */
  tones: Map<number, "bad" | "warn" | "lit">;
  /** Each with its place, to which a click takes the caret. */
  messages: { text: string; line?: number; column?: number }[];
  onText(text: string): void;
  /** The caret's line, while it is here. */
  onLine?(line?: number): void;
}

/** A few lines of rules or of outline, with their numbers and their problems. */
export function Editor({ label, text, tones, messages, onText, onLine }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const lines = text.split("\n");
  const before = (input: HTMLTextAreaElement) => input.value.slice(0, input.selectionStart).split("\n");
  const follow = () => area.current && onLine?.(before(area.current).length);
  const onKeyDown = (event: KeyboardEvent) => {
    const indent = area.current && /^[ \t]+/.exec(before(area.current).at(-1) ?? "")?.[0];
    if (event.key !== "Enter" || !indent) return;
    event.preventDefault();
    // Unlike setting the value, this keeps the browser's own undo.
    document.execCommand("insertText", false, `\n${indent}`);
  };
  const goTo = (line = 1, column = 1) => {
    const at = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    area.current?.focus();
    area.current?.setSelectionRange(at, at + (/^[^\s:()]*/.exec(text.slice(at))?.[0].length ?? 0));
  };
  const longest = lines.reduce((most, line) => Math.max(most, line.replaceAll("\t", "    ").length), 0);
  return (
    <>
      <div class="editor scroller">
        <div style={{ minWidth: `${longest + 8}ch` }}>
          <div class="lines" aria-hidden="true">
            {lines.slice(0, MOST_NUMBERED).map((_, index) => (
              <div key={index} class={tones.get(index + 1)}>
                {index + 1}
              </div>
            ))}
          </div>
          <textarea
            ref={area}
            rows={Math.max(6, lines.length)}
            value={text}
            aria-label={label}
            aria-invalid={messages.length > 0}
            spellcheck={false}
            autocapitalize="off"
            onInput={(event) => onText(event.currentTarget.value)}
            onKeyDown={onKeyDown}
            onKeyUp={follow}
            onClick={follow}
            onBlur={() => onLine?.()}
          />
        </div>
      </div>
      {messages.length > 0 && (
        <div class="alert" role="alert">
          {messages.slice(0, 5).map(({ text, line, column }) => (
            <button key={text} type="button" onClick={() => goTo(line, column)}>
              {text}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
