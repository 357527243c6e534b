// What callers hand to the engine: it is checked here, and let go of when the call ends.
import { abortError, EngineError } from "./errors.js";
import { secondsLeft } from "./progress.js";
import type { JobProgress, RangeOptions } from "./protocol.js";
import type { Part } from "./types.js";

type Options = RangeOptions<unknown>;

export function demand(met: boolean, message: string): asserts met {
  if (!met) throw new EngineError("bad-input", message);
}

export const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Goes by shape, because a signal from another frame is no instance of this frame's class. */
const isSignal = (value: unknown): boolean => isObject(value) && "aborted" in value && "addEventListener" in value;

function checked(options: Options | number = {}): Options {
  if (typeof options === "number") return {}; // the index, in requests.map(engine.count)
  demand(isObject(options) && !isSignal(options), "the options must be an object, such as { signal, onProgress }");
  const { signal, onProgress, background, onPart, onBoard, parts } = options;
  demand(signal == null || isSignal(signal), "signal must be an AbortSignal, such as controller.signal");
  demand(onProgress == null || typeof onProgress === "function", "onProgress must be a function");
  demand(onPart == null || typeof onPart === "function", "onPart must be a function");
  demand(onBoard == null || typeof onBoard === "function", "onBoard must be a function");
  demand(parts == null || Array.isArray(parts), "parts must be a list of what onPart was given");
  return { signal, onProgress, background, onPart, onBoard, parts: copyRequest(parts) as Part[] | undefined };
}

function notify<Values extends unknown[]>(
  listener: ((...values: Values) => void) | undefined,
  ...values: Values
): void {
  try {
    listener?.(...values);
  } catch (error) {
    reportError(error); // as for an event listener: the job goes on
  }
}

/**
 * Runs a call's jobs with a signal and listeners of their own, which stand in for the caller's.
 * When the call ends, any job still running is stopped, and none holds anything of the caller's.
 */
export async function withOptions<Reply>(
  options: Options | undefined,
  run: (options: Options) => Promise<Reply>,
): Promise<Reply> {
  let { signal, onProgress, background, onPart, onBoard, parts } = checked(options);
  if (signal?.aborted) throw abortError();
  const ended = new AbortController();
  const end = (): void => {
    signal?.removeEventListener("abort", end);
    signal = onProgress = onPart = onBoard = undefined;
    // An error keeps alive the objects in its stack trace, so the jobs' errors are made off the caller's stack.
    queueMicrotask(() => ended.abort());
  };
  let resumedAt: number | undefined;
  const report = ({ secondsLeft: _, ...progress }: JobProgress): void => {
    resumedAt ??= progress.kept;
    const left = secondsLeft(progress.fraction, progress.seconds, resumedAt);
    notify(onProgress, left === undefined ? progress : { ...progress, secondsLeft: left });
  };
  const handOver = (part: Part): void => notify(onPart, structuredClone(part));
  const list = (board: unknown, index: number): void => notify(onBoard, board, index);
  signal?.addEventListener("abort", end);
  try {
    return await run({
      signal: ended.signal,
      onProgress: report,
      background,
      onPart: onPart && handOver,
      onBoard: list,
      parts,
    });
  } finally {
    end();
  }
}

/** Copies a request, which its caller may change while it waits. With a budget, fills in a missing `memory`. */
export function copyRequest(request: unknown, budget?: number): unknown {
  try {
    const keys = request as { memory?: unknown } | undefined;
    return structuredClone(budget ? { ...keys, memory: keys?.memory || budget } : request);
  } catch (cause) {
    throw new EngineError("bad-input", "the request must hold plain data only", { cause });
  }
}
