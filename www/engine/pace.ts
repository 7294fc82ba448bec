const SLICE_MS = 10;
const REPORT_MS = 80;

/** Lets events through. Timers would be throttled in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

let lastTurn = Promise.resolve();

/** The loops of a thread take turns, so that events wait for one slice however many loops there are. */
function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(nextTask);
  return lastTurn;
}

/** The clock of a long loop: when to stop, to give way, and to report. */
export class Pace {
  readonly #deadline: number;
  readonly #sliceMs: number;
  #sliceStart = performance.now();
  #lastReport = -Infinity;

  constructor(timeMs = Infinity, sliceMs = SLICE_MS) {
    this.#deadline = this.#sliceStart + timeMs;
    this.#sliceMs = sliceMs;
  }

  get msLeft(): number {
    return Math.max(0, this.#deadline - performance.now());
  }

  get isOutOfTime(): boolean {
    return this.msLeft === 0;
  }

  get isSliceOver(): boolean {
    return performance.now() - this.#sliceStart >= this.#sliceMs;
  }

  /** Calls `report`, unless the last report is recent. */
  reportIfDue(report: () => void): void {
    if (performance.now() - this.#lastReport < REPORT_MS) return;
    report();
    this.#lastReport = performance.now();
  }

  async giveWay(): Promise<void> {
    await nextTurn();
    this.#sliceStart = performance.now();
  }
}
