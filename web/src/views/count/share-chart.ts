import { css, html, nothing, type TemplateResult } from "lit";
import { totalOf } from "../../jobs/fill";
import type { Want } from "../../jobs/want";
import { openBoard } from "../../state/boards";
import { widestChartStrip } from "../../state/params";
import { offer } from "../offers";
import { shownKey, shownSurfaces } from "../surface-series";
import { View } from "../view";
import "../../chart/chart";
import type { ChartData } from "../../chart/data";
import type { BoardRequest, EstimateReply } from "../../engine/index";
import { Job } from "../../jobs/job";
import { choice, choiceStyles } from "../../ui/choice";
import { define } from "../../ui/define";
import { plural, roughDuration } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { baseStyles } from "../../ui/styles";
import { roundFactor } from "../estimates";
import { afterCount } from "./after-count";
import { References } from "./references";
import { type BoardDatum, shareData, shareNote } from "./share-data";
import { bestValue, chartBoards, countsOf, estimatesOf, unaskedPlan } from "./share-plan";
import { isEstimate, type ShareValue } from "./share-value";

const mostSamples = 100_000_000;
/** In forecast seconds, what a click may spend on one count and on all. */
const askedCounts = { each: 3, all: 10 };
/** In milliseconds, the least time between two drawings while values are arriving. */
const drawingPause = 1500;

const boardOf = ({ surface, width, height }: BoardRequest): BoardRequest => ({ surface, width, height });

/** The chart of legal share against size, with its options. */
export class ShareChart extends View {
  private readonly references = new References();
  private readonly tightening = new Job<{ samples: number; wants: Want[]; seconds: number }>(this);
  private values: ShareValue[] = [];
  private data: ChartData<BoardDatum> | undefined;
  private drawnAt = 0;
  protected override leads = true;

  static override styles = [
    baseStyles,
    choiceStyles,
    jobStyles,
    css`
      .options { gap: 0.7em 1.4em; align-items: end; margin: 0.6em 0; }
      .options label.stack { --gap: 0.4em; }
    `,
  ];

  private get estimates(): EstimateReply[] {
    return this.values.filter(isEstimate);
  }

  protected override willUpdate(): void {
    const { input, work, references } = this;
    const { state, jobs, engine } = input;
    const boards = chartBoards(state, shownSurfaces(input));
    const topic = `chart of ${state.boards} ${state.strip} ${shownKey(input)}`;
    work.want(topic, async () => {
      await afterCount(input);
      await references.load(engine, boards);
      this.requestUpdate();
      return unaskedPlan(boards, (board) => references.get(board));
    });
    const loaded = boards.every((board) => references.get(board));
    const restyled = this.differs(
      "look",
      topic,
      loaded,
      state.axis,
      state.scale,
      state.surfaces,
      state.controls,
      input.board,
    );
    if (!restyled && work.job.status === "running" && performance.now() - this.drawnAt < drawingPause) return;
    const values = boards.map((board) => bestValue(board, references.get(board), jobs.results));
    const grown = this.differs("values", ...values);
    if (restyled || grown) {
      this.values = values.flatMap((value) => value ?? []);
      this.data = shareData(input, this.values);
      this.drawnAt = performance.now();
    }
    if (this.differs("offer", work.job.status, this.values) && work.job.status === "done") this.priceTightening();
  }

  private priceTightening(): void {
    const { estimates, input } = this;
    const samples = roundFactor * Math.min(...estimates.map(({ samples }) => samples));
    const wants = samples > mostSamples ? [] : estimatesOf(estimates.map(boardOf), samples);
    this.tightening.start(
      async ({ signal }) => {
        const costs = await Promise.all(wants.map((each) => input.jobs.forecast(each, signal)));
        return { samples, wants, seconds: totalOf(costs, "remaining") };
      },
      { keep: true },
    );
  }

  private open(event: CustomEvent<BoardDatum>): void {
    this.change(openBoard(event.detail.board));
  }

  private chooseWidth(event: Event): void {
    this.change({ strip: Number((event.target as HTMLSelectElement).value) });
  }

  private options(): TemplateResult {
    const { state } = this.input;
    const widths = Array.from(
      { length: widestChartStrip },
      (_, i) => html`<option .selected=${i + 1 === state.strip}>${i + 1}</option>`,
    );
    return html`<div class="options row">
      ${choice("Boards", { squares: "Squares", strips: "Fixed width" }, state.boards, (boards) => this.change({ boards }))}
      ${state.boards === "strips" ? html`<label class="stack"><span class="label">Width</span><select @change=${this.chooseWidth}>${widths}</select></label>` : nothing}
      ${choice("Size by", { side: "Side", points: "Points" }, state.axis, (axis) => this.change({ axis }))}
      ${choice("Scale", { linear: "Linear", log: "Log" }, state.scale, (scale) => this.change({ scale }))}
    </div>`;
  }

  private offerSamples(): TemplateResult | typeof nothing {
    if (!this.tightening.value?.wants.length) return nothing;
    const { samples, wants, seconds } = this.tightening.value;
    const words = `Trying ${plural(samples, "random board")} for each estimate should take about ${roughDuration(seconds)}.`;
    return offer(words, "Tighten the estimates", () =>
      this.work.ask("Tightening the chart’s estimates", { wants, background: true }),
    );
  }

  private offerCounts(): TemplateResult | typeof nothing {
    const { work, estimates } = this;
    if (!work.waiting.some(({ want, fits, seconds }) => want.call === "count" && fits && seconds <= askedCounts.each))
      return nothing;
    const wants = countsOf(estimates.map(boardOf), askedCounts.each);
    return offer(
      `Some estimates can become exact counts in about ${roughDuration(askedCounts.all)}.`,
      "Count more boards",
      () => work.ask("Counting more boards for the chart", { wants, seconds: askedCounts.all, background: true }),
    );
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <h2>Legal positions get rarer as the board grows</h2>
      <p class="prose">
        Past the very smallest boards, every new point is one more place for a group to run out of liberties, and points on an edge, with fewer neighbours, run out soonest.
        Glue the edges together and the share falls more slowly.
      </p>
      ${this.options()}
      <atlas-chart pickable .data=${this.data} @pick=${this.open}>
        <p class="note">${shareNote(this.input.state, this.values)}</p>
        ${this.work.job.status === "done" ? html`${this.offerCounts()}${this.offerSamples()}` : jobStatus(this.work.job, "Filling in the chart", "Go on")}
      </atlas-chart>
    </div>`;
  }
}

define("atlas-share-chart", ShareChart);
