// A board's legal share, from whichever source has it, and what may be said of it.
import type { EstimateReply, ExtrapolateReply, KnownBoard } from "../../engine/index";
import type { ResultOf } from "../../jobs/want";
import { formatInteger, formatLog10, formatShare, supportedDigits } from "../../ui/format";
import { countedHere, type Provenance } from "../../ui/provenance";
import { describeShare } from "../estimates";

export type Exact = ResultOf<"count"> | KnownBoard;
export type ShareValue = Exact | ExtrapolateReply | EstimateReply;

export const isExact = (value: ShareValue): value is Exact => "legal" in value;
export const isEstimate = (value: ShareValue): value is EstimateReply => "samples" in value;
export const isExtrapolated = (value: ShareValue): value is ExtrapolateReply => "log10Legal" in value;

export function sourceOf(value: ShareValue): Provenance {
  if (isEstimate(value)) return { kind: "estimated", ...value };
  if (isExtrapolated(value)) return { kind: "extrapolated", relativeError: value.relativeError };
  if ("seconds" in value) return countedHere(value);
  return value.published ? { kind: "published", by: value.source } : { kind: "recorded" };
}

/** Such as "2.0817 × 10¹⁷⁰", from a logarithm, since the number may be past the range of a float. */
export function extrapolatedNumber(log10: number, relativeError: number): string {
  const mantissa = 10 ** (log10 - Math.floor(log10));
  return formatLog10(log10, supportedDigits(mantissa, mantissa * relativeError, 6));
}

/** With at most `digits` digits, and fewer if its error is large. */
export function shareWords(value: ShareValue, digits = 4): string {
  if (isEstimate(value)) return describeShare(value);
  const { share } = value;
  if (isExact(value)) return share > 0 ? formatShare(share, digits) : "a vanishing share";
  return `about ${formatShare(share, supportedDigits(share, share * value.relativeError, digits))}`;
}

/** One right value in twenty lies outside a 95% interval, so only a miss by as far again counts against it. */
export function agreement(estimate: EstimateReply, value: Exact | ExtrapolateReply): "agrees" | "near" | "differs" {
  const slack = isExtrapolated(value) ? value.share * value.relativeError : 0;
  const miss = Math.max(estimate.low - value.share, value.share - estimate.high) - slack;
  if (miss <= 0) return "agrees";
  return miss <= (estimate.high - estimate.low) / 2 ? "near" : "differs";
}

/** What random boards say of a value that came from elsewhere. */
export function checkWords(estimate: EstimateReply, value: Exact | ExtrapolateReply): string {
  const found =
    estimate.hits === 0
      ? `none was legal, which means ${describeShare(estimate)}`
      : `${describeShare(estimate)} were legal`;
  const verdicts = {
    agrees: estimate.hits === 0 ? "That fits" : "That agrees",
    near: "That is a little off, as one check in twenty is",
    differs: "That does not agree: please report it",
  };
  return `Of ${formatInteger(estimate.samples)} random boards tried here, ${found}. ${verdicts[agreement(estimate, value)]}.`;
}

/** How a count made here compares with the table of known values. */
export function comparison(counted: Pick<Exact, "legal">, known: KnownBoard): { same: boolean; words: string } {
  const other = known.published ? `the count published by ${known.source}` : "this program’s earlier count";
  return counted.legal === known.legal
    ? { same: true, words: `Every digit matches ${other}.` }
    : {
        same: false,
        words: `This differs from ${other}, which is ${known.legal}. One of the two is wrong: please report it.`,
      };
}
