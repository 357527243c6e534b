import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import "../../board/board";
import { nextStone, stoneAt, withStone } from "../../board/stones";
import { Job } from "../../jobs/job";
import type { State } from "../../state/params";
import { choice, choiceStyles } from "../../ui/choice";
import { define } from "../../ui/define";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { baseStyles } from "../../ui/styles";
import { verdict, verdictStyles } from "../verdict";
import { View } from "../view";
import { type Arrangement, arrange, type Drawing, stonesFit } from "./drawing";
import { rubbedOn, toggled, withoutLast } from "./rubbed";

type Edits = Pick<State, "placed" | "rubbed" | "seed">;

const editsOf = ({ placed, rubbed, seed }: Edits): Edits => ({ placed, rubbed, seed });

/** A drawn graph, with stones to change and, on a lattice, points to rub out. */
export class LatticeBoard extends View {
  static override properties: PropertyDeclarations = { drawing: { attribute: false } };
  declare drawing: Drawing;

  private readonly arrangement = new Job<Arrangement>(this);
  /** What Undo returns to. A figure has no Back. */
  private history: Edits[] = [];
  /** The edits that its own last change led to. After any other, such as Back, the history no longer applies. */
  private expected = "";

  static override styles = [
    baseStyles,
    choiceStyles,
    jobStyles,
    verdictStyles,
    css`
      atlas-board { margin-bottom: 0.4em; }
      .verdict { min-height: 0; }
      .verdict strong { display: inline; }
      legend { position: absolute; clip-path: inset(50%); }
      fieldset { margin-right: auto; }
      @container (width < 520px) {
        .verdict { min-height: 3.1em; }
        .choice label { padding-inline: 0.7em; }
        .row > button:not(.quiet) { padding-inline: 0.7em; }
        .row > .quiet { order: 1; }
      }
    `,
  ];

  private get isLattice(): boolean {
    return !this.drawing.layout.graph?.names;
  }

  protected override willUpdate(): void {
    const { drawing } = this;
    const { engine, state, board } = this.input;
    const edits = JSON.stringify(editsOf(state));
    if (this.differs("edits", edits) && edits !== this.expected) this.history = [];
    if (this.differs("points", this.isLattice ? board : drawing.whole)) this.history = [];
    this.tellProblem(this.arrangement.error);
    if (this.differs("arrangement", drawing, state.placed, state.seed))
      this.arrangement.start(() => arrange(engine, drawing, state.placed, state.seed), { keep: true });
  }

  private apply(patch: Partial<Edits>, minor: boolean): void {
    this.expected = JSON.stringify(editsOf({ ...this.input.state, ...patch }));
    this.change(patch, minor);
  }

  private edit(patch: Partial<Edits>, minor: boolean): void {
    this.history.push(editsOf(this.input.state));
    this.apply(patch, minor);
  }

  private pick({ detail: point }: CustomEvent<number>): void {
    const { state, board } = this.input;
    const shown = this.arrangement.value;
    const cell = shown?.drawing.layout.points[point];
    if (!shown || !cell) return;
    const { numbers, layout } = shown.drawing;
    if (this.isLattice && (state.click === "rub" || point >= (layout.graph?.present ?? 0))) {
      const rubbed = toggled(state.rubbed, cell);
      // The last point stays.
      if (rubbedOn(rubbed, board).length < numbers.length) this.edit({ rubbed }, false);
      return;
    }
    // The state is ahead of the picture when clicks come faster than verdicts.
    const stones = stonesFit(shown.drawing, state.placed) ? state.placed : shown.stones;
    const number = numbers[point] ?? 0;
    this.edit({ placed: withStone(stones, number, nextStone[stoneAt(stones, number)]) }, true);
  }

  private shuffle(): void {
    const { seed, placed } = this.input.state;
    this.edit({ seed: (seed + 1) % 2 ** 32, placed: "" }, placed === "");
  }

  private get isRubbed(): boolean {
    return this.isLattice && rubbedOn(this.input.state.rubbed, this.input.board).length > 0;
  }

  /** After a reload or Back, only the order of rubbing is known. */
  private undo(): void {
    const { state, board } = this.input;
    const before = this.history.pop() ?? (this.isRubbed && { rubbed: withoutLast(state.rubbed, board) });
    if (before) this.apply(before, before.rubbed === state.rubbed);
  }

  private controls(): TemplateResult {
    const { isRubbed } = this;
    const { state } = this.input;
    const clicks = { stone: "Stones", rub: "Rub out" };
    return html`<div class="options row">
      ${this.isLattice ? choice("What a click does", clicks, state.click, (click) => this.change({ click }, true)) : nothing}
      ${isRubbed ? html`<button class="quiet" @click=${() => this.edit({ rubbed: "" }, false)}>Put all points back</button>` : nothing}
      <button @click=${this.shuffle}>Shuffle</button>
      <button aria-disabled=${this.history.length === 0 && !isRubbed} @click=${this.undo}>Undo</button>
    </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { value, error } = this.arrangement;
    const { placed } = this.input.state;
    if (!value) return error ? jobStatus(this.arrangement, "Setting out the stones") : nothing;
    const { drawing, position } = value;
    const misfit = placed !== "" && !stonesFit(this.drawing, placed);
    return html`<figure class="stack">
      <atlas-board label="Stones on ${drawing.name}" .layout=${drawing.layout} .position=${position} .notes=${drawing.notes} @pick=${this.pick}></atlas-board>
      ${this.controls()}
      ${verdict(position, true)}
      ${misfit ? html`<p class="note">The stones that were set by hand are for ${placed.length} points, so these are random.</p>` : nothing}
    </figure>`;
  }
}

define("atlas-lattice-board", LatticeBoard);
