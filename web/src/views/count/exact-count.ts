import { css, html, nothing, type TemplateResult } from "lit";
import type { ExtrapolateReply } from "../../engine/index";
import { type Want, want } from "../../jobs/want";
import { offer, shouldTake, startOrContinue } from "../offers";
import "../source";
import { View } from "../view";
import "../../ui/big-number";
import { define } from "../../ui/define";
import { formatInteger, formatSize, scientific, sentence } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { citation, withLinks } from "../../ui/oeis";
import { provenance, provenanceText } from "../../ui/provenance";
import { baseStyles } from "../../ui/styles";
import { headlineName } from "../../ui/surface-look";
import "./classes";
import { leadStyles, shareLead } from "./estimated-share";
import { type Reference, References } from "./references";
import { comparison, type Exact, extrapolatedNumber, isExact, shareWords, sourceOf } from "./share-value";

/** The longest count that starts unasked, in forecast seconds. A known value is not worth as long a wait. */
const unaskedSeconds = { known: 1, unknown: 2 };

/** The chosen board's legal positions: counted here if that is cheap, and otherwise known, extrapolated or estimated. */
export class ExactCount extends View {
  private readonly references = new References();
  protected override leads = true;

  static override styles = [
    baseStyles,
    jobStyles,
    leadStyles,
    css`
      .answer { min-height: 7em; margin-top: 0.3em; --gap: 0.35em; }
      .notice { margin-top: 0.4em; }
      atlas-classes { margin-top: -0.35em; }
      .offer { margin-top: 0.3em; }
      summary { width: fit-content; cursor: pointer; }
      atlas-number { --digit-size: 1.6em; color: var(--accent); }
      @container (width < 640px) {
        .answer { min-height: 0; }
        atlas-number { --digit-size: 1.45em; }
      }
    `,
  ];

  private get wanted(): Want<"count"> {
    return want("count", this.input.board);
  }

  /** Whether the count did not start by itself, and is not yet made. */
  private get waits(): boolean {
    const { work, wanted } = this;
    return !work.result(wanted) && Boolean(work.costOf(wanted) ?? work.asked);
  }

  /** What stands in for a count that waits. */
  private get reference(): Reference {
    return (this.waits && this.references.get(this.input.board)) || {};
  }

  protected override willUpdate(): void {
    const { work, wanted, references } = this;
    const { engine, jobs, board } = this.input;
    const lookUp = (): Promise<void> => references.load(engine, [board]).then(() => this.requestUpdate());
    work.want(wanted.key, async () => {
      // A cheap count does not wait for the look-up, which may be queued behind the boards' own calls.
      const lookingUp = lookUp();
      lookingUp.catch(() => {});
      const { fits, seconds } = await jobs.forecast(wanted);
      if (!fits || seconds > unaskedSeconds.known) await lookingUp;
      return { wants: [{ ...wanted, within: unaskedSeconds[references.get(board)?.known ? "known" : "unknown"] }] };
    });
    // A panel that returns to the reader's running count makes no plan. The next plan reports any failure.
    if (this.differs("asked", work.asked) && work.asked) lookUp().catch(() => {});
    this.tell("count", work.result(wanted));
    this.tell("known", this.reference.known);
    this.tell("extrapolation", this.reference.extrapolation);
  }

  private exact(value: Exact): TemplateResult {
    const { legal, arrangements, points } = value;
    const total =
      arrangements.length > 9 ? html`about ${scientific(arrangements)}` : formatInteger(Number(arrangements));
    const known = this.references.get(this.input.board)?.known;
    const compared = known && known !== value ? comparison(value, known) : undefined;
    const source = sourceOf(value);
    return html`<atlas-number label="the number of legal positions" .value=${legal}></atlas-number>
      <p>That is <strong>${shareWords(value)}</strong> of all 3<sup>${points}</sup> arrangements (${total}).</p>
      <p class="note" data-provenance=${source.kind}>${withLinks(provenanceText(source))}. ${this.corroboration(value, compared?.same ? compared.words : "")}</p>
      ${compared?.same === false ? html`<p class="notice failed" role="alert"><strong>${compared.words}</strong></p>` : nothing}`;
  }

  /** One sentence on where else the value is found. `match` says that it is the known one. */
  private corroboration(value: Exact, match: string): TemplateResult | string | typeof nothing {
    const { engine, board } = this.input;
    if (!("seconds" in value)) {
      if (value.published) return nothing;
      return html`<atlas-source .engine=${engine} .board=${board} .quantities=${["legal"]}></atlas-source>`;
    }
    if (!match) return citation(value.oeis, ["legal"]);
    const words = { published: "Every digit matches the known value, in", beyond: "" };
    return value.oeis?.[0]?.published ? citation(value.oeis, ["legal"], words) : match;
  }

  private extrapolated(value: ExtrapolateReply): TemplateResult {
    return html`${shareLead(value)}
      <p>That is about ${extrapolatedNumber(value.log10Legal, value.relativeError)} legal positions.</p>
      ${provenance(sourceOf(value))}`;
  }

  /** The way to a count made here, or why there is none. */
  private counting(): TemplateResult | typeof nothing {
    const { work, wanted } = this;
    const { known } = this.reference;
    const cost = work.costOf(wanted);
    if (!cost || work.asked) return jobStatus(work.job, known ? "Recounting" : "Counting");
    if (!cost.fits) {
      return html`<details class="note">
        <summary>Why is it not counted here?</summary>
        <p>${sentence(cost.reason ?? "")}</p>
      </details>`;
    }
    const count = (): void =>
      work.ask(`${known ? "Recounting" : "Counting"} the ${this.nameOf()}`, { wants: [wanted] });
    return offer(
      `${known ? "A recount" : "The exact count"} ${shouldTake(cost)}.`,
      startOrContinue(cost, known ? "Recount here" : "Count it"),
      count,
      !known,
    );
  }

  protected override render(): TemplateResult {
    const { input, work } = this;
    const counted = work.result(this.wanted);
    const { known, extrapolation } = this.reference;
    const value = counted ?? known ?? extrapolation;
    const samples = this.waits && this.references.get(input.board);
    return html`<div class="stack">
      <h2>How many positions are legal on the ${headlineName(formatSize(this.input.board), this.input.board.surface)}?</h2>
      <p>Each point is black, white or empty. Neighbouring stones of one colour form a <em>group</em>. A position is legal if every group has a <em>liberty</em>: an empty point beside it.</p>
      <div class="answer stack">
        ${value && (isExact(value) ? this.exact(value) : this.extrapolated(value))}
        ${samples ? html`<atlas-estimated-share .input=${input} .checks=${value} .resting=${work.asked !== undefined}></atlas-estimated-share>` : nothing}
        ${counted ? nothing : this.counting()}
        ${input.state.panels === "" ? html`<atlas-classes ?hidden=${!counted} .input=${input} .counted=${counted}></atlas-classes>` : nothing}
      </div>
      <p class="unseen" role="status">${value ? `${counted ? "Counted the" : "The"} ${this.nameOf()}: ${shareWords(value)} legal.` : nothing}</p>
    </div>`;
  }
}

define("atlas-exact-count", ExactCount);
