import { calls } from "./calls.js";
import { addClasses } from "./classes.js";
import { workersPerJob } from "./device.js";
import { EngineError } from "./errors.js";
import type { PublicCall } from "./methods.js";
import { copyRequest } from "./options.js";
import { countParts, sampleParts, splitOf, thinkParts } from "./parts.js";
import { Pool } from "./pool.js";
import type { CountForecast, JobOptions } from "./protocol.js";
import { mayNameSeveral, namesSeveral, runRange } from "./range.js";
import { countTogether } from "./team.js";
import type {
  Calls,
  CountReply,
  CountRequest,
  EstimateRequest,
  ForecastReply,
  InspectRequest,
  ThinkRequest,
  UsablePartsReply,
} from "./types.js";

type Queue = (typeof calls)[PublicCall]["queue"];

/** The largest file that is read on the quick queue. */
const QUICK_FILE_BYTES = 20_000;

/** Sends each call to the queue that the table of calls names. The Go code checks the requests. */
export class Dispatcher {
  private readonly pools: Record<Queue, Pool>;

  constructor(private readonly memory: number) {
    this.pools = {
      quick: new Pool({ workers: 1, memory, interrupt: false }),
      planning: new Pool({ workers: 1, memory, interrupt: false }),
      reading: new Pool({ workers: 1, memory, interrupt: true }),
      // One to spare, so that a job of many minutes never holds up a short one.
      long: new Pool({ workers: workersPerJob() + 1, memory, interrupt: true }),
    };
  }

  async run(name: PublicCall, given: unknown, options: JobOptions): Promise<unknown> {
    const { queue, noRequest }: { queue: Queue; noRequest?: true } = calls[name];
    const budget = queue === "long" || queue === "planning" ? this.memory : undefined;
    const request = copyRequest(noRequest ? undefined : given, budget);
    if (mayNameSeveral(name, request) && (await namesSeveral(this.pools.planning, request, options)))
      return runRange(this.pools, name, request, options);
    return this.runOne(name, request as Calls[PublicCall]["request"], options);
  }

  private async runOne(name: PublicCall, request: Calls[PublicCall]["request"], options: JobOptions): Promise<unknown> {
    const { queue, forecast }: { queue: Queue; forecast?: PublicCall } = calls[name];

    // These can share their work among workers.
    if (name === "count") return this.count(request as CountRequest, options);
    if (name === "forecast") return this.forecastWithParts(request as CountRequest, options);
    if (name === "estimate") return this.estimate(request as EstimateRequest, options);
    if (name === "think") return this.think(request as ThinkRequest, options);

    const bytes = forecast ? bytesToReserve((await this.runOne(forecast, request, options)) as ForecastReply) : 0;
    const isSmallFile = queue === "reading" && fileSize(request as InspectRequest) <= QUICK_FILE_BYTES;
    return this.pools[isSmallFile ? "quick" : queue].run(name, request, options, bytes);
  }

  warmUp(): void {
    this.pools.planning.warmUp();
    this.pools.long.warmUp();
  }

  close(): void {
    for (const pool of Object.values(this.pools)) pool.clear();
  }

  private forecastCount(request: CountRequest, options: JobOptions, free = Infinity): Promise<ForecastReply> {
    const workers = workersFor(request, options, free);
    return this.pools.planning.run("forecast", { ...request, workers }, options);
  }

  private async forecastWithParts(request: CountRequest, options: JobOptions): Promise<CountForecast> {
    const forecast = await this.forecastCount(request, options);
    const { parts } = await this.usableParts(request, options);
    return parts[0] ? { ...forecast, kept: parts.length / parts[0].label.parts } : forecast;
  }

  private async usableParts(request: CountRequest, { parts, signal }: JobOptions): Promise<UsablePartsReply> {
    if (!parts?.length) return { parts: [], bytes: 0 };
    return this.pools.planning.run("usableParts", { count: { ...request, threads: 1 }, parts }, { signal });
  }

  private async count(request: CountRequest, options: JobOptions): Promise<unknown> {
    const { quick, long } = this.pools;
    long.warmUp();
    let forecast = await this.forecastCount(request, options);
    // A team cannot get on until all of it runs, so it must not wait for a long job's workers.
    while (forecast.team && forecast.team > long.free) forecast = await this.forecastCount(request, options, long.free);
    const bytes = bytesToReserve(forecast, request.surface ? "; an estimate can still give its share" : "");
    const job = { ...request, threads: 1 };
    const split = splitOf(forecast, await this.usableParts(request, options), Boolean(options.onPart));
    if (!split && !forecast.team) return long.run("count", job, options, bytes);
    const { symmetry, ...plain } = job;
    const share = async (options: JobOptions): Promise<CountReply> => {
      const parts = await (split
        ? countParts(long, plain, split, options)
        : countTogether(long, plain, forecast, options));
      return quick.run("combine", { parts }, { signal: options.signal });
    };
    return symmetry ? addClasses(this.pools, plain, forecast.seconds, options, share) : share(options);
  }

  private async estimate(estimate: EstimateRequest, options: JobOptions): Promise<unknown> {
    const { long } = this.pools;
    // Reading a long graph must not delay a move.
    const brief = "graph" in Object(estimate) ? this.pools.planning : this.pools.quick;
    const { parts } = await brief.run("planEstimate", estimate, { signal: options.signal });
    if (parts === 1) return long.run("estimate", estimate, options);
    const hits = await sampleParts(long, estimate, parts, options);
    return brief.run("finishEstimate", { estimate, hits }, { signal: options.signal });
  }

  private async think(request: ThinkRequest, options: JobOptions): Promise<unknown> {
    const { quick, long } = this.pools;
    // Timed parts must all run at once, so there are no more than there are free workers.
    const think = { ...request, threads: workersFor(request, options, long.free) };
    const { parts } = await quick.run("planThink", think, { signal: options.signal });
    if (parts === 1) return long.run("think", think, options);
    const tallies = await thinkParts(long, think, parts, options);
    return quick.run("finishThink", { think, tallies }, { signal: options.signal });
  }
}

/** How many workers a job gets. */
function workersFor({ threads }: { threads?: number }, { background }: JobOptions, free: number): number {
  const most = background ? 1 : Math.max(1, Math.min(workersPerJob(), free));
  return typeof threads === "number" ? Math.min(threads || most, most) : most;
}

/** Refuses a job that does not fit the budget. */
function bytesToReserve({ fits, reason, bytes }: ForecastReply, advice = ""): number {
  if (!fits) throw new EngineError("too-large", `${reason}${advice}`);
  return bytes;
}

function fileSize(request?: InspectRequest): number {
  return typeof request?.data === "string" ? request.data.length : (request?.data?.byteLength ?? 0);
}
