import { abortError } from "./errors.js";
import type { CallName, JobOptions, Listeners } from "./protocol.js";
import { Runner } from "./runner.js";
import type { Calls } from "./types.js";

export interface PoolOptions {
  workers: number;
  /** The bytes that running jobs may reserve between them. A larger job runs alone. */
  memory: number;
  /** Whether an abort ends the worker. Letting a quick call finish is cheaper. */
  interrupt: boolean;
}

interface Job extends JobOptions, Listeners {
  name: CallName;
  request: unknown;
  bytes: number;
  resolve(reply: unknown): void;
  reject(error: unknown): void;
}

/** Ending a worker is the only way to give its memory back. */
const MAX_IDLE_HEAP_BYTES = 64 * 2 ** 20;

/** A queue of jobs for a bounded number of workers, which start when first needed. */
export class Pool {
  private waiting: Job[] = [];
  private idle: Runner[] = [];
  private readonly running = new Map<Job, Runner>();

  constructor(private readonly options: PoolOptions) {}

  run<Name extends CallName>(
    name: Name,
    request: Calls[Name]["request"],
    options: JobOptions & Listeners = {},
    bytes = 0,
  ): Promise<Calls[Name]["reply"]> {
    const { signal } = options;
    if (signal?.aborted) return Promise.reject(abortError());
    let abort: () => void;
    const reply = new Promise<unknown>((resolve, reject) => {
      const job: Job = { ...options, name, request, bytes, resolve, reject };
      abort = (): void => this.abort(job);
      signal?.addEventListener("abort", abort);
      this.waiting.push(job);
      this.startJobs();
    });
    return reply.finally(() => signal?.removeEventListener("abort", abort)) as Promise<Calls[Name]["reply"]>;
  }

  /** How many workers a job could have soon. Background jobs are short, or give way. */
  get free(): number {
    const ahead = [...this.running.keys(), ...this.waiting].filter(({ background }) => !background);
    return this.options.workers - ahead.length;
  }

  /** Starts a worker for a job that is about to come, if there is room and none is idle. */
  warmUp(): void {
    this.idle = this.idle.filter(({ alive }) => alive);
    if (this.idle.length > 0 || this.running.size >= this.options.workers) return;
    const runner = new Runner();
    runner.warmUp();
    this.idle.push(runner);
  }

  /** Aborts every job and ends every worker. */
  clear(): void {
    for (const job of this.waiting.splice(0)) job.reject(abortError());
    for (const runner of [...this.idle.splice(0), ...this.running.values()]) runner.end(abortError());
  }

  private abort(job: Job): void {
    job.reject(abortError());
    this.waiting = this.waiting.filter((other) => other !== job);
    if (this.options.interrupt) this.running.get(job)?.end(abortError());
    this.startJobs();
  }

  private startJobs(): void {
    for (;;) {
      // Strict order keeps small jobs from starving a large one.
      const job = this.waiting.find(({ background }) => !background) ?? this.waiting[0];
      if (!job || !this.hasRoomFor(job)) return;
      this.waiting.splice(this.waiting.indexOf(job), 1);
      void this.start(job);
    }
  }

  private hasRoomFor(job: Job): boolean {
    const { workers, memory } = this.options;
    const others = [...this.running.keys()];
    if (others.length === 0) return true;
    if (others.length >= workers) return false;
    if (job.background && others.filter(({ background }) => background).length >= workers - 1) return false;
    return others.reduce((sum, { bytes }) => sum + bytes, job.bytes) <= memory;
  }

  private async start(job: Job): Promise<void> {
    this.idle = this.idle.filter(({ alive }) => alive);
    const runner = this.idle.pop() ?? new Runner();
    this.running.set(job, runner);
    await runner.call(job.name, job.request, job).then(job.resolve, job.reject);
    this.running.delete(job);
    if (runner.heapBytes > MAX_IDLE_HEAP_BYTES) runner.end();
    else this.idle.push(runner);
    this.startJobs();
  }
}
