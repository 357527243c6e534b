import type { LongCall } from "../engine/methods";
import { fill, type Gate, type Plan, type Priced } from "./fill";
import { type Host, heldUp, Job, type Lifecycle } from "./job";
import type { AskedJob, Jobs } from "./jobs";
import type { ResultOf, Want } from "./want";

/**
 * A panel's long work. The panel says what it wants, and is redrawn as results and progress arrive.
 * What started by itself waits at the gate, and stops when the panel leaves the page.
 * What the reader asked for goes on.
 */
export class PanelWork implements Lifecycle {
  /** The work that starts by itself. It rests while the reader's own is under way. */
  readonly unasked: Job<void>;
  private topic: string | undefined;
  private plan: (() => Plan | Promise<Plan>) | undefined;
  private left: Priced[] = [];
  private wasAsked = false;

  constructor(
    private readonly panel: Host & { input: { jobs: Jobs } },
    private readonly gate?: Gate,
  ) {
    this.unasked = new Job(panel);
    panel.addController(this);
  }

  private get jobs(): Jobs {
    return this.panel.input.jobs;
  }

  get asked(): AskedJob | undefined {
    return this.jobs.asked.get(this.topic ?? "");
  }

  /** The job whose progress to show. */
  get job(): Job<void> {
    return this.asked?.job ?? this.unasked;
  }

  /** What is still wanted and too costly to start by itself, quickest first. */
  get waiting(): Priced[] {
    return this.left.filter(({ want }) => !this.jobs.results.has(want)).sort((a, b) => a.seconds - b.seconds);
  }

  costOf({ key }: Want): Priced | undefined {
    return this.waiting.find(({ want }) => want.key === key);
  }

  result<Call extends LongCall>(wanted: Want<Call>): ResultOf<Call> | undefined {
    return this.jobs.results.get(wanted);
  }

  /** Call it before every drawing. `topic` names what the panel is about just now, and a new one starts its plan. */
  want(topic: string, plan: () => Plan | Promise<Plan>): void {
    const isNew = topic !== this.topic;
    if (isNew) {
      this.topic = topic;
      this.left = [];
      if (this.panel.isConnected) this.hostConnected();
    }
    this.plan = plan;
    const isAsked = this.asked !== undefined;
    // After the reader's job the plan is looked at again, only to find what could be offered next.
    if (isAsked) this.rest();
    else if (isNew || this.wasAsked) this.start(isNew ? {} : { seconds: 0 });
    this.wasAsked = isAsked;
  }

  /** `want` and `result` in one, for a panel that is about a single result. */
  need<Call extends LongCall>(wanted: Want<Call>): ResultOf<Call> | undefined {
    this.want(wanted.key, () => ({ wants: [wanted] }));
    return this.result(wanted);
  }

  ask(doing: string, plan: Plan): void {
    const [only, another] = plan.wants;
    this.jobs.ask(this.topic ?? "", doing, plan, only && !another ? this.costOf(only)?.kept : 0);
  }

  private rest(): void {
    if (this.unasked.status !== "idle") this.unasked.reset();
  }

  private start(limits: Partial<Plan>): void {
    const { plan, jobs } = this;
    const gate: Gate = (signal) => heldUp(signal, "unseen", this.gate?.(signal));
    this.unasked.start(async (context) => {
      const left: Priced[] = [];
      this.left = left;
      await gate(context.signal);
      if (plan) await fill(jobs, { ...(await plan()), ...limits, gate }, context, left);
    });
  }

  private readonly redraw = (): void => this.panel.requestUpdate();

  hostConnected(): void {
    this.jobs.panels.set(this.redraw, this.topic);
    this.jobs.changed();
  }

  hostDisconnected(): void {
    this.jobs.panels.delete(this.redraw);
    this.jobs.changed();
  }
}
