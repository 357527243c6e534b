import type { ErrorCode } from "./types.js";

/** A refusal's code, or "engine-failed" when the engine broke and calling again may work. */
export type EngineErrorCode = ErrorCode | "engine-failed";

/** Every rejection but an abort. The message is written for people. */
export class EngineError extends Error {
  override readonly name = "EngineError";
  /** From a call for several boards: the replies for those that it finished. */
  declare readonly boards?: unknown[];

  constructor(
    readonly code: EngineErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

export function abortError(): DOMException {
  return new DOMException("The job was stopped.", "AbortError");
}

/** Says what failed and why, unless the cause is already worded. */
export function failure(what: string, cause: unknown): EngineError {
  if (cause instanceof EngineError) return cause;
  const why = cause instanceof Error ? cause.message : String(cause);
  return new EngineError("engine-failed", `${what} (${why})`, { cause });
}
