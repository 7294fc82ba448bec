const SLICE_MS = 10;
const REPORT_MS = 80;

/** Lets events through. Timers would be throttled in a hidden tab. */
function breathe(): Promise<void> {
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

/** The clock of a long loop: when to stop, to give way, and to report. */
export class Pace {
  private readonly start = performance.now();
  private rested = this.start;
  private reported = -Infinity;

  constructor(
    private readonly timeMs: number,
    private readonly sliceMs = SLICE_MS,
  ) {}

  get isOver(): boolean {
    return performance.now() - this.start >= this.timeMs;
  }

  get isTired(): boolean {
    return performance.now() - this.rested >= this.sliceMs;
  }

  async rest(report: () => void): Promise<void> {
    if (performance.now() - this.reported >= REPORT_MS) {
      report();
      this.reported = performance.now();
    }
    await breathe();
    this.rested = performance.now();
  }
}
