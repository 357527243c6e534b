import type { BoardRequest, EstimateReply } from "../engine/index";
import { type Want, want } from "../jobs/want";
import { initialState } from "../state/params";
import { formatShare, supportedDigits } from "../ui/format";

export const estimateOf = (board: BoardRequest, samples = 1000): Want<"estimate"> =>
  want("estimate", { ...board, samples, seed: initialState.seed });

/** Each round of an estimate has this many times the samples of the last, which narrows its interval about threefold. */
export const roundFactor = 10;

/** The rounds from a thousand samples up to `most`. */
export function rounds(most: number): number[] {
  const all: number[] = [];
  for (let samples = 1000; samples <= most; samples *= roundFactor) all.push(samples);
  return all;
}

/** "about 1.20%", with no more digits than the interval supports, or "under 0.0037%" if no sample was legal. */
export function describeShare({
  hits,
  share,
  low,
  high,
}: Pick<EstimateReply, "hits" | "share" | "low" | "high">): string {
  if (hits === 0) return `under ${formatShare(high, 2)}`;
  return `about ${formatShare(share, supportedDigits(share, (high - low) / 2))}`;
}
