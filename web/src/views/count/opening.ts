import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { BoardReply, BoardRequest, JudgeReply } from "../../engine/index";
import { Job } from "../../jobs/job";
import { want } from "../../jobs/want";
import type { Solid } from "../../solid/solid";
import { Attention } from "../../ui/attention";
import { define } from "../../ui/define";
import { formatShare, formatSize, plural, sentence } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { withLinks } from "../../ui/oeis";
import { type Provenance, provenanceText } from "../../ui/provenance";
import { baseStyles } from "../../ui/styles";
import { View } from "../view";
import { afterCount } from "./after-count";
import "../../board/picture";
import "../../solid/solid";
import { libertyMarks } from "../../board/marks";
import { stonesWithoutLiberty } from "../../board/stone-layers";

const flatBoard: BoardRequest = { surface: "disk", width: 19, height: 19 };
const gluedBoard: BoardRequest = { ...flatBoard, surface: "torus" };
/** The example's groups without a liberty. With this seed they all end on the near side of the doughnut. */
const example = { groups: 3, seed: 340 };
/** In milliseconds: how long the 3D board gives way to the chart, once the exact count is there. */
const chartsHeadStart = 450;

interface Side {
  layout: BoardReply;
  position: JudgeReply;
}

interface Share {
  share: number;
  source: Provenance;
}

const figureOf = ({ share }: Share): string => formatShare(share, 2);

/** The point of the atlas at a glance: two shares, and one arrangement that gluing makes legal. */
export class Opening extends View {
  static override properties: PropertyDeclarations = { drawn: { state: true }, flatOnly: { state: true } };
  /** Whether the 3D board has taken the place of the flat picture under it. */
  declare private drawn: boolean | undefined;
  declare private flatOnly: boolean | undefined;

  private readonly sides = new Job<Record<"flat" | "glued", Side>>(this);
  private readonly flatShare = new Job<Share>(this);
  private readonly gluedShare = new Job<Share>(this);
  /** Is done when the 3D board may start, which loads three.js. */
  private readonly solidsTurn = new Job<void>(this);
  private readonly attention = new Attention(this, () => this.input.eager);

  static override styles = [
    baseStyles,
    jobStyles,
    css`
      section { display: grid; gap: 0.85em; }
      h2 { text-align: center; font-size: 1.45em; }
      :host([no-text]) h2 { display: none; }
      .sides { display: grid; grid-template: repeat(3, auto) / repeat(2, minmax(0, 1fr)); grid-auto-flow: column; gap: 0 0.9em; text-align: center; }
      .side { display: contents; }
      .share { line-height: 1.25; }
      .share strong { display: block; height: 1.05em; font-size: 2.9em; font-weight: 600; line-height: 1; letter-spacing: -0.02em; }
      .share span { display: block; }
      .picture { position: relative; width: 100%; max-width: 17em; margin: 0.7em auto 0.9em; aspect-ratio: 1; }
      .picture > * { position: absolute; inset: 0; }
      .picture > atlas-solid { --bend-display: none; inset: 50% -5% auto; translate: 0 -50%; }
      atlas-board-picture { transition: opacity 0.2s; }
      .drawn .glued atlas-board-picture { opacity: 0; }
      .why { font: 400 var(--small) / 1.4 var(--sans); }
      .why strong { display: block; color: var(--alert); }
      .glued strong { color: var(--accent); }
      .sources { min-height: 1.5em; text-align: center; --small: calc(var(--text-size) * 0.7); }
      .sources span { display: inline-block; margin-inline: 0.3em; }
      .why span { display: block; visibility: hidden; }
      .why button { padding: 0; }
      .drawn .why span { visibility: inherit; }
      @container (width < 640px) {
        h2 { font-size: 1.2em; }
        .share { font-size: 0.9em; }
      }
      @container (width >= 820px) {
        .sides { grid-template-rows: none; grid-auto-flow: row; gap: 2em; }
        .side { display: grid; grid-template: 1fr 1fr / minmax(0, 1fr) minmax(0, 1.4fr); column-gap: 1.8em; text-align: right; }
        .side.glued { grid-template-columns: minmax(0, 1.4fr) minmax(0, 1fr); text-align: left; }
        .share { grid-row: 1; align-self: end; margin-bottom: -0.6em; }
        .share strong { font-size: 3.9em; }
        .why { grid-row: 2; margin-top: 2.2em; }
        .picture { grid-area: 1 / 2 / 3 / 3; margin: 0 auto; max-width: 16em; }
        .glued .picture { grid-column: 1; }
        .picture > atlas-solid { inset-inline: -9%; }
      }
    `,
  ];

  protected override willUpdate(): void {
    const { engine } = this.input;
    if (!this.differs("engine", engine)) return;
    this.sides.start(async () => {
      const [flatLayout, gluedLayout, { flat, glued }] = await Promise.all([
        engine.board(flatBoard),
        engine.board(gluedBoard),
        engine.savedByGluing({ ...gluedBoard, ...example }),
      ]);
      return { flat: { layout: flatLayout, position: flat }, glued: { layout: gluedLayout, position: glued } };
    });
    this.flatShare.start(async () => {
      const [known] = (await engine.known(flatBoard)).boards;
      if (!known) throw new Error(`the count of the ${this.nameOf(flatBoard)} is not known`);
      return {
        share: known.share,
        source: known.published ? { kind: "published", by: known.source } : { kind: "recorded" },
      };
    });
    this.gluedShare.start(async () => {
      const { share, relativeError } = await engine.extrapolate(gluedBoard);
      return { share, source: { kind: "extrapolated", relativeError } };
    });
    this.solidsTurn.start(async ({ signal }) => {
      await this.attention.wait(signal);
      await afterCount(this.input);
      await new Promise((resolve) => setTimeout(resolve, chartsHeadStart));
    });
  }

  /** The board folds by itself only on a first visit. */
  private get seenBefore(): boolean {
    return this.input.jobs.results.get(want("count", this.input.board))?.earlier === true;
  }

  private foldAgain(): void {
    this.renderRoot.querySelector<Solid>("atlas-solid")?.fold();
  }

  private flatPicture({ layout, position }: Side, flat: JudgeReply, label: string): TemplateResult {
    const marks = libertyMarks(stonesWithoutLiberty(flat), stonesWithoutLiberty(position));
    return html`<atlas-board-picture .layout=${layout} .position=${position} .marks=${marks} label=${label}></atlas-board-picture>`;
  }

  /** Until the 3D board is ready, the flat sheet that it starts from holds its place. */
  private gluedPicture({ flat, glued }: Record<"flat" | "glued", Side>): TemplateResult {
    const label = "The same stones on a doughnut, with none crossed out";
    if (this.flatOnly)
      return this.flatPicture(glued, flat.position, "The same stones, with opposite sides glued and none crossed out");
    return html`${this.flatPicture(flat, flat.position, this.solidsTurn.status === "done" ? "" : label)}
      ${
        this.solidsTurn.status === "done"
          ? html`<atlas-solid folds forwards coarse ?closed=${this.seenBefore} .engine=${this.input.engine} .board=${gluedBoard} .position=${glued.position} label=${label}
              @drawn=${() => (this.drawn = true)} @unavailable=${() => (this.flatOnly = true)}></atlas-solid>`
          : nothing
      }`;
  }

  private side(name: string, share: Share | undefined, where: unknown, picture: unknown, why: unknown): TemplateResult {
    return html`<div class="side ${name}">
      <p class="share"><strong>${share ? figureOf(share) : nothing}</strong> ${where}</p>
      <div class="picture">${picture}</div>
      <p class="why">${why}</p>
    </div>`;
  }

  private source({ value, error }: Job<Share>): TemplateResult | string {
    if (!value) return error ? sentence(error.message) : "";
    return html`<span data-provenance=${value.source.kind}>${figureOf(value)}: ${withLinks(provenanceText(value.source))}.</span>`;
  }

  protected override render(): TemplateResult {
    const { value: sides, error } = this.sides;
    const groups = plural(example.groups, "group");
    const flat = this.side(
      "flat",
      this.flatShare.value,
      html`legal on the ordinary <span>${formatSize(flatBoard)} board</span>`,
      sides && this.flatPicture(sides.flat, sides.flat.position, `Random stones, with ${groups} crossed out`),
      html`<strong>This one is not.</strong> ${groups} at the edge touch no empty point.`,
    );
    const glued = this.side(
      "glued",
      this.gluedShare.value,
      html`legal once it is glued <span>into a doughnut</span>`,
      sides && this.gluedPicture(sides),
      html`<strong>Glued, it is.</strong> The same stones find one across the seams.
        <span><button class="quiet" @click=${this.foldAgain}>Fold again</button></span>`,
    );
    return html`<section class=${this.drawn && !this.flatOnly ? "drawn" : ""} aria-labelledby="question">
      <h2 id="question">Scatter Go stones at random. How often is that legal?</h2>
      <div class="sides">${flat}${glued}</div>
      ${error ? jobStatus(this.sides, "Setting out the stones") : nothing}
      <p class="sources note">
        <span>The stones were picked to show why.</span> ${this.source(this.flatShare)} ${this.source(this.gluedShare)}
      </p>
    </section>`;
  }
}

define("atlas-opening", Opening);
