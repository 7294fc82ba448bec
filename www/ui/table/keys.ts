export type Place = [row: number, column: number];

/** Where a key takes the focus in a grid, if anywhere. */
export function stepFrom([row, column]: Place, { key, shiftKey }: KeyboardEvent): Place | undefined {
  const moves: Record<string, Place> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Enter: [row + (shiftKey ? -1 : 1), column],
  };
  return moves[key];
}

/** Left and Right move the caret while it has somewhere to go. */
export function movesCaret(
  { key, shiftKey }: KeyboardEvent,
  { selectionStart, selectionEnd, value }: HTMLInputElement,
): boolean {
  if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
  const isAllSelected = selectionStart === 0 && selectionEnd === value.length;
  return shiftKey || (!isAllSelected && (key === "ArrowLeft" ? selectionEnd !== 0 : selectionStart !== value.length));
}

export function focusAt(grid: Element | null, [row, column]: Place): boolean {
  const target = grid?.querySelector<HTMLElement>(`[data-place="${row} ${column}"]`);
  target?.focus();
  if (target instanceof HTMLInputElement) target.select();
  return Boolean(target);
}

export function placeOf(target: EventTarget | null): Place | undefined {
  return (target as Element).closest<HTMLElement>("[data-place]")?.dataset.place?.split(" ").map(Number) as
    | Place
    | undefined;
}
