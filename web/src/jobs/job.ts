import { timeLeft } from "./pace";

/** What hears of its host joining and leaving the page. */
export interface Lifecycle {
  hostConnected(): void;
  hostDisconnected(): void;
}

/** Whatever draws a job. Any Lit element is one. */
export interface Host {
  readonly isConnected: boolean;
  addController(controller: Lifecycle): void;
  requestUpdate(): void;
}

/** "refused" is the engine declining its input, which trying again cannot mend; "failed" is anything else. */
export type JobStatus = "idle" | "running" | "done" | "stopped" | "refused" | "failed";

/** Why a running job is doing nothing: nobody could see its panel, or its page has used up its time. */
export type Hold = "unseen" | "paused";

export interface Report {
  /** The seconds that this fraction took, if not all since the start. */
  spent?: number;
  /** The seconds that the whole job was forecast to take. */
  expected?: number;
  /** The fraction that a stop would not lose. */
  kept?: number;
}

export interface JobContext {
  signal: AbortSignal;
  /** Redraws the host. */
  report(fraction: number, more?: Report): void;
}

export type Work<Value> = (context: JobContext) => Promise<Value>;

export function refusalCode(error: unknown): "bad-input" | "too-large" | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return code === "bad-input" || code === "too-large" ? code : undefined;
}

const running = new WeakMap<object, Set<object>>();
const holders = new WeakMap<AbortSignal, (hold: Hold | undefined) => void>();

/** Whether any job of an element is running. */
export const isWorking = (host: object): boolean => Boolean(running.get(host)?.size);

/** In milliseconds. A shorter wait, such as for the first layout, is not worth a word. */
const briefWait = 100;

/** Awaits `wait`, and meanwhile marks the job that `signal` belongs to as held up. */
export async function heldUp(
  signal: AbortSignal | undefined,
  hold: Hold,
  wait: Promise<void> | undefined,
): Promise<void> {
  const mark = signal && holders.get(signal);
  const timer = setTimeout(() => mark?.(hold), briefWait);
  try {
    await wait;
  } finally {
    clearTimeout(timer);
    mark?.(undefined);
  }
}

/**
 * One piece of cancellable work for an element. Starting again drops the earlier run, so a stale answer
 * is never shown. Work stops when the host leaves the page, and starts afresh if it comes back.
 */
export class Job<Value> implements Lifecycle {
  status: JobStatus = "idle";
  value: Value | undefined;
  error: Error | undefined;
  fraction = 0;
  secondsLeft: number | undefined;
  /** The fraction from which the job would go on after a stop. */
  kept = 0;
  hold: Hold | undefined;

  private work: Work<Value> | undefined;
  private abort: AbortController | undefined;
  private interrupted = false;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  /**
   * With `keep`, the last value stays until the new one arrives, which avoids flicker in quick jobs.
   * `from` is the fraction of the work that is done already.
   */
  start(work: Work<Value>, { keep = false, from = 0 } = {}): void {
    this.abort?.abort();
    this.work = work;
    if (!keep) this.value = undefined;
    this.error = this.secondsLeft = undefined;
    this.fraction = this.kept = from;
    this.interrupted = !this.host.isConnected;
    this.settle(this.interrupted ? "stopped" : "running");
    if (!this.interrupted) void this.run(work);
  }

  stop(): void {
    if (this.status !== "running") return;
    this.abort?.abort();
    if (this.kept) {
      this.secondsLeft &&= (this.secondsLeft * (1 - this.kept)) / (1 - this.fraction);
      this.fraction = this.kept;
    }
    this.settle("stopped");
  }

  retry(): void {
    if (this.work) this.start(this.work, { from: this.kept });
  }

  /** Stops and forgets. */
  reset(): void {
    this.abort?.abort();
    this.work = this.value = this.error = undefined;
    this.interrupted = false;
    this.settle("idle");
  }

  hostConnected(): void {
    if (this.interrupted) this.retry();
  }

  hostDisconnected(): void {
    this.interrupted ||= this.status === "running";
    this.stop();
  }

  private async run(work: Work<Value>): Promise<void> {
    this.abort = new AbortController();
    const { signal } = this.abort;
    const began = performance.now();
    const report = (fraction: number, { spent, expected, kept = 0 }: Report = {}): void => {
      if (signal.aborted) return;
      this.fraction = fraction;
      this.kept = kept;
      this.secondsLeft = timeLeft(fraction, spent ?? (performance.now() - began) / 1000, expected);
      this.host.requestUpdate();
    };
    holders.set(signal, (hold) => {
      if (signal.aborted || hold === this.hold) return;
      this.hold = hold;
      this.host.requestUpdate();
    });
    try {
      const value = await work({ signal, report });
      if (signal.aborted) return;
      this.value = value;
      this.settle("done");
    } catch (error) {
      if (signal.aborted) return;
      this.value = undefined;
      this.error = error instanceof Error ? error : new Error(String(error));
      this.settle(refusalCode(error) ? "refused" : "failed");
    }
  }

  private settle(status: JobStatus): void {
    this.status = status;
    this.hold = undefined;
    const jobs = running.get(this.host) ?? new Set();
    running.set(this.host, jobs);
    if (status === "running") jobs.add(this);
    else jobs.delete(this);
    this.host.requestUpdate();
  }
}
