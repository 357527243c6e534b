// A disk has no independent parts. Its workers count together, and trade counts a few times on the way.
import type { Pool } from "./pool.js";
import { throttled } from "./progress.js";
import type { JobOptions, Trade } from "./protocol.js";
import type { CountRequest, ForecastReply, Part, Progress } from "./types.js";

/** Gives each member its way to trade. A round ends when all have sent their parcels. */
export function tradesAmong(size: number): Trade[] {
  let round = new Map<number, { parcels: Uint8Array[]; deliver(parcels: Uint8Array[]): void }>();
  const members = Array.from({ length: size }, (_, member) => member);
  return members.map(
    (member) => (parcels) =>
      new Promise((deliver) => {
        round.set(member, { parcels, deliver });
        if (round.size < size) return;
        const sent = round;
        round = new Map();
        for (const [to, { deliver }] of sent) deliver(members.map((from) => sent.get(from)?.parcels[to] as Uint8Array));
      }),
  );
}

/** Runs all the members at once, and gives their parts. If one fails, the others are stopped. */
export async function countTogether(
  pool: Pool,
  request: CountRequest,
  { team = 1, bytes, budget }: ForecastReply,
  options: JobOptions,
): Promise<Part[]> {
  const all = new AbortController();
  const stop = (): void => all.abort();
  if (options.signal?.aborted) stop();
  options.signal?.addEventListener("abort", stop);
  const fractions = new Array<number>(team).fill(0);
  let report: ((fraction: number) => void) | undefined;
  const members = tradesAmong(team).map((trade, member) => {
    const onProgress = ({ fraction }: Progress): void => {
      fractions[member] = fraction;
      report ??= throttled(options.onProgress); // the time spent waiting for a worker is not the count's
      report(fractions.reduce((sum, done) => sum + done) / team);
    };
    const job = { ...request, memory: Math.floor(budget / team), part: member + 1, parts: team };
    return pool.run("countTogether", job, { signal: all.signal, onProgress, trade }, bytes / team);
  });
  try {
    return await Promise.all(members);
  } finally {
    stop();
    options.signal?.removeEventListener("abort", stop);
  }
}
