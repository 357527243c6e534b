import { html, nothing, type TemplateResult } from "lit";
import "../../chart/chart";
import type { ChartData } from "../../chart/data";
import type { Plan } from "../../jobs/fill";
import { openBoard } from "../../state/boards";
import { chosenTiling } from "../../state/tiling";
import { define } from "../../ui/define";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { baseStyles } from "../../ui/styles";
import { countOf, estimateOf, type GraphShare, shareOf } from "../graph/share";
import { View } from "../view";
import { lossChart, type Patch, type PatchDatum } from "./chart-data";
import { tilingNames } from "./tilings";

/** Past these, too few random honeycombs are legal. A torus needs even sides, and a small one meets itself. */
const sides = { rim: [2, 3, 4, 5, 6, 7, 8, 10, 12, 14], torus: [6, 10, 14] };
const samples = 100_000;
/** In forecast seconds, the longest count that is made in place of an estimate. */
const longestCount = 0.045;

/** The tori come first, since they are the fair test. */
const patches: Patch[] = [true, false].flatMap((torus) =>
  sides[torus ? "torus" : "rim"].flatMap((side) => tilingNames.map((tiling) => ({ tiling, side, torus }))),
);

/** The chart of the share lost per point against size. */
export class LatticeChart extends View {
  /** The text of each of the patches. */
  private graphs: string[] = [];
  private data: ChartData<PatchDatum> | undefined;

  static override styles = [baseStyles, jobStyles];

  private async plan(): Promise<Plan> {
    const graphs: string[] = [];
    // One at a time, so that a click on the board does not wait behind them all.
    for (const { tiling: lattice, side, torus } of patches)
      graphs.push((await this.input.engine.lattice({ lattice, width: side, height: side, torus })).graph);
    this.graphs = graphs;
    this.requestUpdate();
    const wants = patches.flatMap(({ tiling, torus }, i) => {
      const graph = graphs[i] ?? "";
      const count = { ...countOf(graph), within: longestCount, series: tiling };
      return [...(torus ? [] : [count]), estimateOf(graph, samples)];
    });
    return { wants, background: true };
  }

  protected override willUpdate(): void {
    const { work, graphs } = this;
    const { state, board, jobs } = this.input;
    work.want("chart of lattices", () => this.plan());
    const tiling = chosenTiling(state);
    const revision = jobs.results.revision("count", "estimate");
    if (!this.differs("data", graphs, revision, tiling, board, state.rubbed)) return;
    const found = patches.flatMap((patch, i): [Patch, GraphShare][] => {
      const value = shareOf(work, graphs[i] ?? "");
      return value ? [[patch, value]] : [];
    });
    const isCharted = tiling !== "own" && board.width === board.height && state.rubbed === "";
    this.data = lossChart(found, isCharted ? { tiling, side: board.width } : {});
  }

  private open({ detail: { tiling, side } }: CustomEvent<PatchDatum>): void {
    const { board, surfaces } = this.input;
    // The size is every view's, and their surface may not come so small.
    const fits = surfaces.some(({ name, minSide }) => name === board.surface && minSide <= side);
    this.change({
      ...openBoard({ surface: fits ? board.surface : "disk", width: side, height: side }),
      tiling,
      placed: "",
    });
  }

  protected override render(): TemplateResult {
    const { job } = this.work;
    const opens = this.shows("board") || this.shows("count");
    return html`<section class="stack">
      <h2>The rim blurs the comparison</h2>
      <p class="prose">
        Points on the rim have fewer neighbours, so small boards lose more. The fair test glues the rim away (dashed).
        Then size hardly matters, and each extra neighbour cuts the loss to about a third: the chance that it, too, holds an enemy stone.
      </p>
      <atlas-chart ?pickable=${opens} .data=${this.data} @pick=${this.open}>
        <p class="note">Solid marks are counted exactly here. Hollow marks and dashed lines are estimated, with 95% intervals. ${opens ? "Click a mark to open its lattice." : nothing}</p>
        ${job.status === "done" ? nothing : jobStatus(job, "Filling in the chart", "Go on")}
      </atlas-chart>
    </section>`;
  }
}

define("atlas-lattice-chart", LatticeChart);
