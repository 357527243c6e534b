// When workers share a count up to symmetry, they share its plain count. One of them then does the rest.
import type { Pool } from "./pool.js";
import type { JobOptions, JobProgress } from "./protocol.js";
import type { ClassesRequest, CountReply, CountRequest } from "./types.js";

/** `seconds` is the forecast for both stages, whose progress is reported as one job's. */
export async function addClasses(
  pools: Record<"planning" | "long", Pool>,
  { surface, width, height, graph, memory }: CountRequest & { graph?: string },
  seconds: number,
  options: JobOptions,
  countPlain: (options: JobOptions) => Promise<CountReply>,
): Promise<CountReply> {
  const { signal, background, onProgress } = options;
  const request = { surface, width, height, graph, memory, threads: 1, legal: "" } as ClassesRequest;
  const rest = await pools.planning.run("classesForecast", request, { signal });
  const share = 1 - rest.seconds / seconds;

  let last: JobProgress = { fraction: 0, seconds: 0 };
  const reportPlain = ({ fraction, seconds, kept }: JobProgress): void => {
    last = { fraction: Math.min(fraction * share, 0.999), seconds, ...(kept !== undefined && { kept: kept * share }) };
    onProgress?.(last);
  };
  const reportRest = ({ fraction, seconds }: JobProgress): void =>
    onProgress?.({ ...last, fraction: 1 - (1 - last.fraction) * (1 - fraction), seconds: last.seconds + seconds });

  const plain = await countPlain({ ...options, onProgress: reportPlain });
  const job = { ...request, legal: plain.legal };
  const classes = await pools.long.run("classes", job, { signal, background, onProgress: reportRest }, rest.bytes);
  return { ...plain, ...classes };
}
