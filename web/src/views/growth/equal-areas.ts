import { css, html, nothing, type TemplateResult } from "lit";
import "../../chart/chart";
import type { ChartData } from "../../chart/data";
import type { BoardReply, NeighboursBoard, NeighboursReply } from "../../engine/index";
import { Job } from "../../jobs/job";
import { type Timed, want } from "../../jobs/want";
import { siteLink } from "../../state/address";
import { openBoard } from "../../state/boards";
import { toFragment } from "../../state/params";
import { choice } from "../../ui/choice";
import { define } from "../../ui/define";
import { digitGroups, formatInteger, formatShare } from "../../ui/format";
import { jobStatus } from "../../ui/job-status";
import { countedHere, provenance } from "../../ui/provenance";
import { Fold } from "../fold";
import { View } from "../view";
import { dotLegend, miniBoard } from "./mini-board";
import { neighboursData, worstException } from "./neighbours-data";
import { panelStyles } from "./panel";

const areas = { "12": "12", "16": "16", "24": "24" };

interface Card extends NeighboursBoard {
  layout: BoardReply;
}

/** Every shape of disk, thinnest first, and then the squarest shape of each glued surface. */
function chosenBoards(boards: NeighboursBoard[], glued: string[]): NeighboursBoard[] {
  const lyingDown = (surface: string): NeighboursBoard[] =>
    boards.filter(({ count }) => count.surface === surface && count.width >= count.height).reverse();
  return [...lyingDown("disk"), ...glued.flatMap((surface) => lyingDown(surface).slice(-1))];
}

/** Boards of one area: a few side by side (the panel `areas`), and all of them on a chart (`neighbours`). */
export class EqualAreas extends View {
  private readonly cards = new Job<Card[]>(this);
  private readonly all = new Fold(this, "Test it on every shape and surface");
  private compared: Timed<NeighboursReply> | undefined;
  private data: ChartData | undefined;

  static override styles = [
    panelStyles,
    css`
      ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 16em), 1fr)); gap: 0.8em; margin: 0; padding: 0; list-style: none; }
      li { display: grid; grid-template-rows: 1fr; gap: 0.15em; padding: 0.9em 1em; border: 1px solid var(--rule); border-radius: var(--radius); background: var(--raised); }
      li > svg { max-width: 100%; height: auto; margin: auto auto; }
      li > .row { justify-content: space-between; align-items: baseline; margin-top: 0.6em; }
      li strong { font-size: 1.2em; font-variant-numeric: lining-nums; }
      .bar { height: 4px; margin-bottom: 0.3em; border-radius: 2px; background: var(--rule); }
      .bar > div { height: 100%; border-radius: inherit; background: var(--accent); }
      .sources { justify-content: space-between; gap: 0.4em 2em; }
      .legend { gap: 0.3em 1em; }
      .test { --gap: 1em; }
      .fold > .test { margin-top: 0.6em; }
      @container (width < 640px) {
        ul { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0.5em; }
        li { padding: 0.6em; font-size: 0.9em; }
        li.long { grid-column: 1 / -1; }
        li:not(.long) > .row { display: grid; gap: 0; }
      }
    `,
  ];

  protected override willUpdate(): void {
    const { engine, board, surfaces, state } = this.input;
    const compared = this.work.need(want("neighbours", { area: Number(state.area) }));
    this.compared = compared;
    if (!this.differs("boards", compared, board.surface)) return;
    this.data = compared && neighboursData(this.input, compared);
    // The disk and the torus have cards already, and two sheets are too much for so small a picture.
    const oneSheet = surfaces.some(({ name, sheets }) => name === board.surface && sheets === 1);
    const glued = oneSheet && !["disk", "torus"].includes(board.surface) ? board.surface : "cylinder";
    const draw = async (chosen: NeighboursBoard): Promise<Card> => {
      const { surface, width, height } = chosen.count;
      return { ...chosen, layout: await engine.board({ surface, width, height }) };
    };
    this.cards.start(() => Promise.all(chosenBoards(compared?.boards ?? [], [glued, "torus"]).map(draw)));
  }

  private card({ count, meanNeighbours, layout }: Card): TemplateResult {
    const patch = { ...openBoard(count), view: "count", panels: "", at: "" };
    const { state, page } = this.input;
    // A figure has no way back from another view, so its link opens the site.
    const leaves = state.embed === "1";
    const href = leaves ? siteLink(page, { ...state, ...patch }) : toFragment({ ...state, ...patch });
    const follow = (event: MouseEvent): void => {
      if (leaves || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.change(patch);
    };
    return html`<li class=${count.width >= 12 ? "long" : ""}>
      ${miniBoard(layout)}
      <p class="row">
        ${leaves && !page ? this.nameOf(count) : html`<a href=${href} target=${leaves ? "_blank" : nothing} @click=${follow}>${this.nameOf(count)}</a>`}
        <span><strong>${formatShare(count.share, 3)}</strong> <span class="note">legal</span></span>
      </p>
      <div class="bar"><div .style=${`width: ${100 * count.share}%`}></div></div>
      <p class="note">${this.all.applies ? nothing : html`${digitGroups(count.legal).join("\u202f")} legal positions<br />`}${meanNeighbours.toFixed(2)} neighbours a point</p>
    </li>`;
  }

  private findings({ boards, pairs, agreeing }: NeighboursReply): TemplateResult {
    const described = ({ count, meanNeighbours, lossPerPoint }: NeighboursBoard): string =>
      `${this.nameOf(count)} has ${meanNeighbours.toFixed(2)} neighbours a point and loses ${formatShare(lossPerPoint, 3)}`;
    const exception = worstException(boards);
    return html`<div class="columns">
      <p>
        <strong>The explanation mostly holds.</strong> These ${boards.length} boards make ${formatInteger(pairs)} pairs that differ in neighbours.
        In ${formatInteger(agreeing)} of them, or ${formatShare(agreeing / pairs, 3)}, the board with fewer neighbours loses more per point.
      </p>
      ${
        exception
          ? html`<p>
              <strong>The average is not the whole story.</strong> The ${described(exception[0])}, while the ${described(exception[1])}.
              It seems also to matter how evenly the neighbours are spread, and whether short loops make points share them.
            </p>`
          : nothing
      }
    </div>`;
  }

  private test(compared: NeighboursReply): TemplateResult {
    return html`<div class="stack test">
      <atlas-chart .data=${this.data}>
        <p class="note">Each mark is one shape of area ${this.input.state.area} on one surface, and many coincide. A sphere has its two poles besides, and a double torus lacks its two centres. The sphere of one row is left out.</p>
      </atlas-chart>
      ${this.findings(compared)}
    </div>`;
  }

  private results(compared: Timed<NeighboursReply>): TemplateResult {
    const { cards } = this;
    const carded = this.shows("areas");
    return html`${cards.error ? jobStatus(cards, "Drawing the boards") : nothing}
      ${carded ? html`<ul>${cards.value?.map((card) => this.card(card))}</ul>` : nothing}
      <div class="row sources">${provenance(countedHere(compared))}${carded ? dotLegend : nothing}</div>
      ${this.shows("neighbours") ? this.all.around(() => this.test(compared), this.input.state.at === "neighbours") : nothing}`;
  }

  protected override render(): TemplateResult {
    const { compared } = this;
    return html`<section class="stack">
      <h2>Fewer neighbours, fewer legal positions</h2>
      <div class="row opening controls">
        <p class="prose">A stone on an edge has fewer chances of a liberty. So of boards with the same area, the thinnest has the smallest legal share, and gluing edges away raises it.</p>
        ${choice("Area", areas, this.input.state.area, (area) => this.change({ area }))}
      </div>
      ${compared ? this.results(compared) : jobStatus(this.work.job, "Counting the boards")}
    </section>`;
  }
}

define("atlas-equal-areas", EqualAreas);
