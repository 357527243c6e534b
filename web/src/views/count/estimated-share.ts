import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { EstimateReply, ExtrapolateReply } from "../../engine/index";
import { define } from "../../ui/define";
import { formatInteger, sentence } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { provenance, provenanceText } from "../../ui/provenance";
import { baseStyles } from "../../ui/styles";
import { describeShare, estimateOf, roundFactor, rounds } from "../estimates";
import { startButton } from "../offers";
import { View } from "../view";
import { agreement, checkWords, type Exact, shareWords, sourceOf } from "./share-value";

/** The longest round that starts unasked, in forecast seconds: as the only answer, as a check, and if it is the first. */
const unaskedSeconds = { answer: 1, check: 0.5, first: 4 };
/** The most samples that the button offers. */
const mostSamples = 1e10;

export const leadStyles = css`
  .share strong { font-size: 1.7em; font-weight: 560; line-height: 1.2; color: var(--accent); font-variant-numeric: tabular-nums; }
  @container (width < 640px) { .share strong { font-size: 1.45em; } }
`;

/** A share in large type, for a board with no exact count. The host needs `leadStyles`. */
export const shareLead = (value: EstimateReply | ExtrapolateReply): TemplateResult =>
  html`<p class="share"><strong>${sentence(shareWords(value)).slice(0, -1)}</strong> of all 3<sup>${value.points}</sup> arrangements.</p>`;

/** The chosen board's estimated share, which tightens by itself for a moment and further on request. */
export class EstimatedShare extends View {
  static override properties: PropertyDeclarations = { resting: { type: Boolean }, checks: { attribute: false } };
  /** Shows the estimate so far, and leaves the workers to something else. */
  declare resting: boolean;
  /** A better value, on which the estimate is then only a check. */
  declare checks: Exact | ExtrapolateReply | undefined;

  static override styles = [
    baseStyles,
    jobStyles,
    leadStyles,
    css`
      .stack { --gap: 0.35em; }
      .check button { min-height: 24px; padding: 0; border: 0; background: none; color: var(--accent); }
      .check button:hover { text-decoration: underline; }
    `,
  ];

  private get estimate(): EstimateReply | undefined {
    return this.work.result(estimateOf(this.input.board));
  }

  protected override willUpdate(): void {
    const { board } = this.input;
    const steps = this.resting ? [] : rounds(1e7);
    const within = unaskedSeconds[this.checks ? "check" : "answer"];
    this.work.want(this.resting ? "" : estimateOf(board).key, () => ({
      wants: steps.map((samples, i) => ({
        ...estimateOf(board, samples),
        within: i === 0 ? unaskedSeconds.first : within,
      })),
    }));
    this.tell("estimate", this.estimate);
  }

  private moreButton(): TemplateResult | typeof nothing {
    const { work, input } = this;
    const next = (this.estimate?.samples ?? 100) * roundFactor;
    if (this.resting || work.job.status !== "done" || next > mostSamples) return nothing;
    return startButton(`Try ${formatInteger(next)} boards`, () =>
      work.ask(`Estimating the ${this.nameOf()}`, { wants: [estimateOf(input.board, next)] }),
    );
  }

  private status(): TemplateResult | typeof nothing {
    return this.resting ? nothing : jobStatus(this.work.job, "Trying random boards", "Go on");
  }

  private asAnswer(estimate: EstimateReply | undefined): TemplateResult {
    const done = estimate && !this.resting && this.work.job.status === "done";
    return html`${
      estimate &&
      html`${shareLead(estimate)}
        ${estimate.hits === 0 ? html`<p>Not one random board was legal, so this is only an upper bound.</p>` : nothing}
        ${provenance(sourceOf(estimate))}`
    }
      ${this.resting ? nothing : html`<div class="work">${this.status()}${this.moreButton()}</div>`}
      <p class="unseen" role="status">${done ? `Estimated the ${this.nameOf()}: ${describeShare(estimate)} legal.` : nothing}</p>`;
  }

  private asCheck(estimate: EstimateReply | undefined, value: Exact | ExtrapolateReply): TemplateResult {
    if (!estimate) return html`${this.status()}`;
    const words = checkWords(estimate, value);
    const { asked, job } = this.work;
    // The unasked rounds are over in a moment, and a bar for them would only make the page jump.
    return html`${
      agreement(estimate, value) === "differs"
        ? html`<p class="notice failed" role="alert"><strong>${words}</strong></p>`
        : html`<p class="check note" data-provenance="estimated" title=${provenanceText(sourceOf(estimate))}>${words} ${this.moreButton()}</p>`
    }
      ${asked || job.status !== "running" ? this.status() : nothing}`;
  }

  protected override render(): TemplateResult {
    const { estimate, checks } = this;
    return html`<div class="stack">${checks ? this.asCheck(estimate, checks) : this.asAnswer(estimate)}</div>`;
  }
}

define("atlas-estimated-share", EstimatedShare);
