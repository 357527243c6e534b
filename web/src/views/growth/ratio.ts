import { css, html, nothing, type TemplateResult } from "lit";
import "../../chart/chart";
import { dataTable, tableStyles } from "../../chart/table";
import type { GrowthReply, SurfaceInfo } from "../../engine/index";
import type { Want } from "../../jobs/want";
import { define } from "../../ui/define";
import { formatShare } from "../../ui/format";
import { citation } from "../../ui/oeis";
import { surfaceLook } from "../../ui/surface-look";
import { Fold } from "../fold";
import { View } from "../view";
import { ChosenWidth } from "./chosen-width";
import { briefly, settled } from "./digits";
import { enoughRows, firstRows, hasFirstRows, ratiosOf } from "./first-rows";
import { growthWant } from "./growth-want";
import { figure, panelStyles } from "./panel";
import { type RatioCharts, type Ratios, ratioCharts, sourceOf } from "./ratio-data";

/** The ratio from one height to the next, settling on its limit, for the chosen surface and width. */
export class GrowthRatio extends View {
  private readonly chosen = new ChosenWidth<"growth">(this);
  private readonly more = new Fold(this, "Twelve digits, and the exact counts");
  private shown: (Ratios & RatioCharts) | undefined;

  static override styles = [
    tableStyles,
    panelStyles,
    css`
      .lead { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em 3em; align-items: start; }
      .headline { min-height: 5.2em; margin: 0.5em 0 0.2em; }
      .headline .value { font-size: 2.6em; }
      .waiting { height: 21em; border-radius: var(--radius); background: var(--sunken); }
      dl.stack { --gap: 0.7em; }
      .digits { margin-top: 0.6em; }
      .digits .value { font-size: 1.35em; }
      @container (width >= 820px) {
        .lead { grid-template-columns: minmax(0, 5fr) minmax(0, 6fr); grid-template-rows: auto 1fr auto; }
        .lead > :is(atlas-chart, .waiting) { grid-area: 1 / 2 / 4; }
        .lead > .fold { grid-area: 3 / 1; }
        .lead > :is(.fold[open], .digits) { grid-area: 4 / 1 / 5 / 3; }
      }
      @container (width < 640px) {
        h2 { font-size: 1.25em; }
        .headline { min-height: 4.4em; margin: 0; }
        .headline .value { font-size: 2em; }
      }
    `,
  ];

  private get surface(): SurfaceInfo | undefined {
    return this.input.surfaces.find(({ name }) => name === this.input.board.surface);
  }

  private ratios(): Ratios | undefined {
    const { surface, width } = this.input.board;
    const growthOf = (width: number): Want<"growth"> => growthWant(surface, width);
    if (!hasFirstRows(surface, width)) {
      const limit = this.chosen.choose(growthOf, this.surface?.minSide ?? 1, width);
      return limit && { ...limit, limit };
    }
    const rows = firstRows(growthOf(width));
    const lists = (goal: Want): Want[] => [...rows.slice(0, enoughRows), goal, ...rows.slice(enoughRows)];
    const limit = this.chosen.pursue(growthOf(width), lists, "These are its first rows.");
    if (limit) return { ...limit, limit };
    const heights = ratiosOf(rows.map((row) => this.work.result(row)));
    return heights.length >= enoughRows ? { surface, width, heights } : undefined;
  }

  protected override willUpdate(): void {
    const { board } = this.input;
    const ratios = this.ratios();
    this.tell("growth", ratios?.width === board.width ? ratios.limit : undefined);
    if (this.differs("charts", ratios?.limit, ratios?.width, ratios?.heights.length))
      this.shown = ratios && { ...ratios, ...ratioCharts(ratios, this.surface?.title ?? ratios.surface) };
  }

  private headline({ surface, width, heights, limit }: Ratios): TemplateResult {
    const { height = 0, perRow = 0 } = heights.at(-1) ?? {};
    const board = surface === "disk" ? "ordinary board" : surfaceLook(surface).noun;
    const meaning = limit
      ? `It would be ${briefly(3 ** (width * (this.surface?.sheets ?? 1)))} if all were legal.`
      : `From ${height - 1} rows to ${height}.`;
    const ratio = html`<span data-leading>×&nbsp;${briefly(limit?.perRow ?? perRow)}</span>`;
    return figure(`The ${board}, ${width} wide`, ratio, meaning);
  }

  private remark({ period }: GrowthReply): TemplateResult | typeof nothing {
    if (period > 1) {
      return html`<p class="note">The twist makes odd and even heights differ for ever, since only an odd height has a centre line. So the ratio here spans two rows, and its square root is the growth per row.</p>`;
    }
    if ((this.surface?.sheets ?? 1) > 1) {
      return html`<p class="note">A row of the double torus runs across both tori, so it adds twice the width in points, and the growth per point is shared among them all.</p>`;
    }
    return nothing;
  }

  private details(limit: GrowthReply, { gap, counts }: RatioCharts): TemplateResult {
    const { perRow, perPoint, shareFactor } = limit;
    return html`<div class="stack digits">
      <div class="columns">
        <div class="stack">
          <dl class="stack">
            ${figure("Per row", settled(perRow), "One more row multiplies the legal positions by this.")}
            ${figure("Per point", settled(perPoint), "The same, for one point. It would be 3 if all were legal.")}
            ${figure("Share factor", settled(shareFactor), `A third of that: each point takes ${formatShare(1 - shareFactor, 3)} off the legal share.`)}
          </dl>
          ${this.remark(limit)}
        </div>
        <atlas-chart .data=${gap}><p class="note">Magnified, the ratio goes on settling: each power of ten is one more digit.</p></atlas-chart>
      </div>
      <details><summary>The exact count at each height</summary>
        ${dataTable(counts)}
        <p class="note">${citation(limit.oeis, ["legal"], { published: "These counts are in", beyond: "The first of these are in" })}</p>
      </details>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { shown } = this;
    const limit = shown?.limit;
    return html`<section class="lead">
      <div class="stack">
        <h2>Each new row multiplies the count by almost the same number</h2>
        <dl class="headline">${shown ? this.headline(shown) : nothing}</dl>
      </div>
      ${shown ? html`<atlas-chart .data=${shown.ratio}></atlas-chart>` : html`<div class="waiting"></div>`}
      <div class="stack">
        <p class="prose">Make a board one row taller, and divide its new number of legal positions by the old. Within a few rows this <em>ratio</em> stops changing.</p>
        ${shown ? html`<p class="note" data-provenance=${limit ? "limit" : "counted"}>${sourceOf(shown)}.</p>` : nothing}
        ${this.chosen.status()}
      </div>
      ${shown && limit ? this.more.around(() => this.details(limit, shown)) : nothing}
    </section>`;
  }
}

define("atlas-growth-ratio", GrowthRatio);
