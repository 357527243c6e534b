import { css, html, nothing, type TemplateResult } from "lit";
import { Job } from "../../jobs/job";
import { offers } from "../../state/controls";
import { firstPanel } from "../../state/figures";
import { choiceStyles } from "../../ui/choice";
import { define } from "../../ui/define";
import { formatInteger, sentence } from "../../ui/format";
import { jobStatus, jobStyles, notice } from "../../ui/job-status";
import { baseStyles } from "../../ui/styles";
import "../board-picker";
import { Fold } from "../fold";
import "../graph/count";
import { editorStyles, GraphEditor, longestShown } from "../graph/editor";
import { shareOf } from "../graph/share";
import { View } from "../view";
import "./best-group";
import "./board";
import "./chart";
import "./classes";
import "./compare";
import { chosenTiling } from "../../state/tiling";
import { type Drawing, drawLattice, drawOwn } from "./drawing";
import { rubbedOn } from "./rubbed";

/** The Lattices view. Its panels are listed in `state/figures.ts`. */
export default class LatticesView extends View {
  private readonly drawing = new Job<Drawing>(this);
  private readonly fold = new Fold(this, "Find its best group, and count it up to symmetry");
  private readonly editor = new GraphEditor(this, ["dodecahedron", "cube", "wheel"], {
    tiling: "own",
    placed: "",
    nth: 1,
  });

  static override styles = [
    baseStyles,
    choiceStyles,
    jobStyles,
    editorStyles,
    css`
      article { outline: 0; }
      .top { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.9em 3em; align-items: start; }
      .drawn { width: 100%; max-width: 32em; margin-inline: auto; }
      .undrawn { display: grid; place-content: center; aspect-ratio: 3 / 2; padding: 1em; border-radius: 6px; background: var(--sunken); text-align: center; }
      .several { justify-content: center; }
      .editor legend { position: absolute; clip-path: inset(50%); }
      .top > * ~ .count { padding-top: 0.7em; border-top: 1px solid var(--rule); }
      article > :not([hidden]) ~ * { margin-top: 1em; padding-top: 1.4em; border-top: 1px solid var(--rule); }
      article > :not([hidden]) ~ .fold { padding-top: 0; }
      article > .fold:not([open]) ~ * { margin-top: 0; }
      summary { padding: 0.7em 0; font-weight: 500; color: var(--accent); cursor: pointer; }
      .more { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 20em), 1fr)); gap: 1.4em 3em; }
      @container (width >= 820px) {
        .top.split { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); grid-template-rows: repeat(var(--beside), auto) 1fr; row-gap: 0; }
        .split > * { grid-column: 2; margin-bottom: 0.7em; }
        .split > .drawn { grid-area: 1 / 1 / -1 / 2; max-width: none; }
        .split > .drawn:first-child + .count { padding-top: 0; border: 0; }
        /* The verdict and the controls stay on the screen with the board. */
        .split.site atlas-lattice-board { --tallest-board: max(17em, 100dvh - 12.5em); }
      }
    `,
  ];

  override get subject(): string | undefined {
    const first = firstPanel(this.input.state);
    if (first === "chart") return undefined;
    return `Legal positions on ${this.drawing.value?.name ?? "a lattice"}`;
  }

  private get isOwn(): boolean {
    return chosenTiling(this.input.state) === "own";
  }

  protected override willUpdate(): void {
    const { engine, board, state } = this.input;
    const { editor, drawing } = this;
    const lattice = chosenTiling(state);
    editor.follow();
    const { list } = editor;
    if (!this.differs("drawing", lattice, ...(lattice === "own" ? [list, state.nth] : [board, state.rubbed]))) return;
    // The old picture stays while another lattice, or another graph of the same text, is on its way.
    const keep = !this.differs("text", lattice === "own" && list);
    if (lattice !== "own") {
      const request = { lattice, width: board.width, height: board.height, without: rubbedOn(state.rubbed, board) };
      drawing.start(() => drawLattice(engine, request), { keep });
    } else if (list.length > longestShown) drawing.reset();
    else drawing.start(({ signal }) => drawOwn(engine, list, state.nth, signal), { keep });
  }

  private stepper(graphs: number): TemplateResult {
    const { nth } = this.input.state;
    const step = (label: string, to: number): TemplateResult =>
      html`<button @click=${() => this.change({ nth: ((to + graphs - 1) % graphs) + 1, placed: "" })}>${label}</button>`;
    return html`<div class="several row">
      ${step("Previous", nth - 1)}<span class="note" role="status">Graph ${formatInteger(nth)} of ${formatInteger(graphs)}</span>${step("Next", nth + 1)}
    </div>`;
  }

  private picture(): TemplateResult | typeof nothing {
    const { input, drawing, isOwn } = this;
    const { value, error, status } = drawing;
    if (value)
      return html`${value.graphs > 1 ? this.stepper(value.graphs) : nothing}<atlas-lattice-board .input=${input} .drawing=${value}></atlas-lattice-board>`;
    if (status === "failed") return jobStatus(drawing, "Drawing");
    if (error && !isOwn)
      return notice("This lattice cannot be built.", error.message, "Put all points back", () =>
        this.change({ rubbed: "" }),
      );
    if (error && input.state.nth > 1)
      return notice("This graph cannot be drawn.", error.message, "Show the first graph", () =>
        this.change({ nth: 1 }),
      );
    // The count says what is wrong with a list.
    const explained = this.shows("count") && (error as { code?: string } | undefined)?.code === "bad-input";
    const words = error
      ? explained
        ? "Nothing to draw yet"
        : error.message
      : status === "idle"
        ? "This list is too long to draw"
        : "";
    return html`<p class="undrawn note">${words && sentence(words)}</p>`;
  }

  /** The text of the graph that shows, once it is known whether the reader's holds several. Their own carries its warnings. */
  private get graph(): string | undefined {
    const { value, status } = this.drawing;
    return this.isOwn && status !== "running" && (value?.graphs ?? 1) === 1 ? this.editor.list : value?.graph;
  }

  private count(): TemplateResult | typeof nothing {
    const { input, editor, graph } = this;
    const { value } = this.drawing;
    if (graph === undefined) return nothing;
    const whole = value?.whole === value?.graph ? undefined : value?.whole;
    const edited = this.isOwn ? editor.edited : undefined;
    return html`<div class="count stack">
      ${this.shows("compare") || this.isOwn || !value ? nothing : html`<p class="label">On ${value.name}</p>`}
      <atlas-graph-count .input=${input} .graph=${graph} .whole=${whole} .edited=${edited}></atlas-graph-count>
      ${(value?.graphs ?? 1) > 1 ? html`<atlas-graph-count .input=${input} .graph=${editor.list} .edited=${edited}></atlas-graph-count>` : nothing}
    </div>`;
  }

  private more(): TemplateResult | typeof nothing {
    const { input, graph } = this;
    const { value: drawing } = this.drawing;
    // A text that is too large to draw is known to be one sound graph once it has a share.
    if (graph === undefined || !(drawing || shareOf(this.work, graph))) return nothing;
    const content = (): TemplateResult => html`<div class="more">
      <atlas-best-group .input=${input} .graph=${graph} .drawing=${drawing}></atlas-best-group>
      <atlas-graph-classes .input=${input} .graph=${graph}></atlas-graph-classes>
    </div>`;
    return this.fold.around(content, input.state.at === "more");
  }

  private editing(): TemplateResult {
    return html`<div class="stack own">
      <p class="prose note">Name two neighbours on each line, or paste graph6, DIMACS or DOT.</p>
      ${this.editor.render(4)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { input } = this;
    const { embed, present } = input.state;
    const [compare, board, count] = ["compare", "board", "count"].map((panel) => this.shows(panel));
    const editor = this.isOwn && this.shows("editor");
    const beside = [compare, editor, count].filter(Boolean).length;
    const sized = !compare && !this.isOwn && offers(input.state, "size") && (board || count);
    return html`<article tabindex="-1">
      ${sized ? html`<atlas-board-picker size-only .input=${input}></atlas-board-picker>` : nothing}
      <div class="top ${board && beside > 0 ? "split" : ""} ${embed === "0" && present === "off" ? "site" : ""}" style="--beside: ${beside}" ?hidden=${!board && beside === 0}>
        ${compare ? html`<atlas-lattice-compare .input=${input}></atlas-lattice-compare>` : nothing}
        ${editor ? this.editing() : nothing}
        ${board ? html`<div class="drawn stack">${this.picture()}</div>` : nothing}
        ${count ? this.count() : nothing}
      </div>
      ${this.shows("more") ? this.more() : nothing}
      ${this.shows("chart") ? html`<atlas-lattice-chart .input=${input}></atlas-lattice-chart>` : nothing}
    </article>`;
  }
}

define("atlas-lattices-view", LatticesView);
