const DEEPEST = 200;

/** Undo and redo over states that never change. */
export class History<T> {
  private readonly past: T[] = [];
  private future: T[] = [];
  private gesture?: string;

  constructor(public present: T) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The states of one `gesture` in a row, such as the keystrokes in a cell, are undone together. */
  push(state: T, gesture?: string): void {
    if (gesture === undefined || gesture !== this.gesture) this.past.push(this.present);
    if (this.past.length > DEEPEST) this.past.shift();
    this.present = state;
    this.future = [];
    this.gesture = gesture;
  }

  isDuring(gesture: string): boolean {
    return gesture === this.gesture;
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: T[], to: T[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.present = state;
    this.endGesture();
  }
}
