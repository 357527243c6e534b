import type { JobOptions } from "./protocol.js";

/**
 * The time that a job still needs at its pace so far. Unknown until it has done 1% or has run for two seconds.
 * `from` is the fraction that was done before those seconds began.
 */
export function secondsLeft(fraction: number, secondsSpent: number, from = 0): number | undefined {
  const done = fraction - from;
  const enoughToGoOn = done >= 0.01 || (done > 0 && secondsSpent >= 2);
  return enoughToGoOn && fraction < 1 ? (secondsSpent * (1 - fraction)) / done : undefined;
}

const PROGRESS_INTERVAL_MS = 50;

/** Turns fractions into timed reports, no more often than a single worker gives them unless they are `urgent`. */
export function throttled(onProgress: JobOptions["onProgress"]): (fraction: number, urgent?: boolean) => void {
  const began = performance.now();
  let due = began;
  return (fraction: number, urgent = fraction >= 1): void => {
    const now = performance.now();
    if (!urgent && now < due) return;
    due = now + PROGRESS_INTERVAL_MS;
    onProgress?.({ fraction, seconds: (now - began) / 1000 });
  };
}
