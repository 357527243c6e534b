import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { JudgeReply } from "../../engine/index";
import { Job } from "../../jobs/job";
import type { Change, State } from "../../state/params";
import { define } from "../../ui/define";
import { plural } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { baseStyles } from "../../ui/styles";
import { standingOf } from "../liberties/standing";
import { View } from "../view";
import type { Scene } from "./course/lesson";
import { editsOf, keepEdits } from "./scene-edits";
import { positionOf, type Staged, stage } from "./staging";

interface Shown extends Staged {
  scene: Scene;
  panes: { panel: string; view: View }[];
}

/** The parts of the state that hold stones. */
const stoneParams = ["stones", "seed", "game", "group"] as const;

function reading(position: JudgeReply, { view, picture }: State): string {
  if (view === "count") return position.legal ? "Legal." : "Not legal.";
  const { pieces, liberties } = standingOf(position);
  const total = picture === "cars" ? plural(liberties.length, "car") : plural(liberties.length, "liberty", "liberties");
  return pieces.length > 1 ? `${pieces.length} pieces: join them up.` : `${total}.`;
}

/** Panels of another view, with a state of their own: what is done to them stays out of the address. */
export class LessonScene extends View {
  static override properties: PropertyDeclarations = {
    figure: { attribute: false },
    edits: { state: true },
    flatOnly: { state: true },
    comparing: { state: true },
  };
  declare figure: Scene;
  declare private edits: Partial<State>;
  declare private flatOnly: boolean | undefined;
  /** Whether the reader's group stands in for a puzzle's answer. */
  declare private comparing: boolean;

  private readonly shown = new Job<Shown>(this);
  private readonly reading = new Job<string>(this);

  static override styles = [
    baseStyles,
    jobStyles,
    css`
      :host { container-type: inline-size; --tallest-board: initial; }
      .panes { display: grid; gap: 1em; align-items: center; justify-content: center; grid-template-columns: minmax(0, 1fr); margin-inline: auto; }
      .panes:not(.one) { max-width: calc(var(--room) * 1.3); }
      .panes > div { container-type: inline-size; }
      /* What is under a board has the rest of the room. */
      .one { max-width: calc((var(--room) - var(--under)) * var(--aspect)); }
      .caption { justify-content: center; gap: 0 0.5em; min-height: 1.9em; margin-top: 0.9em; text-align: center; }
      .caption strong { color: var(--ink); }
      @container (width >= 400px) {
        .panes { grid-template-columns: var(--columns); }
      }
    `,
  ];

  protected override willUpdate(): void {
    const { figure: scene, input } = this;
    if (this.differs("scene", scene)) {
      this.shown.start(async ({ signal }) => {
        const staged = await stage(input.engine, scene);
        const panes = await Promise.all(
          Object.keys(scene.panes).map(async (panel) => ({ panel, view: await input.createView(staged.state.view) })),
        );
        signal.throwIfAborted();
        this.edits = editsOf(input.jobs, scene);
        this.comparing = false;
        return { ...staged, scene, panes };
      });
    }
    const shown = this.shown.value;
    if (!shown || !this.differs("state", shown, this.edits, this.comparing)) return;
    const own: State = { ...shown.state, ...this.edits, reveal: "off" };
    const state = this.comparing ? own : { ...own, reveal: shown.state.reveal };
    for (const { panel, view } of shown.panes)
      view.input = { ...input, nested: true, board: shown.board, state: { ...state, panels: panel } };
    const reads =
      state.view === "liberties"
        ? state.reveal === "off" || this.moved(shown)
        : state.view === "count" && state.marks === "on" && state.show === "stones";
    if (!reads || "verdict" in shown.scene.panes) this.reading.reset();
    else
      this.reading.start(
        async ({ signal }) => reading(await positionOf(input.jobs.engine(signal), { ...shown, state: own }), own),
        { keep: true },
      );
  }

  private moved({ state }: Shown): boolean {
    return stoneParams.some((name) => name in this.edits && this.edits[name] !== state[name]);
  }

  private edit(edits: Partial<State>): void {
    this.edits = edits;
    keepEdits(this.input.jobs, this.figure, edits);
  }

  private receive(event: CustomEvent<Change>): void {
    event.stopPropagation();
    this.edit({ ...this.edits, ...event.detail.patch });
  }

  /** Without WebGL the 3D pane would be a second flat board. */
  private dropSolid(): void {
    this.flatOnly = true;
  }

  /** What can be done with stones that the reader has moved. */
  private offer({ state }: Shown): TemplateResult {
    if (state.reveal === "off")
      return html`<button class="quiet" @click=${() => this.edit({})}>Put the stones back</button>`;
    const swap = (): void => {
      this.comparing = !this.comparing;
    };
    return html`<button class="quiet" @click=${swap}>${this.comparing ? "Show the best" : "Show yours"}</button>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const shown = this.shown.value;
    if (!shown) return this.shown.error ? jobStatus(this.shown, "Setting out the board") : nothing;
    const { scene, layout, state } = shown;
    const panes = shown.panes.filter(({ panel }) => panel !== "solid" || !this.flatOnly);
    const hint = panes.some(({ panel }) => panel === "solid") ? " Drag the 3D board to turn it." : "";
    const { min, max } = layout;
    const sizes = {
      "--columns": panes.map(({ panel }) => `minmax(0, ${scene.panes[panel]}fr)`).join(" "),
      "--aspect": (max.x - min.x + 1.6) / (max.y - min.y + 1.6),
      "--under": state.show === "heat" ? "5.6em" : "2.4em",
    };
    const moved = this.moved(shown);
    return html`<div class="panes ${panes.length === 1 ? "one" : ""}" style=${styleMap(sizes)} @atlas-change=${this.receive} @unavailable=${this.dropSolid}>
        ${panes.map(({ view }) => html`<div>${view}</div>`)}
      </div>
      <p class="caption row note" ?hidden=${state.show === "heat"}>
        <strong role=${state.view === "count" ? "status" : nothing}>${moved && state.reveal === "on" ? "Yours: " : ""}${this.reading.value}</strong>
        ${moved ? this.offer(shown) : [scene.caption, hint]}
      </p>`;
  }
}

define("atlas-lesson-scene", LessonScene);
