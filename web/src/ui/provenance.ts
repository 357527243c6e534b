import { html, nothing, type TemplateResult } from "lit";
import { formatDuration, formatInteger, formatShare, plural, supportedDigits } from "./format";
import { withLinks } from "./oeis";

/** Where a number came from. Every number on the page is shown with one. */
export type Provenance =
  | { kind: "counted"; seconds: number; earlier?: true | undefined }
  | { kind: "recorded" }
  | { kind: "extrapolated"; relativeError: number }
  | { kind: "sampled"; samples: number }
  | { kind: "estimated"; samples: number; low: number; high: number }
  | { kind: "formula"; formula: string }
  | { kind: "published"; by: string };

/** The provenance of a result that this browser counted, now or on an earlier visit. */
export const countedHere = ({ seconds, earlier }: { seconds: number; earlier?: true | undefined }): Provenance => ({
  kind: "counted",
  seconds,
  earlier,
});

/** To two digits of its width. */
function interval(low: number, high: number): string {
  const end = (share: number): string => formatShare(share, supportedDigits(share, (high - low) / 100));
  return `${end(low)} to ${end(high)}`;
}

/** Such as "1 part in 30,000", rounded so as to claim no more than is true. */
function parts(relativeError: number): string {
  if (relativeError > 0.1) return `a factor of ${formatInteger(Math.ceil(10 * (1 + relativeError)) / 10)}`;
  const whole = Math.floor(1 / Math.max(relativeError, 1e-12) + 1e-3);
  const unit = 10 ** Math.floor(Math.log10(whole));
  return `1 part in ${formatInteger(Math.floor(whole / unit) * unit)}`;
}

export function provenanceText(source: Provenance): string {
  switch (source.kind) {
    case "counted":
      return `Counted exactly here${source.earlier ? " on an earlier visit" : ""}, in ${formatDuration(source.seconds)}`;
    case "recorded":
      return "Counted earlier by this program";
    case "extrapolated":
      return `Extrapolated from smaller boards, to within ${parts(source.relativeError)}`;
    case "sampled":
      return `Tallied here, from ${plural(source.samples, "random shuffle")}`;
    case "estimated":
      return `Estimated from ${plural(source.samples, "random board")}; 95% interval ${interval(source.low, source.high)}`;
    case "formula":
      return `By formula: ${source.formula}`;
    case "published":
      return `Published by ${source.by}`;
  }
}

/** `more` is a further sentence, such as a citation. */
export const provenance = (source: Provenance, more: TemplateResult | typeof nothing = nothing): TemplateResult =>
  html`<p class="note" data-provenance=${source.kind}>${withLinks(provenanceText(source))}. ${more}</p>`;
