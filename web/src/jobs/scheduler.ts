import { calls } from "../engine/calls";
import { abortError } from "../engine/errors";
import type { CountForecast, Engine, JobOptions, JobProgress, Part } from "../engine/index";
import type { Methods } from "../engine/methods";
import { refusalCode } from "./job";
import { KeptParts } from "./kept-parts";
import { Pace, timeLeft } from "./pace";
import { Results } from "./results";
import { Stopwatch } from "./stopwatch";
import type { ResultOf, Want } from "./want";

/** The engine's forecast. A request that the engine refuses does not fit, and has its `refusal`. */
interface Forecast
  extends Pick<CountForecast, "seconds" | "bytes" | "fits" | "reason" | "parts" | "team" | "pieces" | "kept"> {
  refusal?: Error;
}

/** What a result should take. Decisions go by `seconds`, which does not depend on the device's pace. */
export interface Cost extends Forecast {
  /** The seconds for the whole of it on this device. */
  expected: number;
  /** The same for all but the fraction that is `kept`. This is the time to tell the reader. */
  remaining: number;
}

/** The engine's long calls without a forecast are all short and small. */
const unforecast: Forecast = { seconds: 0.5, bytes: 0, fits: true };

interface Follower extends JobOptions {
  settle(error?: unknown): void;
}

/** One call to the engine, for everyone who wants its result. */
interface Run {
  followers: Set<Follower>;
  stop?: AbortController;
  /** It is waiting behind other work, and has not begun. */
  deferred?: boolean;
}

/** The page's one way to the engine's long calls. It makes each call once, and stops it when nobody wants it. */
export class Scheduler {
  private readonly forecasts = new Map<string, Forecast>();
  private readonly runs = new Map<string, Run>();

  constructor(
    readonly engine: Engine,
    readonly results = new Results(),
    readonly pace = new Pace(),
    private readonly parts = new KeptParts(),
    private readonly isHidden = (): boolean => false,
  ) {}

  async forecast(wanted: Want, signal?: AbortSignal): Promise<Cost> {
    const { key } = wanted;
    const forecast = this.forecasts.get(key) ?? (await this.askForecast(wanted, { signal }).catch(refusedForecast));
    this.forecasts.set(key, forecast);
    if (forecast.pieces) await this.parts.reload();
    const { kept = 0 } =
      forecast.fits && this.parts.has(key)
        ? await this.parts.use(key, (parts) => this.askForecast(wanted, { signal, parts }))
        : {};
    const expected = forecast.seconds * this.pace.factor(wanted);
    return { ...forecast, kept, expected, remaining: timeLeft(kept, this.parts.secondsFor(key, kept), expected) ?? 0 };
  }

  private async askForecast({ call, request }: Want, options: JobOptions): Promise<Forecast> {
    const row = calls[call];
    return "forecast" in row ? (this.engine as Methods)[row.forecast](request as never, options) : unforecast;
  }

  /** Resolves once `results` has what is wanted. */
  async run(wanted: Want, options: JobOptions = {}): Promise<void> {
    const { signal, background } = options;
    if (signal?.aborted) throw abortError();
    if (this.results.has(wanted)) return;
    const run = this.runs.get(wanted.key) ?? { followers: new Set() };
    this.runs.set(wanted.key, run);
    return new Promise((resolve, reject) => {
      const leave = (): void => follower.settle(abortError());
      const follower: Follower = {
        ...options,
        settle: (error) => {
          signal?.removeEventListener("abort", leave);
          run.followers.delete(follower);
          if (run.followers.size === 0) {
            this.runs.delete(wanted.key);
            run.stop?.abort();
          }
          if (error) reject(error);
          else resolve();
        },
      };
      signal?.addEventListener("abort", leave);
      run.followers.add(follower);
      if (!run.stop || (run.deferred && !background)) void this.call(wanted, run, background);
    });
  }

  private async call(wanted: Want, run: Run, background = false): Promise<void> {
    run.stop?.abort();
    run.stop = new AbortController();
    run.deferred = background;
    const { signal } = run.stop;
    let failure: unknown;
    try {
      await this.parts.use(wanted.key, (parts) => this.timedCall(wanted, run, { signal, background, parts }));
      void this.parts.forget(wanted.key);
    } catch (error) {
      failure = error;
    }
    if (!signal.aborted) for (const follower of run.followers) follower.settle(failure);
  }

  /** Keeps the call's result and parts, and learns from its time. Its seconds include those of earlier parts. */
  private async timedCall(wanted: Want, run: Run, options: JobOptions): Promise<void> {
    const { call, request, key } = wanted;
    const watch = new Stopwatch(() => this.isHidden() || this.runs.size > 1);
    let earlier: number | undefined;
    let reached = 0; // the last fraction short of the end
    const spent = (): number => (earlier ?? 0) + watch.read();
    const keep = (reply: object, partial: boolean): void =>
      this.results.put(wanted, { ...reply, seconds: spent() } as ResultOf<never>, partial);
    const onProgress = (progress: JobProgress): void => {
      run.deferred = false;
      if (earlier === undefined) watch.set(progress.seconds); // the time spent waiting for a worker is not the result's
      earlier ??= this.parts.secondsFor(key, progress.kept ?? 0);
      if (progress.fraction < 1) reached = progress.fraction;
      if (progress.best) keep(progress.best, true);
      for (const follower of run.followers) follower.onProgress?.({ ...progress, seconds: spent() });
    };
    const onPart = (part: Part): void => this.parts.add(key, part, spent() / (reached || 1));
    try {
      keep(await (this.engine as Methods)[call](request as never, { ...options, onProgress, onPart }), false);
    } finally {
      watch.stop();
    }
    // A search may end early, and a count in the background has fewer workers than its forecast.
    const forecast = this.forecasts.get(key);
    const asForecast =
      forecast && !earlier && reached >= 0.5 && !(options.background && (forecast.parts ?? forecast.team));
    if (asForecast && watch.undisturbed) this.pace.learn(wanted, forecast.seconds, spent());
  }
}

function refusedForecast(refusal: Error): Forecast {
  if (!refusalCode(refusal)) throw refusal;
  return { seconds: 0, bytes: 0, fits: false, reason: refusal.message, refusal };
}
