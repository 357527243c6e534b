import { css, html, nothing, type TemplateResult } from "lit";
import { surfaceLook } from "../../ui/surface-look";
import { View } from "../view";
import "../../board/board";
import { nextStone, stoneAt, withStone } from "../../board/stones";
import type { BoardReply, BoardRequest, JudgeReply } from "../../engine/index";
import { Job } from "../../jobs/job";
import { boardKey } from "../../jobs/want";
import { shuffleOf } from "../../state/boards";
import { initialState } from "../../state/params";
import { choice, choiceStyles } from "../../ui/choice";
import { define } from "../../ui/define";
import { jobStatus, jobStyles, notice } from "../../ui/job-status";
import { baseStyles } from "../../ui/styles";
import "../../solid/solid";
import "./draw";
import "./exact-count";
import "./histogram";
import "./opening";
import "./heat-map";
import "./filling-chart";
import "./lattice";
import "./share-chart";
import "./table";
import "./tally";
import { Fold } from "../fold";
import { verdict, verdictStyles } from "../verdict";

interface Arrangement {
  board: BoardRequest;
  layout: BoardReply;
  position: JudgeReply;
}

/** The Count view. Its panels are listed in `state/figures.ts`; the app places `opening`. */
export default class CountView extends View {
  private readonly arrangement = new Job<Arrangement>(this);
  /** The last stones that the reader set by hand. A figure has no Back, so they have a button of their own. */
  private handMade: { board: string; stones: string } | undefined;
  /** Why there is no 3D board in this browser. */
  private noSolid: string | undefined;
  private readonly table = new Fold(this, "See a table by width and height");
  /** Lattices have a view of their own, so their panel shows here only for a link or a figure that asks for it. */
  private latticeAsked = false;

  static override styles = [
    baseStyles,
    choiceStyles,
    jobStyles,
    verdictStyles,
    css`
      .top { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.2em 3em; }
      figcaption { margin: 1em auto 0; max-width: 44em; }
      .show { margin-bottom: 0.6em; }
      .show legend { position: absolute; clip-path: inset(50%); }
      .show .choice { margin-inline: auto; }
      .placeholder { aspect-ratio: 1; border-radius: 6px; background: var(--sunken); }
      :not([hidden], style) + :is(atlas-share-chart, atlas-histogram, atlas-filling-chart, atlas-count-table:not([folded]), atlas-lattice) { margin-top: 2.2em; padding-top: 2em; border-top: 1px solid var(--rule); }
      .fold { margin-top: 2.2em; border-top: 1px solid var(--rule); }
      .fold > summary { padding: 0.7em 0; font: 500 1.05em var(--serif); color: var(--accent); cursor: pointer; }
      .top:not([hidden]) + atlas-share-chart { margin-top: 0.7em; padding-top: 1em; }
      @container (width >= 820px) {
        .top.split { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); grid-template-rows: auto 1fr; row-gap: 0.9em; }
        .top.split.full { grid-template-columns: minmax(0, 1fr) minmax(0, 1.9fr); }
        .top.split.wide { grid-template-columns: minmax(0, 1.35fr) minmax(0, 1fr); }
        .split figure { grid-area: 1 / 1 / 3 / 2; }
        .split atlas-exact-count + figure + section { padding-top: 0.9em; border-top: 1px solid var(--rule); }
      }
      @container (width < 820px) {
        figure { width: 100%; max-width: 32em; margin-inline: auto; }
      }
    `,
  ];

  protected override willUpdate(): void {
    const { engine, board, state } = this.input;
    const { seed, fill, stones } = state;
    const linksLattice = state.tiling === "auto" && state.lattice !== initialState.lattice;
    this.latticeAsked ||= linksLattice || state.at === "lattice" || state.embed === "1" || state.panels !== "";
    // A link or a figure may open with stones that somebody set out.
    if (stones && !this.hasUpdated) this.handMade = { board: boardKey(board), stones };
    const before = this.arrangement.value;
    if (this.shows("board") || this.shows("verdict")) this.tell("position", before?.position, before?.board);
    this.tellProblem(this.arrangement.error);
    if (!this.differs("arrangement", board, seed, fill, stones)) return;
    const load = async (): Promise<Arrangement> => {
      const [layout, position] = await Promise.all([
        before?.board === board ? before.layout : engine.board(board),
        stones
          ? engine.judge({ ...board, stones })
          : engine.shuffle({ ...board, ...shuffleOf(state) }).then(({ last }) => last),
      ]);
      return { board, layout, position };
    };
    this.arrangement.start(load, { keep: true });
  }

  private edit({ detail: point }: CustomEvent<number>): void {
    const shown = this.arrangement.value;
    if (shown?.board !== this.input.board) return;
    // The state is ahead of the picture when clicks come faster than verdicts.
    const stones = this.input.state.stones || shown.position.stones;
    this.handMade = {
      board: boardKey(shown.board),
      stones: withStone(stones, point, nextStone[stoneAt(stones, point)]),
    };
    this.change({ stones: this.handMade.stones }, true);
  }

  private restoreButton(): TemplateResult | typeof nothing {
    const { handMade, input } = this;
    if (handMade?.board !== boardKey(input.board) || handMade.stones === input.state.stones) return nothing;
    return html`<p><button class="quiet" @click=${() => this.change({ stones: handMade.stones })}>Put my stones back</button></p>`;
  }

  private showChoice(): TemplateResult {
    const options = { stones: "One arrangement", "3d": "In 3D", heat: "Heat map" };
    return html`<div class="show">${choice("Show on the board", options, this.input.state.show, (show) => this.change({ show }))}</div>`;
  }

  private solidObstacle({ width, height }: BoardRequest): string | undefined {
    const most = this.input.limits.maxPlaySide;
    if (Math.max(width, height) > most) return `Only boards up to ${most}×${most} are shown in 3D.`;
    return this.noSolid;
  }

  private dropSolid({ detail }: CustomEvent<string>): void {
    this.noSolid = detail;
    this.requestUpdate();
  }

  private solid(board: BoardRequest, position: JudgeReply, label: string): TemplateResult {
    return html`<atlas-solid folds label=${label} .engine=${this.input.engine} .board=${board} .position=${position} .camera=${this.input.state.camera} @camera-change=${this.keepCamera} @pick=${this.edit} @unavailable=${this.dropSolid}></atlas-solid>
      <figcaption class="note">${this.input.state.marks === "on" ? "A group ringed in red has no liberty. One ringed in teal gained one by the gluing." : "Click a point to change it."}</figcaption>`;
  }

  private figure(): TemplateResult | typeof nothing {
    if (this.input.state.show === "heat") return html`<atlas-heat-map .input=${this.input}></atlas-heat-map>`;
    const { value, error, status } = this.arrangement;
    const shuffle = (): void => this.change({ stones: "" });
    if (error && status === "refused")
      return notice("These stones do not fit the board.", error.message, "Use a random arrangement", shuffle);
    if (error) return jobStatus(this.arrangement, "Setting out the stones");
    if (!value) return html`<div class="placeholder"></div>`;
    const { board, layout } = value;
    // Without its groups the board gives no verdict away, to the eye or to a screen reader.
    const position = this.input.state.marks === "on" ? value.position : { ...value.position, groups: [] };
    const label = `Stones on the ${this.nameOf(board)}`;
    const obstacle = this.input.state.show === "3d" && this.solidObstacle(board);
    if (obstacle === undefined) return this.solid(board, position, label);
    return html`<atlas-board label=${label} .layout=${layout} .position=${position} @pick=${this.edit}></atlas-board>
      <figcaption class="note">
        ${obstacle || surfaceLook(board.surface).caption}
        ${layout.ghosts.length > 0 ? "Sides of one colour join so that their arrows agree; faint stones are copies from the far side." : nothing}
        Click a point to change it.
      </figcaption>`;
  }

  private foldedTable(): TemplateResult {
    const { table, upto, at } = this.input.state;
    return this.table.around(
      () => html`<atlas-count-table ?folded=${this.table.applies} .input=${this.input}></atlas-count-table>`,
      at === "table" || table !== initialState.table || upto !== initialState.upto,
    );
  }

  protected override render(): TemplateResult {
    const { input } = this;
    const shown = this.arrangement.value;
    const [count, board, tallied, drawn] = ["count", "board", "verdict", "draw"].map((panel) => this.shows(panel));
    const judged = tallied || drawn;
    const draw = drawn ? html`<atlas-draw .input=${input} .position=${shown?.position}></atlas-draw>` : nothing;
    return html`<div class="top ${board && (count || judged) ? "split" : ""} ${count && this.shows("chart") ? "full" : ""} ${(shown?.layout.sheets ?? 1) > 1 ? "wide" : ""}" ?hidden=${!(count || board || judged)}>
        ${count ? html`<atlas-exact-count .input=${input}></atlas-exact-count>` : nothing}
        ${board ? html`<figure>${this.showChoice()}${this.figure()}</figure>` : nothing}
        ${judged ? html`<section class="stack">${tallied && shown && input.state.show !== "heat" ? verdict(shown.position, this.shows("board") && input.state.marks === "on") : nothing}${tallied ? html`<atlas-tally .input=${input}>${draw}</atlas-tally>` : html`<div class="row">${draw}</div>`}${this.restoreButton()}</section>` : nothing}
      </div>
      ${this.shows("chart") ? html`<atlas-share-chart .input=${input}></atlas-share-chart>` : nothing}
      ${this.shows("histogram") ? html`<atlas-histogram .input=${input}></atlas-histogram>` : nothing}
      ${this.shows("filling") ? html`<atlas-filling-chart .input=${input}></atlas-filling-chart>` : nothing}
      ${this.shows("table") ? this.foldedTable() : nothing}
      ${this.shows("lattice") && this.latticeAsked ? html`<atlas-lattice .input=${input}></atlas-lattice>` : nothing}`;
  }
}

define("atlas-count-view", CountView);
