import { css, html, LitElement, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { clamp } from "../board/geometry";
import { libertyMarks, type Marks } from "../board/marks";
import type { BoardRequest, FoldStage, JudgeReply } from "../engine/index";
import type { QuickEngine } from "../engine/methods";
import { Job } from "../jobs/job";
import { define, emit } from "../ui/define";
import { reloadAdvice } from "../ui/job-status";
import { reducedMotion } from "../ui/motion";
import { baseStyles } from "../ui/styles";
import { Width } from "../ui/width";
import { listen, zoomStep } from "./gestures";
import { Model } from "./model";
import { type Pose, readPose, writePose } from "./pose";
import type { Stage } from "./stage";

export type { Marks } from "../board/marks";

/** The canvas's height as a share of its width. */
const aspect = 0.85;
/** How long the sheet takes to close by itself. */
const runSeconds = 5;
/** The steps between its key frames. */
const steps = 40;
/** The same for a board that `folds`. */
const brisk = { seconds: 2.2, steps: 20 };
/** In milliseconds: the pause between the frames of such a board where each keeps the processor busy. */
const softwarePause = 200;

const icons = {
  play: "M5.5 3.5v9l7-4.5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  glass: "M1.5 8s2.3-4.3 6.5-4.3S14.5 8 14.5 8s-2.3 4.3-6.5 4.3S1.5 8 1.5 8zM8 6.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 1 0 0-3",
  in: "M3.5 8h9M8 3.5v9",
  out: "M3.5 8h9",
  reset: "M3.2 9.5a5 5 0 1 0 .6-4.2M3.2 2.5v3.2h3.2",
};

/**
 * A board on its surface in three dimensions, with a slider that bends the flat sheet into it. It sends `pick`
 * and `point` as the flat board does, `bend-change` when the bend comes to rest, `camera-change` when the reader
 * has turned or zoomed it, `drawn` when it first shows a board, and `unavailable` if it cannot draw.
 */
export class Solid extends LitElement {
  static override properties = {
    engine: { attribute: false },
    board: { attribute: false },
    position: { attribute: false },
    marks: { attribute: false },
    pointed: { attribute: false },
    bend: { type: Number },
    camera: {},
    follows: {},
    folds: { type: Boolean },
    closed: { type: Boolean },
    forwards: { type: Boolean },
    coarse: { type: Boolean },
    stars: { type: Boolean },
    label: {},
    stage: { state: true },
    trouble: { state: true },
    running: { state: true },
    glassy: { state: true },
  };
  declare engine: QuickEngine | undefined;
  declare board: BoardRequest | undefined;
  declare position: JudgeReply | undefined;
  declare marks: Marks | undefined;
  /** The lit point. Set it to light one from outside. */
  declare pointed: number | undefined;
  /** From 0, the flat sheet, to 1, the closed surface, which is the default. */
  declare bend: number | undefined;
  /** How it is turned and zoomed, as in a link. */
  declare camera: string | undefined;
  /** Which last moves it turns to show while it has no `camera`: `all`, or not the one that it opens with. */
  declare follows: "all" | "later" | undefined;
  /** Whether each new board starts flat and closes by itself, with crosses on the stones that lack a liberty so far. */
  declare folds: boolean | undefined;
  /** Whether a board that folds starts closed instead, and folds only when told to. */
  declare closed: boolean | undefined;
  /** Whether the sheet curls towards the viewer, so that its seams close in sight. */
  declare forwards: boolean | undefined;
  /** Whether it has fewer faces, which suits a small picture and spares a slow device. */
  declare coarse: boolean | undefined;
  /** Whether it marks the disk's star points. */
  declare stars: boolean | undefined;
  declare label: string | undefined;
  declare private stage: Stage | undefined;
  declare private glassy: boolean | undefined;
  declare private trouble: string | undefined;
  /** The animation frame that the slider waits for while it runs by itself. */
  declare private running: number | undefined;

  private readonly width = new Width(this);
  private readonly model = new Job<Model>(this);
  private readonly frames = new Job<void>(this);
  private readonly stages = new Job<FoldStage[]>(this);
  private loaded = "";
  private shown: Model | undefined;
  /** The pose that it took by itself, which no link records. */
  private followed: Pose | undefined;
  /** The hint or last move that it last had to show. */
  private shownMove: number | undefined;
  /** The point last clicked here. A move there is in sight already, and the board stays under the pointer. */
  private picked: number | undefined;

  static override styles = [
    baseStyles,
    css`
      :host { max-width: calc(var(--tallest-board, 1e5px) / ${aspect}); margin-inline: auto; }
      .stage { position: relative; aspect-ratio: 1 / ${aspect}; }
      canvas { position: absolute; inset: 0; width: 100%; height: 100%; border-radius: var(--radius); cursor: grab; touch-action: pan-y; -webkit-tap-highlight-color: transparent; }
      /* It may close in on a move, and then the rest of the board fades out and is not cut off. */
      :host([follows="all"]) canvas:not(:focus-visible) { mask: linear-gradient(90deg, #0000, #000 4% 96%, #0000) intersect, linear-gradient(#0000, #000 4% 96%, #0000); }
      .pointing canvas { cursor: pointer; }
      .row { display: var(--bend-display, flex); justify-content: center; gap: 0.4em 0.3em; margin-top: 0.3em; }
      .bend { flex: 1 1 230px; display: flex; align-items: center; }
      .view { display: flex; gap: inherit; }
      [aria-pressed="true"], button[aria-pressed="true"]:hover { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
      label { flex: 1; min-width: 0; display: flex; align-items: center; gap: 0.6em; margin: 0 0.5em; }
      input { flex: 1; width: 0; height: 28px; margin: 0; accent-color: var(--accent); }
      .row button { flex: none; display: grid; place-items: center; width: calc(var(--control) * 0.91); min-height: calc(var(--control) * 0.91); padding: 0; border-radius: 50%; }
      svg { width: calc(var(--control) * 0.4); fill: none; stroke: currentColor; stroke-width: 1.7; stroke-linecap: round; stroke-linejoin: round; }
      .play { fill: currentColor; }
    `,
  ];

  private get bent(): number {
    return clamp(Number.isFinite(this.bend) ? Number(this.bend) : 1, 0, 1);
  }

  /** Whether it has yet to be drawn, or is still folding. */
  get unfinished(): boolean {
    if (this.trouble || this.model.error) return false;
    return !this.shown || this.running !== undefined;
  }

  /** The view as a PNG with a clear background, or null while there is none. */
  async picture(): Promise<Blob | null> {
    await this.updateComplete;
    return this.stage && this.model.value ? this.stage.picture() : null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.raiseStage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.halt();
    this.stage?.dispose();
    this.stage = undefined;
  }

  private async raiseStage(): Promise<void> {
    let trouble = `The 3D board did not download. ${reloadAdvice}`;
    try {
      const { Stage } = await import("./stage");
      if (!this.isConnected || this.stage) return;
      trouble = "The 3D board needs WebGL, which this browser does not offer.";
      this.stage = new Stage();
      this.trouble = undefined;
      listen(this.stage, {
        point: (point) => this.pointTo(point),
        pick: (point) => this.pick(point),
        moved: () => this.moved(),
        cancelled: () => this.aim(),
      });
    } catch {
      this.trouble = trouble;
      emit(this, "unavailable", trouble);
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { engine, board, position } = this;
    const wanted = engine && board && this.stage ? `${board.surface} ${board.width} ${board.height}` : this.loaded;
    if (engine && board && wanted !== this.loaded) {
      this.loaded = wanted;
      this.frames.reset();
      if (this.folds) {
        this.halt();
        this.bend = this.closed || reducedMotion() ? 1 : 0;
      }
      const bending = {
        steps: this.folds ? brisk.steps : steps,
        forwards: Boolean(this.forwards),
        coarse: Boolean(this.coarse),
      };
      this.model.start(({ signal }) => Model.load(engine, board, this.bent, bending, signal));
    }
    if (this.folds && engine && board && position && (changed.has("position") || changed.has("board")))
      this.stages.start(async () => (await engine.fold({ ...board, stones: position.stones })).stages);
    const model = this.model.value;
    const mayFetch = this.frames.status === "idle" || this.frames.status === "done" || changed.has("bend");
    if (model && !model.covers(this.bent) && mayFetch) this.fetchFrames();
  }

  /** Fetches every key frame, those round the present bend first. A board that is never bent needs only its first. */
  private fetchFrames(): void {
    const model = this.model.value;
    if (!model || this.frames.status === "running") return;
    this.frames.start(async ({ signal }) => {
      for (let more = true; more; ) {
        const waiting = !model.covers(this.bent);
        more = await model.fetchNear(this.bent, signal);
        if (waiting) this.requestUpdate();
      }
    });
  }

  protected override updated(changed: PropertyValues): void {
    const { stage, width, position, pointed } = this;
    const model = this.model.value;
    if (!stage || !model || width.pixels === 0) return;
    stage.canvas.tabIndex = 0;
    stage.canvas.role = "img";
    stage.canvas.ariaLabel = `${this.label ?? "The board in 3D"}. Arrow keys turn it, and plus and minus zoom.`;
    stage.resize(width.pixels, Math.round(width.pixels * aspect), width.density);
    stage.show(model, model.frameAt(this.bent), {
      position,
      marks: this.folds ? this.foldMarks() : this.marks,
      pointed: pointed ?? undefined,
      glassy: Boolean(this.glassy),
      stars: Boolean(this.stars),
      coarse: Boolean(this.coarse),
    });
    if (model !== this.shown || this.camera) this.followed = undefined;
    if (model !== this.shown || changed.has("camera") || changed.has("stage")) this.aim();
    if (this.follows) this.follow(stage, model !== this.shown, changed.has("bend"));
    if (model === this.shown) return;
    this.shown = model;
    emit(this, "drawn", null);
    if (this.folds && this.bent === 0) queueMicrotask(() => this.running ?? this.run());
  }

  private aim(): void {
    const { stage, camera = "" } = this;
    // A camera that it has just sent is rounded, and would make the board twitch.
    if (stage && writePose(stage.pose) !== camera) stage.pose = readPose(camera);
    if (stage && this.followed) stage.pose = this.followed;
  }

  /** Turns to a hint or a new last move, and back when the board is cleared or bent. */
  private follow(stage: Stage, opening: boolean, bending: boolean): void {
    const move = this.marks?.hint ?? this.marks?.lastMove;
    const isNew = opening ? this.follows === "all" : move !== this.shownMove && move !== this.picked;
    if (move !== this.shownMove) this.picked = undefined;
    this.shownMove = move;
    if (this.camera || reducedMotion()) return;
    const isCleared = move === undefined && !/[XO]/.test(this.position?.stones ?? "");
    if (this.followed && (bending || isCleared)) {
      this.followed = undefined;
      stage.glideTo(readPose(""));
    }
    const pose = isNew && move !== undefined ? stage.poseShowing(move) : undefined;
    if (!pose) return;
    this.followed = pose;
    if (opening) stage.pose = pose;
    else stage.glideTo(pose);
  }

  private moved(): void {
    this.followed = undefined;
    const camera = this.stage && writePose(this.stage.pose);
    if (camera === undefined || camera === (this.camera ?? "")) return;
    this.camera = camera;
    emit(this, "camera-change", camera);
  }

  private move(act: (stage: Stage) => void): void {
    if (this.stage) act(this.stage);
    this.moved();
  }

  private foldMarks(): Marks {
    // A position without its groups is one whose verdict is not to be given away.
    const stages = (this.position?.groups.length && this.stages.value) || [];
    const reached = stages.filter(({ bend }) => bend <= this.bent);
    return libertyMarks(reached[0]?.withoutLiberty ?? [], reached.at(-1)?.withoutLiberty ?? []);
  }

  /** Starts again from the flat sheet, and closes it. With reduced motion it swaps between the two. */
  fold(): void {
    this.halt();
    this.move((stage) => stage.reset());
    if (!reducedMotion()) this.bend = 0;
    this.run();
  }

  private pointTo(point: number | undefined): void {
    if (point === this.pointed || !this.model.value) return;
    this.pointed = point;
    emit(this, "point", point ?? null);
  }

  private pick(point: number): void {
    if (!this.model.value) return;
    this.picked = point;
    this.pointTo(point);
    emit(this, "pick", point);
  }

  /** Closes the sheet, or opens a closed one, and stops there. */
  private run(): void {
    const goal = this.bent === 1 ? 0 : 1;
    if (reducedMotion()) {
      this.bend = goal;
      this.rest();
      return;
    }
    this.fetchFrames();
    const pause = this.folds && this.stage?.drawsInSoftware() ? softwarePause : 0;
    let before = performance.now();
    const step = (): void => {
      const now = performance.now();
      if (now - before < pause) {
        this.running = requestAnimationFrame(step);
        return;
      }
      const by = Math.min(this.folds ? 0.1 : 0.05, (now - before) / 1000 / (this.folds ? brisk.seconds : runSeconds));
      before = now;
      // The animation pauses until its key frames have arrived, so that it does not jump.
      if (this.model.value?.covers(this.bent)) this.bend = clamp(this.bent + (goal ? by : -by), 0, 1);
      if (this.bent === goal || this.frames.error) this.rest();
      else this.running = requestAnimationFrame(step);
    };
    this.running = requestAnimationFrame(step);
  }

  private halt(): void {
    cancelAnimationFrame(this.running ?? 0);
    this.running = undefined;
  }

  private rest(): void {
    this.halt();
    emit(this, "bend-change", this.bent);
  }

  private slide(event: Event): void {
    this.halt();
    this.bend = (event.target as HTMLInputElement).valueAsNumber / 100;
  }

  private toggleGlass(): void {
    this.glassy = !this.glassy;
  }

  private button(icon: keyof typeof icons, name: string, act: () => void, pressed?: boolean): TemplateResult {
    return html`<button type="button" aria-label=${name} title=${name} aria-pressed=${pressed ?? nothing} @click=${act}><svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path class=${icon} d=${icons[icon]} />`}</svg></button>`;
  }

  protected override render(): TemplateResult {
    const { stage, bent } = this;
    const { error } = this.model;
    if (this.trouble) return html`<p class="note" role="status">${this.trouble} The flat board works without it.</p>`;
    if (error) {
      return html`<p class="note" role="status">The 3D board could not be drawn: ${error.message}.
        ${this.model.status === "failed" ? html`<button type="button" class="quiet" @click=${() => this.model.retry()}>Try again</button>` : nothing}</p>`;
    }
    const percent = Math.round(100 * bent);
    return html`<div class="stage ${this.pointed == null ? "" : "pointing"}" aria-busy=${!this.model.value?.covers(bent)}>${stage?.canvas}</div>
      <div class="row">
        <div class="bend">
        ${this.button(
          this.running ? "pause" : "play",
          this.running ? "Stop bending" : bent === 1 ? "Unfold the surface" : "Fold the sheet",
          () => (this.running ? this.rest() : this.run()),
        )}
        <label class="note"><span aria-hidden="true">Flat</span>
          <input type="range" aria-label="Bend" aria-valuetext="${percent}% closed" .valueAsNumber=${percent} @input=${this.slide} @change=${this.rest} @pointerenter=${this.fetchFrames} @focus=${this.fetchFrames} />
          <span aria-hidden="true">Closed</span></label>
        </div>
        <div class="view">
        ${this.button("glass", "See through the wood", this.toggleGlass, Boolean(this.glassy))}
        ${this.button("out", "Zoom out", () => this.move((stage) => stage.zoom(1 / zoomStep)))}
        ${this.button("in", "Zoom in", () => this.move((stage) => stage.zoom(zoomStep)))}
        ${this.button("reset", "Reset the view", () => this.move((stage) => stage.reset()))}
        </div>
      </div>`;
  }
}

define("atlas-solid", Solid);
