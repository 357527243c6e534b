import { css, html, type TemplateResult } from "lit";
import { type ResultOf, range, type Want, want, withStandIns } from "../../jobs/want";
import { offer, shouldTake, startOrContinue } from "../offers";
import { View } from "../view";
import "../../chart/chart";
import type { ChartData } from "../../chart/data";
import type { BoardRequest } from "../../engine/index";
import { define } from "../../ui/define";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { countedHere, provenance } from "../../ui/provenance";
import { baseStyles } from "../../ui/styles";
import { fillingData } from "./filling-data";

/** What may start unasked, in forecast seconds: the chosen board, or else one that only stands in for it. */
const unaskedSeconds = { chosen: 0.7, standIn: 0.3 };

const largestStandIn = 12;

const byStones = (board: BoardRequest): Want<"count"> => want("count", { ...board, byStones: true });

/** The legal share for each number of stones: of the chosen board, or meanwhile of a smaller square. */
export class FillingChart extends View {
  private shown: ResultOf<"count"> | undefined;
  private data: ChartData | undefined;

  static override styles = [
    baseStyles,
    jobStyles,
    css`
      .placeholder { height: 30em; border-radius: var(--radius); background: var(--sunken); }
      .prose { margin-bottom: 0.6em; }
    `,
  ];

  protected override willUpdate(): void {
    const { work } = this;
    const { board, surfaces } = this.input;
    const goal = byStones(board);
    const least = surfaces.find(({ name }) => name === board.surface)?.minSide ?? 1;
    const squares = range(least, largestStandIn).map((side) => ({
      ...byStones({ ...board, width: side, height: side }),
      within: unaskedSeconds.standIn,
    }));
    work.want(goal.key, () => ({
      wants: withStandIns({ ...goal, within: unaskedSeconds.chosen }, work.result(goal) ? [] : squares),
      background: true,
    }));
    // A stand-in shows only once the work is over, so that the chart does not flicker through every small square.
    const best = work.unasked.status === "running" ? [goal] : [...squares, goal];
    const shown = best.map((each) => work.result(each)).findLast(Boolean);
    if (shown !== this.shown) this.data = shown && fillingData(shown, this.nameOf(shown));
    this.shown = shown;
  }

  private status(): TemplateResult {
    const { work, shown } = this;
    const goal = byStones(this.input.board);
    const doing = `Counting the ${this.nameOf()} by stones`;
    const cost = work.costOf(goal);
    const standIn = shown && !work.result(goal) ? `Shown below is the ${this.nameOf(shown)}.` : "";
    if (work.job.status !== "done" || !cost)
      return html`${jobStatus(work.job, work.asked ? doing : "Counting by stones")}${standIn && html`<p class="note">${standIn}</p>`}`;
    const chosen = `${standIn} The ${this.nameOf()}`;
    if (!cost.fits) return html`<p class="note">${chosen} is too large to chart here.</p>`;
    return offer(`${chosen} ${shouldTake(cost)}.`, startOrContinue(cost, `Chart the ${this.nameOf()}`), () =>
      work.ask(doing, { wants: [goal] }),
    );
  }

  protected override render(): TemplateResult {
    const { shown, data } = this;
    return html`<div class="stack">
      <h2>Liberties run out as the board fills</h2>
      <p class="prose">
        Sort the arrangements by how many stones they have. With a few stones nearly all are legal, and a full board never is.
        A shuffle covers two points in three on average, so the share near the dashed line decides the share of the whole.
      </p>
      <div>${this.status()}</div>
      ${shown ? html`<atlas-chart .data=${data}>${provenance(countedHere(shown))}</atlas-chart>` : html`<div class="placeholder" ?hidden=${this.work.job.status !== "running"}></div>`}
    </div>`;
  }
}

define("atlas-filling-chart", FillingChart);
