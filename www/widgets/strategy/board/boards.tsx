import type { Position } from "../../../generated/types.js";
import type { board as english } from "../../../locales/en/strategy/board.js";

export interface BoardProps {
  state: number[];
  /** The action that led here, or that is pointed at. */
  marked?: number;
  /** The heaps of Nim before the marked action, to show what it takes. */
  before?: number[];
  /** Makes the legal actions buttons. */
  play?: { position: Position; t: typeof english; onAction(action: number): void; onPoint(action?: number): void };
}

function pressing(action: number, label: string, play: NonNullable<BoardProps["play"]>) {
  return {
    "aria-label": label,
    "aria-disabled": !play.position.choices.some((choice) => choice.action === action),
    onClick: () => play.onAction(action),
    onPointerEnter: () => play.onPoint(action),
    onPointerLeave: () => play.onPoint(),
  };
}

const SIGNS = ["", "M5 5l14 14M19 5 5 19", "M12 4a8 8 0 1 0 .01 0"];

export function Squares({ state, marked, play }: BoardProps) {
  return (
    <span class="squares">
      {state.map((mark, square) => {
        const shown = {
          class: `spot seat-${mark - 1} ${marked === square ? "marked" : ""}`,
          children: (
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={SIGNS[mark]} />
            </svg>
          ),
        };
        return play ? (
          <button
            key={square}
            type="button"
            {...shown}
            {...pressing(square, `${play.t.squares[square]}${mark ? `, ${"XO"[mark - 1]}` : ""}`, play)}
          />
        ) : (
          <span key={square} {...shown} />
        );
      })}
    </span>
  );
}

export function Heaps({ state, marked = -1, before = state, play }: BoardProps) {
  return (
    <span class="heaps">
      {before.slice(0, -1).map((count, heap) => (
        <span key={heap} class="heap">
          {Array.from({ length: count }, (_, left) => {
            const look = `match ${Math.floor(marked / 10) === heap && left >= marked % 10 ? "marked" : ""}`;
            return play ? (
              <button
                key={left}
                type="button"
                class={look}
                {...pressing(10 * heap + left, play.t.take(count - left, heap + 1), play)}
              />
            ) : (
              <span key={left} class={look} />
            );
          })}
        </span>
      ))}
    </span>
  );
}
