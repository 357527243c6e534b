import { calls } from "../engine/calls";
import type { JobOptions, ThinkReply, ThinkRequest } from "../engine/index";
import type { LongCall, QuickEngine } from "../engine/methods";
import { fill, type Gate, type Plan } from "./fill";
import { type Host, heldUp, Job, type Lifecycle } from "./job";
import type { Pace } from "./pace";
import type { Results } from "./results";
import type { Cost, Scheduler } from "./scheduler";
import type { TimeCap } from "./time-cap";
import { type RequestOf, type ResultOf, type Want, want } from "./want";

/** The engine, with long calls that answer from the store of results when they can. */
export type StoreEngine = QuickEngine & { [Call in LongCall]: (request: RequestOf<Call>) => Promise<ResultOf<Call>> };

/** Work that the reader asked for. It belongs to the app, so it outlives the panel in which it was started. */
export interface AskedJob {
  /** A phrase such as "Counting the 12×12 disk". */
  doing: string;
  plan: Plan;
  job: Job<void>;
}

/** One app's long work: the site's, or one figure's. Views have no other way to make a long call. */
export class Jobs implements Lifecycle {
  readonly results: Results;
  readonly pace: Pace;
  /** By the topic of the panel that started each. A job is dropped from here once it is done. */
  readonly asked = new Map<string, AskedJob>();
  /** For each panel on the page, the way to redraw it and the topic that it shows. */
  readonly panels = new Map<() => void, string | undefined>();

  constructor(
    private readonly scheduler: Scheduler,
    private readonly app: Host,
    private readonly cap?: TimeCap,
    private readonly gate?: Gate,
  ) {
    this.results = scheduler.results;
    this.pace = scheduler.pace;
    app.addController(this);
  }

  forecast(wanted: Want, signal?: AbortSignal): Promise<Cost> {
    return this.scheduler.forecast(wanted, signal);
  }

  async run(wanted: Want, options: JobOptions): Promise<void> {
    const work = (signal?: AbortSignal): Promise<void> => this.scheduler.run(wanted, { ...options, signal });
    return this.cap && !this.results.has(wanted) ? this.cap.run(work, options.signal) : work(options.signal);
  }

  /** For code that simply awaits a few short results. The signal stops them all. */
  engine(signal: AbortSignal): StoreEngine {
    const stored = (call: LongCall) => async (request: never) => {
      const wanted = want(call, request);
      await heldUp(signal, "unseen", this.gate?.(signal));
      await this.run(wanted, { signal });
      return this.results.get(wanted);
    };
    const long = Object.entries(calls).filter(([, { queue }]) => queue === "long");
    const methods = Object.fromEntries(long.map(([call]) => [call, stored(call as LongCall)]));
    return { ...this.scheduler.engine, ...methods } as unknown as StoreEngine;
  }

  /** The computer's view of a game. Nobody will want it twice, so it is not stored. */
  async think(request: ThinkRequest, signal: AbortSignal): Promise<ThinkReply> {
    await heldUp(signal, "unseen", this.gate?.(signal));
    let reply: ThinkReply | undefined;
    const work = async (signal?: AbortSignal): Promise<void> => {
      reply = await this.scheduler.engine.think(request, { signal });
    };
    await (this.cap ? this.cap.run(work, signal) : work(signal));
    return reply as ThinkReply;
  }

  ask(topic: string, doing: string, plan: Plan, from?: number): void {
    this.dismiss(topic);
    const { app } = this;
    const job = new Job<void>({
      addController() {},
      requestUpdate: () => {
        if (job.status === "done") this.asked.delete(topic);
        this.changed();
      },
      get isConnected() {
        return app.isConnected;
      },
    });
    this.asked.set(topic, { doing, plan, job });
    job.start((context) => fill(this, { ...plan, asked: true }, context), { from });
  }

  dismiss(topic: string): void {
    const asked = this.asked.get(topic);
    this.asked.delete(topic);
    asked?.job.reset();
  }

  /** The asked jobs that no panel is showing, and that are running or have gone wrong. */
  get elsewhere(): [topic: string, asked: AskedJob][] {
    const shown = new Set(this.panels.values());
    return [...this.asked].filter(([topic, { job }]) => !shown.has(topic) && job.status !== "stopped");
  }

  /** Redraws the app, and every panel that shows work or results. */
  readonly changed = (): void => {
    this.app.requestUpdate();
    for (const redraw of this.panels.keys()) redraw();
  };

  hostConnected(): void {
    this.results.listeners.add(this.changed);
    for (const { job } of this.asked.values()) job.hostConnected();
  }

  hostDisconnected(): void {
    this.results.listeners.delete(this.changed);
    for (const { job } of this.asked.values()) job.hostDisconnected();
  }
}
