import { css, html, nothing, type TemplateResult } from "lit";
import { range, want } from "../../jobs/want";
import { openBoard } from "../../state/boards";
import { markHint } from "../mark-hint";
import { offerMoreBoards } from "../offers";
import { shownKey, shownSurfaces } from "../surface-series";
import { View } from "../view";
import { widestCountable } from "./chosen-width";
import "../../chart/chart";
import type { ChartData } from "../../chart/data";
import { choice } from "../../ui/choice";
import { define } from "../../ui/define";
import { jobStatus } from "../../ui/job-status";
import { growthWant } from "./growth-want";
import { panelStyles } from "./panel";
import { type WidthDatum, widthsData } from "./widths-data";

/** Wide enough to place the limit's line to well within a pixel, and quick to count. */
const fit = want("limit", { width: 6 });

/** In forecast seconds, what the chart may take unasked. */
const unaskedSeconds = 1.2;

/** While the chart fills, it is redrawn once for so many new marks. */
const marksPerDrawing = 6;

/** The chart of share factor against width. */
export class GrowthWidths extends View {
  private data: ChartData<WidthDatum> | undefined;

  static override styles = [
    panelStyles,
    css`
      .options { gap: 0.7em 1.4em; }
      .work { flex: 1 1 20em; }
    `,
  ];

  protected override willUpdate(): void {
    const { input, work } = this;
    const { state, board } = input;
    const growths = range(Number(state.narrowest), widestCountable).flatMap((width) =>
      shownSurfaces(input)
        .filter(({ minSide }) => width >= minSide)
        .map(({ name }) => growthWant(name, width, { series: name })),
    );
    work.want(`chart of widths ${state.narrowest} ${shownKey(input)}`, () => ({
      wants: [fit, ...growths],
      seconds: unaskedSeconds,
      background: true,
    }));
    const known = growths.flatMap((each) => work.result(each) ?? []);
    const limit = work.result(fit);
    const marks = known.length - (work.unasked.status === "running" ? known.length % marksPerDrawing : 0);
    if (this.differs("data", board, state.surfaces, state.narrowest, state.measure, limit, marks))
      this.data = widthsData(input, known, limit);
  }

  private open({ detail: { surface, x } }: CustomEvent<WidthDatum>): void {
    this.change(openBoard({ surface, width: x, height: x }));
  }

  protected override render(): TemplateResult {
    const { job } = this.work;
    const { state } = this.input;
    const publisher = this.work.result(fit)?.publishedBy;
    return html`<section class="stack">
      <h2>Wider boards lose less with each point</h2>
      <p class="prose">
        One more point multiplies the legal share by the <em>share factor</em>. It rises with the width, but never to 1: even far from any edge, a stone can be surrounded.
        Glue the two long edges together, and it is almost at its limit at once.
      </p>
      <atlas-chart pickable .data=${this.data} @pick=${this.open}>
        <p class="note">Each mark is a limit of exact counts made here. ${markHint(state)}<br />The cylinder, torus, sphere and double torus share one line, since a tall one is just a tube.
          ${state.measure === "distance" && publisher ? `The limit is as published by ${publisher}.` : nothing}</p>
        <div class="row opening">
          <div class="options row">
            ${choice("Show", { factor: "Share factor", distance: "Distance from the limit" }, state.measure, (measure) => this.change({ measure }))}
            ${choice("From width", { 1: "1", 2: "2", 3: "3" } as Record<"1" | "2" | "3", string>, state.narrowest, (narrowest) => this.change({ narrowest }))}
          </div>
          <div class="work">${job.status === "done" ? offerMoreBoards(this.work, "wider") : jobStatus(job, "Filling in the chart", "Go on")}</div>
        </div>
      </atlas-chart>
    </section>`;
  }
}

define("atlas-growth-widths", GrowthWidths);
