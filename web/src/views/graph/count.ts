import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import "../../ui/big-number";
import type { GraphReply } from "../../engine/index";
import { Job, type JobContext } from "../../jobs/job";
import type { Want } from "../../jobs/want";
import { define } from "../../ui/define";
import { formatInteger, plural, sentence } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { countedHere, provenance } from "../../ui/provenance";
import { baseStyles } from "../../ui/styles";
import { roundFactor, rounds } from "../estimates";
import { offer, shouldTake, startButton, startOrContinue, tooLarge } from "../offers";
import "../source";
import type { CitationWords } from "../../ui/oeis";
import { View } from "../view";
import { extremes } from "./several";
import {
  countOf,
  estimateOf,
  type GraphShare,
  isCounted,
  lossOf,
  lossWords,
  shareOf,
  shareWords,
  sourceOf,
} from "./share";

/** The longest that starts unasked, in forecast seconds: a count, a round of an estimate, and its first round. */
const unaskedSeconds = { count: 3, round: 0.5, first: 4 };
/** The most samples that the button offers. */
const mostSamples = 1e10;

const fewestWords = {
  published: "The fewest on any connected graph of this size is in",
  beyond: "For the fewest on smaller connected graphs, see",
};

const wantsFor = (graph: string): Want[] => [
  { ...countOf(graph), within: unaskedSeconds.count },
  ...rounds(1e6).map((samples, i) => ({
    ...estimateOf(graph, samples),
    series: graph,
    within: i === 0 ? unaskedSeconds.first : unaskedSeconds.round,
  })),
];

/** A graph's legal positions: counted if that is cheap or asked for, and otherwise estimated. */
export class GraphCount extends View {
  static override properties: PropertyDeclarations = {
    graph: { attribute: false },
    edited: { attribute: false },
    whole: { attribute: false },
  };
  declare graph: string;
  /** The graph's text as the reader has changed it since. */
  declare edited: string | undefined;
  /** The graph before some points were rubbed out of it. */
  declare whole: string | undefined;

  /** What is still wrong with a refused list, now that it has been edited. It is empty once that is mended. */
  private readonly checking = new Job<string>(this);
  private wanted!: Want<"count">;
  private value: GraphShare | undefined;
  private ofWhole: GraphShare | undefined;

  static override styles = [
    baseStyles,
    jobStyles,
    css`
      .stack { --gap: 0.3em; }
      .stale { filter: grayscale(1); }
      .share strong { font-size: 1.45em; font-weight: 560; line-height: 1.2; color: var(--accent); font-variant-numeric: tabular-nums; }
      atlas-number { --digit-size: 1em; }
    `,
  ];

  protected override willUpdate(): void {
    const { work, graph, whole } = this;
    if (this.differs("graph", graph)) {
      this.wanted = countOf(graph);
      this.checking.reset();
    }
    work.want(this.wanted.key + (whole ?? ""), () => ({
      wants: [...wantsFor(graph), ...(whole ? wantsFor(whole) : [])],
    }));
    this.value = shareOf(work, graph);
    this.ofWhole = whole ? shareOf(work, whole) : undefined;
    this.tell("lattice", this.value && isCounted(this.value) ? this.value : undefined);
    this.tellProblem(this.refusal);
    this.checkEdits();
  }

  private get refusal(): Error | undefined {
    return this.work.costOf(this.wanted)?.refusal;
  }

  /** An error follows the text as it is edited. */
  private checkEdits(): void {
    const graph = this.refusal && !this.value ? this.edited : undefined;
    if (!this.differs("checked", graph) || graph === undefined) return;
    const check = ({ signal }: JobContext): Promise<string> =>
      this.input.engine.forecast({ graph }, { signal }).then(
        () => "",
        (error: Error) => error.message,
      );
    this.checking.start(check, { keep: true });
  }

  private source(quantity: string, words?: CitationWords): TemplateResult {
    return html`<atlas-source .engine=${this.input.engine} .board=${{ graph: this.graph }} .quantities=${[quantity]} .words=${words}></atlas-source>`;
  }

  private figures(value: GraphShare): TemplateResult {
    const { points, edges, warning } = value;
    const { ofWhole } = this;
    const loss = lossOf(value);
    // The estimates on the way to an answer are not worth saying aloud.
    const settled = this.work.job.status !== "running";
    return html`<p class="share" role="status" aria-busy=${!settled}>
        <strong>${sentence(shareWords(value)).slice(0, -1)}</strong> of all arrangements are legal${ofWhole ? ` (${shareWords(ofWhole)} with nothing rubbed out)` : ""}.${isCounted(value) ? " They number" : ""}
      </p>
      ${isCounted(value) ? html`<atlas-number label="the number of legal positions on the lattice" .value=${value.legal}></atlas-number>` : nothing}
      ${provenance(sourceOf(value), isCounted(value) ? this.source("legal") : nothing)}
      <p class="note">
        ${plural(points, "point")} and ${plural(edges, "edge")}: on average a point has
        ${plural(Number(((2 * edges) / points).toFixed(2)), "neighbour")}${loss ? ` and loses ${lossWords(loss)}` : ""}.
      </p>
      ${warning ? html`<p class="notice note">${sentence(warning)}</p>` : nothing}`;
  }

  private several(): TemplateResult | typeof nothing {
    const counted = this.work.result(this.wanted);
    if (!counted || !("boards" in counted)) return nothing;
    return html`${extremes(counted.boards as GraphReply[])}${provenance(countedHere(counted), this.source("fewestLegal", fewestWords))}`;
  }

  /** How to get a better answer than an estimate. */
  private offers(): TemplateResult | typeof nothing {
    const { work, wanted, graph, value } = this;
    const cost = work.costOf(wanted);
    if (!cost) return nothing;
    if (cost.fits) {
      const count = (): void => work.ask("Counting the lattice", { wants: [wanted] });
      return offer(`The exact count ${shouldTake(cost)}.`, startOrContinue(cost, "Count exactly"), count);
    }
    const samples = (value && !isCounted(value) ? value.samples : 100) * roundFactor;
    const sample = (): void => work.ask("Estimating the lattice", { wants: [estimateOf(graph, samples)] });
    return html`<div class="offer">
      ${tooLarge("It is too large to count exactly here.", cost)}
      ${!value || samples > mostSamples ? nothing : startButton(`Try ${formatInteger(samples)} boards`, sample)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { value, refusal, edited, work } = this;
    if (refusal && !value) {
      const reason = edited === undefined ? refusal.message : (this.checking.value ?? refusal.message);
      return reason
        ? html`<p class="notice" role="alert">${sentence(reason)}</p>`
        : html`<p class="note" role="status">The list is ready to count.</p>`;
    }
    return html`<div class="stack ${edited === undefined ? "" : "stale"}">
      ${edited === undefined ? nothing : html`<p class="label">Before your changes</p>`}
      ${value ? this.figures(value) : this.several()}
      ${work.job.status === "done" ? this.offers() : jobStatus(work.job, work.asked?.doing ?? "Counting the lattice")}
    </div>`;
  }
}

define("atlas-graph-count", GraphCount);
