import { useId, useRef, useState } from "preact/hooks";
import { Alerts } from "../box.js";
import { Icon, type IconName } from "../button.js";
import { Emblem } from "../emblem.js";
import { useDraft } from "../hooks.js";
import { useLocale } from "../locale.js";
import { widest } from "../measure.js";
import { focusAt, movesCaret, type Place, placeOf, stepFrom } from "./keys.js";
import { scrub } from "./scrub.js";
import { useWindow } from "./window.js";

const ROW_HEIGHT = 35;

export interface TableColumn {
  key: string;
  title: string;
  isText?: boolean;
}

export interface TableCell {
  text: string;
  /** What an empty cell stands for. */
  placeholder?: string;
  tone?: "changed" | "warned" | "invalid";
  icon?: IconName;
  /** Says in words what the tone and the icon show. */
  remark?: string;
}

/** Why a text is refused, if it is. */
type Verdict = string | undefined;

interface Props {
  caption: string;
  columns: TableColumn[];
  /** The first cell of a row names it. */
  rows: TableCell[][];
  hasEmblems?: boolean;
  /** Where the first row holds the titles, to be edited too. */
  isHeadHidden?: boolean;
  /** In pixels. */
  widestCell?: number;
  onType(place: Place, text: string): Verdict | Promise<Verdict>;
  selected: Place;
  onSelect(place: Place): void;
  /** A drag, or Alt with Up or Down. */
  onNudge?(place: Place, steps: number): void;
  /** Takes a pasted block, which `typeIn` types cell by cell. It may give a verdict instead. */
  onBlock?(place: Place, block: string[][], text: string, typeIn: () => Promise<void>): Promise<unknown>;
}

interface Draft {
  row: number;
  key: string;
  text: string;
  verdict?: Verdict;
}

export function EditableTable({
  caption,
  columns,
  rows,
  hasEmblems,
  isHeadHidden,
  widestCell = 200,
  selected,
  onType,
  onSelect,
  onNudge,
  onBlock,
}: Props) {
  const box = useRef<HTMLDivElement>(null);
  const id = useId();
  const { words } = useLocale();
  const {
    draft: drafts = [],
    update,
    leaveField,
    cancelField,
  } = useDraft<Draft[]>((drafts) => drafts.some(({ verdict }) => verdict));
  const [refusal, setRefusal] = useState<Verdict>();

  const isAt =
    ([row, column]: Place) =>
    (draft: Draft) =>
      draft.row === row && draft.key === columns[column]?.key;
  const forget = (test: (draft: Draft) => boolean) => update((drafts) => drafts?.filter((draft) => !test(draft)));

  const type = async (place: Place, text: string) => {
    const draft: Draft = { row: place[0], key: columns[place[1]]?.key ?? "", text };
    update((drafts = []) => [...drafts.filter((other) => !isAt(place)(other)), draft]);
    const verdict = await onType(place, text);
    update((drafts) => drafts?.map((other) => (other === draft ? { ...draft, verdict } : other)));
    return verdict;
  };

  const onKeyDown = (event: KeyboardEvent, place: Place, input: HTMLInputElement) => {
    const to = stepFrom(place, event);
    if (event.key === "Escape") {
      forget(isAt(place));
      cancelField();
    }
    if (event.key === "F2") input.setSelectionRange(input.value.length, input.value.length);
    if (!to || event.isComposing || movesCaret(event, input)) return;
    event.preventDefault();
    if (!event.altKey) return void focusAt(box.current, to);
    forget(isAt(place));
    onNudge?.(place, place[0] - to[0]);
  };

  const onPaste = async (event: ClipboardEvent, [row, column]: Place) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const block = text
      .replace(/[\r\n]+$/, "")
      .split(/\r\n?|\n/)
      .map((line) => line.split("\t"));
    if (block.flat().length < 2) return;
    event.preventDefault();
    const typeIn = async () => {
      for (const [down, cells] of block.entries()) {
        for (const [right, cell] of cells.entries()) {
          const place: Place = [row + down, column + right];
          if (!(await type(place, cell.trim()))) forget(isAt(place));
        }
      }
    };
    const verdict = await (onBlock ? onBlock([row, column], block, text, typeIn) : typeIn());
    setRefusal(typeof verdict === "string" ? verdict : undefined);
    leaveField();
  };

  /** One listener serves all the cells. */
  const on =
    <E extends Event>(handle: (event: E, place: Place, input: HTMLInputElement) => unknown) =>
    (event: E) => {
      const place = placeOf(event.target);
      if (place) handle(event, place, event.target as HTMLInputElement);
    };

  const shown = rows.map((cells, row) =>
    cells.map((cell, column): TableCell => {
      const draft = drafts.find(isAt([row, column]));
      return draft
        ? { ...cell, text: draft.text, ...(draft.verdict && { tone: "invalid", remark: draft.verdict }) }
        : cell;
    }),
  );
  const stop = [Math.min(selected[0], rows.length - 1), Math.min(selected[1], columns.length - 1)];
  const slots = useWindow(box, "rows", rows.length, ROW_HEIGHT, stop[0] ?? 0);
  const drawRow = (cells: TableCell[], row: number) => (
    <tr key={row} data-link={hasEmblems ? row : undefined}>
      {cells.map(({ text, placeholder, tone, icon, remark }, column) => (
        <td
          key={columns[column]?.key}
          class={`${tone ?? ""} ${columns[column]?.isText ? "text" : onNudge ? "scrub" : ""} ${stop[0] === row && stop[1] === column ? "selected" : ""}`}
        >
          {column === 0 && hasEmblems && <Emblem index={row} />}
          {icon && <Icon name={icon} />}
          <input
            type="text"
            autocomplete="off"
            spellcheck={false}
            size={1}
            data-place={`${row} ${column}`}
            tabIndex={stop[0] === row && stop[1] === column ? 0 : -1}
            aria-label={`${rows[row]?.[0]?.text}, ${columns[column]?.title}`}
            aria-invalid={tone === "invalid"}
            aria-describedby={id}
            title={remark}
            placeholder={placeholder}
            value={text}
          />
        </td>
      ))}
    </tr>
  );
  const width = (column: number) =>
    Math.min(
      widestCell,
      Math.max(
        20,
        widest(
          shown.map((cells) => cells[column]?.text ?? ""),
          14,
        ),
      ),
    ) + (column === 0 ? 40 : 18);
  const name = ({ row, key }: Draft) =>
    `${rows[row]?.[0]?.text}, ${columns.find((column) => column.key === key)?.title}`;
  return (
    <>
      <div class={`scroller sheet ${isHeadHidden ? "headless" : ""}`} ref={box}>
        <table
          aria-label={caption}
          onInput={on((_, place, input) => type(place, input.value))}
          onKeyDown={on(onKeyDown)}
          onPaste={on(onPaste)}
          onFocusIn={on((_, place) => {
            setRefusal(undefined);
            onSelect(place);
          })}
          onFocusOut={() => {
            forget(({ verdict }) => !verdict);
            leaveField();
          }}
          onPointerDown={on(
            (event: PointerEvent, place) =>
              onNudge &&
              !columns[place[1]]?.isText &&
              scrub(event, (steps) => {
                forget(isAt(place));
                onNudge(place, steps);
              }),
          )}
        >
          <thead>
            <tr>
              {columns.map(({ key, title, isText }, column) => (
                <th
                  key={key}
                  scope="col"
                  class={isText ? "text" : ""}
                  style={{
                    minWidth: column > 0 ? `${width(column)}px` : `min(${width(0)}px, var(--widest-first, 100vw))`,
                  }}
                >
                  <span class={isHeadHidden ? "unseen" : ""}>{title}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {slots.map(({ index, skipped }) =>
              skipped ? (
                <tr key={index} style={{ height: `${skipped * ROW_HEIGHT}px` }} />
              ) : (
                drawRow(shown[index] ?? [], index)
              ),
            )}
          </tbody>
        </table>
      </div>
      <span id={id} hidden>
        {words.tableKeys}
      </span>
      <Alerts
        messages={[
          refusal ?? [],
          ...drafts.map((draft) => (draft.verdict ? `${name(draft)} — ${draft.verdict}` : [])),
        ].flat()}
      />
    </>
  );
}
