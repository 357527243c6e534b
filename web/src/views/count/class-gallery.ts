import { css, html, nothing, svg, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { boxRound } from "../../board/geometry";
import { ink, shades, stoneRadius } from "../../board/materials";
import { stoneAt } from "../../board/stones";
import type { BoardReply, PositionClass } from "../../engine/index";
import { Job } from "../../jobs/job";
import { choice, choiceStyles } from "../../ui/choice";
import { define } from "../../ui/define";
import { plural } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { reducedMotion } from "../../ui/motion";
import { baseStyles } from "../../ui/styles";
import { View } from "../view";
import { type Gathering, type Pile, runsOf } from "./class-piles";

/** More positions than this do not fit a screen, so they open already gathered. */
const mostScattered = 120;
/** In milliseconds: how long the positions lie apart at first, how long each takes to move, and the last one's delay. */
const timing = { pause: 1400, move: 700, stagger: 500 };
/** A deeper pile is drawn no thicker. */
const mostLayers = 7;

const stoneWords = { ".": "empty", X: "black", O: "white" };

const captions: Record<Gathering, string> = {
  none: "The boards in each run show the same position, moved by a symmetry.",
  classes: "One of each, and how many positions it stands for.",
  swap: "One of each, if black and white may swap places too.",
};

const shading = html`<svg class="unseen" aria-hidden="true">${Object.entries(shades).map(
  ([stone, stops]) =>
    svg`<radialGradient id=${stone} cx="0.36" cy="0.33" r="0.7">${stops.map((color, i) => svg`<stop offset=${i / 3} stop-color=${color} />`)}</radialGradient>`,
)}</svg>`;

/** Every legal position of a tiny board, falling into piles of those that are the same. */
export class ClassGallery extends View {
  private readonly listing = new Job<{ layout: BoardReply; classes: PositionClass[] }>(this);
  private gathering: Gathering = "classes";
  private timer: ReturnType<typeof setTimeout> | undefined;

  static override styles = [
    baseStyles,
    choiceStyles,
    jobStyles,
    css`
      legend { position: absolute; clip-path: inset(50%); }
      .choice label { padding-inline: 0.55em; white-space: nowrap; }
      .table, .run { display: flex; flex-wrap: wrap; }
      .table { isolation: isolate; --cell: 25px; gap: 0.6em 1.2em; }
      .run { gap: 3px 0.4em; }
      .table.none { --cell: 15px; gap: 0.6em 0.9em; }
      .table.crowded { --cell: 11px; gap: 0.3em 0.8em; }
      .crowded .run { column-gap: 2px; }
      .none .run { gap: 3px; }
      .pile { display: grid; justify-items: center; font-variant-numeric: tabular-nums; }
      .pile svg { grid-area: 1 / 1; width: calc(var(--across) * var(--cell)); border-radius: 4px; background: #e8c484; box-shadow: 0 0 0 0.5px #8a6226; transform-origin: 0 0; }
      :not(.none) > .run > .pile { padding-right: 7px; }
      .pile span { margin-top: 9px; }
    `,
  ];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override willUpdate(): void {
    const { engine, board } = this.input;
    if (!this.differs("board", board)) return;
    clearTimeout(this.timer);
    this.listing.start(async ({ signal }) => {
      const [layout, { classes }] = await Promise.all([engine.board(board), engine.listClasses(board)]);
      signal.throwIfAborted();
      const falls = !reducedMotion() && runsOf(classes, "none").flat().length <= mostScattered;
      this.gathering = falls ? "none" : "classes";
      if (falls) this.timer = setTimeout(() => this.gather("classes"), timing.pause);
      return { layout, classes };
    });
  }

  private get tiles(): SVGElement[] {
    return [...this.renderRoot.querySelectorAll<SVGElement>("[data-stones]")];
  }

  /** Lays the positions out afresh, and then slides each from where it was. */
  private async gather(gathering: Gathering): Promise<void> {
    clearTimeout(this.timer);
    const before = new Map(this.tiles.map((tile) => [tile.dataset.stones, tile.getBoundingClientRect()]));
    for (const tile of this.tiles) for (const animation of tile.getAnimations()) animation.cancel();
    this.gathering = gathering;
    this.requestUpdate();
    await this.updateComplete;
    if (reducedMotion()) return;
    const places = this.tiles.map((tile) => ({ tile, to: tile.getBoundingClientRect() }));
    for (const [i, { tile, to }] of places.entries()) {
      const from = before.get(tile.dataset.stones) ?? to;
      const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
      const delay = (timing.stagger * i) / places.length;
      tile.animate(
        { transform: [transform, "none"] },
        { duration: timing.move, delay, easing: "ease-in-out", fill: "backwards" },
      );
    }
  }

  private tile(layout: BoardReply, stones: string, depth: number): TemplateResult {
    const { points, lines, spokes, ghosts } = layout;
    const { x, y, width, height } = boxRound(layout, 0.68);
    const from = (point: number): string => `${points[point]?.at.x} ${points[point]?.at.y}`;
    const grid = [...lines, ...spokes].map((ends) => `M${ends.map(from).join("L")}`);
    const seams = ghosts.map(({ beside, at }) => `M${from(beside)}L${at.x} ${at.y}`);
    const offset = Math.min(depth, mostLayers);
    const style = { "--across": width, translate: `${offset}px ${offset}px`, zIndex: -depth };
    return html`<svg aria-hidden="true" data-stones=${stones} viewBox="${x} ${y} ${width} ${height}" style=${styleMap(style)}>
      <path d=${grid.concat(seams).join("")} stroke=${ink} stroke-opacity="0.6" stroke-width="0.045" stroke-linecap="square" />
      ${points.map(({ at }, point) =>
        stoneAt(stones, point) === "."
          ? nothing
          : svg`<circle cx=${at.x} cy=${at.y} r=${stoneRadius} fill="url(#${stoneAt(stones, point)})" stroke="#321c00" stroke-opacity="0.35" stroke-width="0.03" />`,
      )}
    </svg>`;
  }

  private pile(layout: BoardReply, pile: Pile): TemplateResult {
    const gathered = this.gathering !== "none";
    const top = layout.points.map((_, point) => stoneWords[stoneAt(pile[0] ?? "", point)]).join(", ");
    return html`<div class="pile" role="img" aria-label=${gathered ? `${top}: ${plural(pile.length, "position")}` : top}>
      ${pile.map((stones, depth) => this.tile(layout, stones, depth))}
      ${gathered ? html`<span class="note">${pile.length}</span>` : nothing}
    </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.listing.value) return this.listing.error ? jobStatus(this.listing, "Sorting the positions") : nothing;
    const { layout, classes } = this.listing.value;
    const count = (gathering: Gathering): number => runsOf(classes, gathering).flat().length;
    const options = {
      none: `All ${count("none")}`,
      classes: `${count("classes")} different`,
      swap: `${count("swap")} with swap`,
    };
    return html`<div class="stack">
      ${choice("Gather the positions", options, this.gathering, (gathering) => void this.gather(gathering))}
      <p class="note">${captions[this.gathering]}</p>
      <div class="table ${this.gathering} ${count("none") > mostScattered ? "crowded" : ""}">
        ${runsOf(classes, this.gathering).map((run) => html`<div class="run">${run.map((pile) => this.pile(layout, pile))}</div>`)}
      </div>
      ${shading}
    </div>`;
  }
}

define("atlas-class-gallery", ClassGallery);
