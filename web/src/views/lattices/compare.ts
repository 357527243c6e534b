import { css, html, nothing, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { styleMap } from "lit/directives/style-map.js";
import type { LatticeReply } from "../../engine/index";
import { range } from "../../jobs/want";
import { offers } from "../../state/controls";
import { initialState } from "../../state/params";
import { choiceStyles } from "../../ui/choice";
import { define } from "../../ui/define";
import { formatInteger } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { baseStyles } from "../../ui/styles";
import "../board-picker";
import { chosenTiling, type Tiling } from "../../state/tiling";
import { estimateOf, type Loss, lossOf, lossWords, shareOf } from "../graph/share";
import { View } from "../view";
import { tilingNames, tilings } from "./tilings";

/** A torus of this side is large enough to stand for the endless lattice, and this many samples give two digits. */
const side = 12;
const samples = 100_000;

/** A point and its neighbours. */
function icon(neighbours: number): TemplateResult {
  const spokes = range(1, neighbours).map(
    (i) =>
      svg`<g transform="rotate(${(360 * i) / neighbours})"><path d="M0 0H9" stroke="currentColor" /><circle cx="9" r="1.9" /></g>`,
  );
  return html`<svg viewBox="-12 -12 24 24" fill="currentColor" aria-hidden="true">${spokes}<circle r="3" /></svg>`;
}

/** The four lattices, each with a bar for what a point loses on it. They are also the choice of lattice. */
export class LatticeCompare extends View {
  protected override leads = true;
  /** In the order of `tilingNames`. */
  private tori: LatticeReply[] = [];

  static override styles = [
    baseStyles,
    choiceStyles,
    jobStyles,
    css`
      h2 { font-size: 1.45em; }
      .choices { display: grid; gap: 1px; margin-inline: -0.5em; font: 400 var(--small) / 1.2 var(--sans); }
      label { position: relative; display: grid; grid-template-columns: 1.9em 6.9em 7.2em minmax(0, 1fr); align-items: center; gap: 0 0.6em; min-height: 2.5em; padding: 0 0.65em; border-radius: var(--radius); color: var(--muted); }
      label:hover { background: var(--sunken); }
      label:has(:checked) { background: var(--raised); box-shadow: inset 0 0 0 1.5px var(--accent); }
      label b { font-weight: 600; color: var(--ink); }
      label.own { grid-template-columns: 1.9em auto; padding-right: 1em; }
      label.own span { text-align: center; font-size: 1.3em; }
      .loss { display: flex; align-items: center; gap: 0.5em; color: var(--ink); font-variant-numeric: tabular-nums; }
      .bar { height: 0.9em; min-width: 1px; border-radius: 0 2px 2px 0; outline: 1px solid transparent; }
      .last { justify-content: space-between; }
      atlas-board-picker { margin: 0.2em 0.65em 0; font: 400 var(--text-size) var(--serif); --control: calc(var(--text-size) * 1.8); }
      @container (width < 420px) {
        h2 { font-size: 1.3em; }
        label { grid-template-columns: 1.7em 6.6em 6.6em minmax(0, 1fr); gap: 0 0.4em; min-height: 2.3em; padding: 0 0.5em; white-space: nowrap; }
        label.own { padding-right: 0.6em; }
        atlas-board-picker { margin-inline: 0 0.5em; }
      }
    `,
  ];

  protected override willUpdate(): void {
    this.work.want("lattices compared", async () => {
      const { engine } = this.input;
      this.tori = await Promise.all(
        tilingNames.map((lattice) => engine.lattice({ lattice, width: side, height: side, torus: true })),
      );
      this.requestUpdate();
      return { wants: this.tori.map(({ graph }) => estimateOf(graph, samples)) };
    });
  }

  private lossOn({ graph }: LatticeReply): Loss | undefined {
    const value = this.input.jobs.results.has(estimateOf(graph, samples)) ? shareOf(this.work, graph) : undefined;
    return value && lossOf(value);
  }

  private radio(tiling: Tiling | "own"): TemplateResult {
    const { state } = this.input;
    const now = chosenTiling(state);
    // The four lattices have the same points, so stones stay among them.
    const placed = tiling === "own" || now === "own" ? "" : state.placed;
    const lattice = tiling === "own" && state.lattice === initialState.lattice ? "dodecahedron" : state.lattice;
    return html`<input class="cover" type="radio" name="tiling" .checked=${live(tiling === now)} @change=${() => this.change({ tiling, placed, lattice })} />`;
  }

  private rows(): TemplateResult[] {
    const losses = this.tori.map((torus) => this.lossOn(torus));
    const most = Math.max(...losses.map((each) => each?.loss ?? 0));
    return tilingNames.map((name, i) => {
      const { title, color } = tilings[name];
      const [torus, loss] = [this.tori[i], losses[i]];
      const bar = loss && { width: `calc((100% - 3em) * ${loss.loss / most})`, background: color };
      return html`<label>
        ${this.radio(name)}
        <span style=${styleMap({ color, display: "grid" })}>${torus ? icon(torus.neighbours) : nothing}</span>
        <b>${title}</b>
        <span>${torus ? `${torus.neighbours} neighbours` : nothing}</span>
        ${loss && bar ? html`<span class="loss"><span class="bar" style=${styleMap(bar)}></span>${lossWords(loss, 2)}<span class="unseen"> lost per point</span></span>` : nothing}
      </label>`;
    });
  }

  protected override render(): TemplateResult {
    const { input } = this;
    const { job } = this.work;
    const isOwn = chosenTiling(input.state) === "own";
    return html`<div class="stack">
      <h2>The more neighbours a point has, the less the rule removes</h2>
      <p class="note" data-provenance="estimated">
        The bars show how much of the legal share each point loses, far from any rim, in ${formatInteger(samples)} random boards.
      </p>
      <div class="choices" role="group" aria-label="Lattice">
        ${this.rows()}
        <div class="last row">
          ${isOwn || this.shows("editor") ? html`<label class="own">${this.radio("own")}<span aria-hidden="true">+</span><b>Your own</b></label>` : html`<span></span>`}
          ${!isOwn && offers(input.state, "size") ? html`<atlas-board-picker size-only .input=${input}></atlas-board-picker>` : nothing}
        </div>
      </div>
      ${job.status === "running" ? nothing : jobStatus(job, "Comparing the lattices")}
    </div>`;
  }
}

define("atlas-lattice-compare", LatticeCompare);
