import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { openBoard } from "../../state/boards";
import { surfaceLook } from "../../ui/surface-look";
import { View } from "../view";
import "../../board/board";
import type { Marks } from "../../board/marks";
import type { Layer } from "../../board/painter";
import "../../solid/solid";
import { refusalCode } from "../../jobs/job";
import { choice, choiceStyles } from "../../ui/choice";
import { define } from "../../ui/define";
import { failure, jobStatus, jobStyles, notice } from "../../ui/job-status";
import { once } from "../../ui/once";
import { baseStyles } from "../../ui/styles";
import { Answers } from "./answers";
import { bestKnown } from "./best";
import { CountPanel } from "./count-panel";
import "./best-chart";
import { carParkLayers } from "./car-park";
import { basis, meter, meterStyles, type Score } from "./meter";
import { Puzzle, type Shown } from "./puzzle";
import { SearchPanel } from "./search-panel";
import { notesOf, solidMarks, stoneLayers } from "./stone-picture";
import { layoutStyles } from "./styles";
import { answerVerdict, carTerms, goTerms, verdictOf } from "./words";

interface Overlays {
  layers: Layer[];
  marks: Marks;
  notes: Map<number, string>;
}

/** Every surface has a puzzle of this size. */
const usualSide = 19;

const pictures = { stones: "Stones", cars: "Car park", "3d": "3D" };

const goRules = html`Stones that touch along a line form a <em>group</em>. Each empty point beside it is a <em>liberty</em>. Build one group with as many as you can.`;
const carRules = html`Lay one connected <em>lane</em>, and a <em>car</em> parks on each square beside it. The rest is wasted, and goes to grass. Park as many as you can.`;
const carCredit = html`It is the same puzzle: stones are lanes and liberties are cars. Dmitry Kamenetsky noticed, in <a href="https://oeis.org/A320666">OEIS A320666</a>, that on a square the most liberties also seem to be the most cars that can each reach a single exit.`;

/** The Liberties view. Its panels are `intro`, `board`, `score`, `controls`, `best` and `chart`. */
export default class LibertiesView extends View {
  static override properties: PropertyDeclarations = { flatOnly: { state: true } };
  /** Why the 3D board cannot draw, once it has found that it cannot. */
  declare private flatOnly: string | undefined;

  private readonly puzzle = new Puzzle(this, (group) => this.change({ group }, true));
  private readonly search = new SearchPanel(this);
  private readonly counter = new CountPanel(this, this.newWork());
  private readonly answers = new Answers(this);
  private overlays: Overlays | undefined;

  static override styles = [baseStyles, choiceStyles, jobStyles, meterStyles, layoutStyles];

  private get cars(): boolean {
    return this.input.state.picture === "cars";
  }

  private get revealing(): boolean {
    return this.input.state.reveal === "on";
  }

  private get puzzling(): boolean {
    return ["intro", "board", "score", "controls", "best"].some((panel) => this.shows(panel));
  }

  protected override willUpdate(): void {
    const { engine, board, state } = this.input;
    if (!this.puzzling) return;
    const { best } = this.search;
    const answer = this.revealing && best ? this.answers.current(board, best) : undefined;
    if (this.differs("stones", board, state.group, answer?.arrangement))
      this.puzzle.show(engine, board, state.group, answer);
    // Second, so that the board does not wait behind the search's forecasts.
    this.search.update(this.revealing);
    this.counter.update((this.revealing || this.shows("best")) && best !== undefined && !this.search.busy);
    const shown = this.puzzle.job.value;
    this.tell("position", shown?.standing.position, shown?.board);
    this.tell("liberties", this.search.best);
    this.tellProblem(this.puzzle.job.error);
    if (this.differs("overlays", shown, this.cars)) this.overlays = shown && this.overlaysOf(shown);
  }

  private overlaysOf({ standing, revealed }: Shown): Overlays {
    return {
      layers: this.cars ? carParkLayers(standing) : stoneLayers(standing, !revealed),
      marks: solidMarks(standing),
      notes: notesOf(standing, this.cars),
    };
  }

  private paint({ detail }: CustomEvent<number | number[]>): void {
    if (!this.revealing) this.puzzle.paint(typeof detail === "number" ? [detail] : detail);
  }

  private press(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    if (!this.revealing) this.puzzle.undo();
  }

  private problem(error: Error): TemplateResult {
    const { board } = this.input;
    const code = refusalCode(error);
    if (!code) return failure("The engine could not do this.", error, () => this.puzzle.job.retry());
    const smaller = { ...board, width: Math.min(board.width, usualSide), height: Math.min(board.height, usualSide) };
    const [title, remedy, patch] =
      code === "too-large"
        ? ["This board is too large for the puzzle.", `Try the ${this.nameOf(smaller)}`, openBoard(smaller)]
        : ["These stones do not fit the board.", "Start afresh", { group: "" }];
    return notice(title, error.message, remedy, () => this.change(patch));
  }

  private score({ board, standing, revealed, record }: Shown): Score {
    const { best: computers, busy } = this.search;
    const best = computers && bestKnown(computers, record?.liberties.length);
    // A group that equals the player's own record is still cheered for beating the computer.
    const rival = standing.liberties.length === best?.liberties ? computers : best;
    const terms = this.cars ? carTerms : goTerms;
    const beside = { board: this.shows("board"), address: this.input.state.embed === "0" };
    return {
      whose: revealed ? "The answer" : standing.pieces.length > 1 ? "Main piece" : `Your ${terms.group}`,
      liberties: standing.liberties.length,
      verdict:
        revealed && best
          ? answerVerdict(standing, best, terms, this.answers.turn(board, standing.liberties.length))
          : verdictOf(standing, rival, busy, terms, beside),
      best,
      terms,
    };
  }

  private figure({ board, layout, standing, revealed }: Shown, { layers, marks, notes }: Overlays): TemplateResult {
    const { engine, state } = this.input;
    const wantsSolid = state.picture === "3d";
    const label = `${revealed ? "The answer" : "Your puzzle"} on the ${this.nameOf(board)}`;
    const picture =
      wantsSolid && !this.flatOnly
        ? html`<atlas-solid
            label="${label}, in 3D"
            .engine=${engine}
            .board=${board}
            .position=${standing.position}
            .marks=${marks}
            .bend=${state.bend / 100}
            .camera=${state.camera}
            @camera-change=${this.keepCamera}
            @pick=${this.paint}
            @bend-change=${({ detail }: CustomEvent<number>) => this.change({ bend: Math.round(detail * 100) }, true)}
            @unavailable=${({ detail }: CustomEvent<string>) => {
              this.flatOnly = detail;
            }}
          ></atlas-solid>`
        : html`<atlas-board paints class=${state.picture} label=${label} .layout=${layout} .position=${standing.position} .layers=${layers} .notes=${notes} @pick=${this.paint} @paint=${this.paint}></atlas-board>`;
    const how = this.cars ? "Click a square to lay or lift the lane" : "Click a point to add or remove a stone";
    const help = revealed ? "" : `${how}${wantsSolid && !this.flatOnly ? "" : ", or drag with a mouse"}.`;
    return html`<figure>
      ${picture}
      <figcaption class="note">${wantsSolid ? this.flatOnly : ""} ${help} ${surfaceLook(board.surface).caption}${this.cars ? html`<p>${carCredit}</p>` : nothing}</figcaption>
    </figure>`;
  }

  private anotherButton({ board, standing, revealed }: Shown): TemplateResult {
    const { answers } = this;
    const shown = { arrangement: standing.position.stones, liberties: standing.liberties.length };
    // The player's own record may be the answer, and the engine varies only a group that touches every point.
    const able = revealed && standing.wasted.length === 0 && this.search.best?.bestGroups !== "1";
    return html`<button class="another" aria-disabled=${!able} aria-busy=${answers.job.status === "running"} @click=${() => able && answers.next(this.input.engine, board, shown)}>Another answer</button>`;
  }

  private controls(shown: Shown): TemplateResult {
    const { puzzle, revealing } = this;
    const edit = (name: string, able: boolean, act: () => void): TemplateResult =>
      html`<button aria-disabled=${!able} @click=${act}>${name}</button>`;
    const edits = html`${edit("Undo", puzzle.canUndo, () => puzzle.undo())} ${edit("Clear", shown.standing.pieces.length > 0, () => puzzle.clear())}`;
    return html`<div class="controls row">
      <div class="actions row">
        ${revealing ? this.anotherButton(shown) : edits}
        <button class=${revealing ? "primary" : ""} @click=${once(() => this.change({ reveal: revealing ? "off" : "on" }))}>${revealing ? "Back to my try" : "Show an answer"}</button>
      </div>
      ${this.shows("board") ? choice("Picture", pictures, this.input.state.picture, (picture) => this.change({ picture })) : nothing}
      ${revealing && this.answers.job.error ? jobStatus(this.answers.job, "Finding another answer") : nothing}
    </div>`;
  }

  private intro(): TemplateResult {
    return html`<div class="intro stack">
      <h2>${this.cars ? "How many cars can you park" : "How many liberties can one group have"} on the ${this.nameOf()}?</h2>
      <p>${this.cars ? carRules : goRules}</p>
    </div>`;
  }

  private parts(shown: Shown, overlays: Overlays): TemplateResult {
    const score = this.score(shown);
    const { best, verdict } = score;
    const only = (panel: string, draw: () => TemplateResult): TemplateResult | typeof nothing =>
      this.shows(panel) ? draw() : nothing;
    const beside = this.shows("board") && ["intro", "score", "controls", "best"].some((panel) => this.shows(panel));
    // Without the score, the eye sees a split but not how far off the best is, and a lesson asks just that.
    const headline = this.shows("score") || verdict.mood === "split" ? verdict.headline : "";
    const news = `${score.whose}: ${score.terms.count(score.liberties)}. ${headline}`;
    const { embed, present } = this.input.state;
    return html`<div class="parts ${beside ? "beside" : ""} ${embed === "0" && present === "off" ? "site" : ""} ${shown.layout.sheets > 1 && this.input.state.picture !== "3d" ? "wide" : ""}">
        ${only("intro", () => this.intro())}
        ${only("board", () => this.figure(shown, overlays))}
        ${only("score", () => meter(score))}
        ${only("controls", () => this.controls(shown))}
        ${this.shows("best") ? this.search.render(best, this.counter.render()) : best ? only("score", () => basis(best)) : nothing}
      </div>
      <p class="unseen" role="status">${keyed(shown, html`<span>${news}</span>`)}</p>`;
  }

  protected override render(): TemplateResult {
    const { overlays } = this;
    const { value: shown, error } = this.puzzle.job;
    return html`<div class="puzzle ${this.input.state.present === "on" ? "presenting" : ""}" tabindex="-1" ?hidden=${!this.puzzling} @keydown=${this.press}>
        ${error ? this.problem(error) : shown && overlays ? this.parts(shown, overlays) : html`<div class="placeholder"></div>`}
      </div>
      ${this.shows("chart") ? html`<atlas-best-chart .input=${this.input}></atlas-best-chart>` : nothing}`;
  }
}

define("atlas-liberties-view", LibertiesView);
