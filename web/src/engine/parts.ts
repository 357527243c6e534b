// Workers share no memory, so a job that can use several is split into independent parts.
import { workersPerJob } from "./device.js";
import type { Pool } from "./pool.js";
import { throttled } from "./progress.js";
import type { JobOptions } from "./protocol.js";
import type {
  CountRequest,
  EstimateRequest,
  ForecastReply,
  Part,
  Progress,
  ThinkRequest,
  ThinkTally,
  UsablePartsReply,
} from "./types.js";

/** How a count is cut into parts, and how they are run. */
export interface Split {
  parts: number;
  /** How many parts run at once, and the memory that each may use and is expected to use. */
  workers: number;
  memory: number;
  bytes: number;
  /** The parts from an earlier run. It is absent if the parts are not worth keeping. */
  kept?: Part[];
}

/** The split of the parts that are done already, or else the forecast's. A count that is best left whole has none. */
export function splitOf(forecast: ForecastReply, usable: UsablePartsReply, inPieces: boolean): Split | undefined {
  const { parts: workers = 1, pieces, bytes, budget } = forecast;
  const [first] = usable.parts;
  if (first) {
    // Another release's plan may need more memory than the forecast's.
    const fitting = Math.max(1, Math.min(workers, Math.floor(budget / usable.bytes)));
    const memory = Math.floor(budget / fitting);
    return { parts: first.label.parts, workers: fitting, memory, bytes: usable.bytes, kept: usable.parts };
  }
  const shared = { workers, memory: Math.floor(budget / workers), bytes: bytes / workers };
  if (inPieces && pieces) return { ...shared, parts: pieces, kept: [] };
  return forecast.parts ? { ...shared, parts: workers } : undefined;
}

/** Counts the parts that are missing, and gives them all. */
export async function countParts(
  pool: Pool,
  request: CountRequest,
  split: Split,
  options: JobOptions,
): Promise<Part[]> {
  const { parts, workers, memory, bytes, kept } = split;
  const finished = new Map(kept?.map((part) => [part.label.part, part]));
  const running = new Map<number, number>(); // the fraction of each
  const tell = (progress: Progress): void =>
    options.onProgress?.(kept ? { ...progress, kept: finished.size / parts } : progress);
  let paced: ReturnType<typeof throttled> | undefined;
  const report = (urgent?: true): void => {
    paced ??= throttled(tell); // the time spent waiting for a worker is not the count's
    paced([...running.values()].reduce((sum, fraction) => sum + fraction, finished.size) / parts, urgent);
  };

  const plan = kept?.[0]?.label.plan;
  const numbers = Array.from({ length: parts }, (_, i) => i + 1);
  const missing = numbers.filter((number) => !finished.has(number));
  if (missing.length === 0) report();
  await inTurn(missing.length, workers, async (i) => {
    const number = missing[i] as number;
    const onProgress = ({ fraction }: Progress): void => {
      running.set(number, fraction);
      report();
    };
    const job = { ...request, memory, part: number, parts, plan };
    const part = await pool.run("countPart", job, { ...options, onProgress }, bytes);
    running.delete(number);
    finished.set(number, part);
    if (!kept) return;
    report(true);
    options.onPart?.(part);
  });
  return numbers.map((number) => finished.get(number) as Part);
}

/** Adds up the legal samples in an estimate's parts. */
export async function sampleParts(
  pool: Pool,
  estimate: EstimateRequest,
  parts: number,
  { onProgress, ...options }: JobOptions,
): Promise<number> {
  const report = throttled(onProgress);
  let [done, hits] = [0, 0];
  await inTurn(parts, workersPerJob(), async (part) => {
    const tally = await pool.run("estimatePart", { estimate, part }, options);
    hits += tally.hits;
    report(++done / parts);
  });
  return hits;
}

/** Grows the search trees of one move, as many at once as the request has threads. */
export async function thinkParts(
  pool: Pool,
  think: ThinkRequest,
  parts: number,
  options: JobOptions,
): Promise<ThinkTally[]> {
  const tallies: ThinkTally[] = [];
  await inTurn(parts, think.threads ?? 1, async (part) => {
    tallies[part] = await pool.run("thinkPart", { think, part }, options);
  });
  return tallies;
}

/** Runs tasks, numbered from 0, so many at once. Each queues only when one has ended, so other jobs get their turns. */
async function inTurn(tasks: number, atOnce: number, run: (task: number) => Promise<void>): Promise<void> {
  let started = 0;
  const takeTasks = async (): Promise<void> => {
    while (started < tasks) await run(started++);
  };
  await Promise.all(Array.from({ length: atOnce }, takeTasks));
}
