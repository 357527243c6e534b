import { css, html, nothing, type TemplateResult } from "lit";
import { choiceStyles } from "../../ui/choice";
import { define } from "../../ui/define";
import { jobStyles } from "../../ui/job-status";
import { baseStyles } from "../../ui/styles";
import "../graph/count";
import { editorStyles, GraphEditor } from "../graph/editor";
import { View } from "../view";

/** Counts a graph that the reader types or opens. Links and figures may name it here; the Lattices view draws it too. */
export class Lattice extends View {
  private readonly editor = new GraphEditor(this, ["honeycomb", "squares", "triangles", "cube"]);

  static override styles = [
    baseStyles,
    choiceStyles,
    jobStyles,
    editorStyles,
    css`
      .columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.2em 3em; margin-top: 0.6em; }
      @container (width >= 820px) {
        .columns { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); }
      }
    `,
  ];

  protected override willUpdate(): void {
    this.editor.follow();
  }

  private draw(): void {
    this.change({ view: "lattices", tiling: "own", placed: "", nth: 1, panels: "" });
  }

  protected override render(): TemplateResult {
    const { editor, input } = this;
    return html`<div class="stack">
      <h2>Try your own lattice</h2>
      <p class="prose">
        The rules need only points and their neighbours. Name two neighbours on each line, and see what more or fewer of them do to the share.
        The first three examples all have 16 points. You can also paste a graph from Python or Mathematica, or as graph6, DIMACS or DOT.
      </p>
      <div class="columns">
        ${editor.render(7)}
        <div class="stack">
          <atlas-graph-count .input=${input} .graph=${editor.list} .edited=${editor.edited}></atlas-graph-count>
          ${input.state.embed === "0" ? html`<p><button @click=${this.draw}>See it drawn</button></p>` : nothing}
        </div>
      </div>
    </div>`;
  }
}

define("atlas-lattice", Lattice);
