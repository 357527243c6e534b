import { css, html, noChange, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { styleMap } from "lit/directives/style-map.js";
import type { BoardRequest, SurfaceInfo } from "../engine/index";
import { Job } from "../jobs/job";
import { changeSurface, openBoard } from "../state/boards";
import { offers } from "../state/controls";
import { choiceStyles } from "../ui/choice";
import { define } from "../ui/define";
import { formatSize, sentence } from "../ui/format";
import { baseStyles } from "../ui/styles";
import { surfaceLook } from "../ui/surface-look";
import { surfaceIcon } from "./surface-icon";
import { View } from "./view";

const grown = ({ width, height }: BoardRequest, by: number, least: number): string =>
  `${Math.max(least, width + by)}x${Math.max(least, height + by)}`;

/** The row of gluing diagrams and the size. A size that the engine refuses changes nothing. */
export class BoardPicker extends View {
  static override properties: PropertyDeclarations = { sizeOnly: { type: Boolean, attribute: "size-only" } };
  /** For a view that has no use for the surface. */
  declare sizeOnly: boolean;

  private readonly check = new Job<void>(this);
  /** The board after the last edit that the engine accepted. */
  private latest!: Promise<BoardRequest>;

  /** A redraw, such as an arriving result causes, must not wipe a size that is half typed. */
  private typing = false;

  static override styles = [
    baseStyles,
    choiceStyles,
    css`
      .picker { display: flex; flex-wrap: wrap; align-items: center; gap: 0.6em 2em; }
      .surfaces { flex: 1 1 42em; display: grid; grid-template-columns: minmax(0, 1.15fr) repeat(7, minmax(0, 1fr)); gap: 2px; }
      .surfaces label { position: relative; display: grid; justify-items: center; align-content: start; gap: 2px; padding: 5px 0 6px; border-radius: var(--radius); font: 500 calc(var(--small) * 0.9) / 1.2 var(--sans); color: var(--muted); text-align: center; }
      .surfaces label:hover { background: var(--sunken); color: var(--ink); }
      .surfaces label:has(:checked) { background: var(--raised); color: var(--ink); box-shadow: inset 0 0 0 1.5px var(--accent); }
      svg { width: var(--surface-icon, 4.2em); max-width: 100%; }
      form { display: flex; align-items: center; margin-inline: auto; }
      form label { margin-right: 0.9em; }
      form button { width: var(--control); padding: 0; font-size: 1em; }
      form button:first-of-type { border-radius: var(--radius) 0 0 var(--radius); }
      form button:last-of-type { border-radius: 0 var(--radius) var(--radius) 0; }
      input[type="text"] { width: 5.4em; padding: 0; border-inline: 0; border-radius: 0; text-align: center; font-size: max(16px, 0.9em); font-weight: 600; }
      form :focus-visible { position: relative; }
      [role="alert"] { margin-top: 0.5em; color: var(--alert); text-align: right; overflow-wrap: anywhere; }
      @container (width >= 640px) {
        /* The type is larger for its room, so each name takes the width that it needs. */
        .presenting .surfaces { grid-template-columns: repeat(8, auto); }
        .presenting .surfaces label { padding-inline: 0.5em; }
      }
      @container (width < 640px) {
        .surfaces { grid-template-columns: repeat(4, minmax(0, 1fr)); }
        .surfaces label { padding: 4px 2px 5px; }
        [role="alert"] { text-align: center; }
        :host([size-only]) form label { position: absolute; clip-path: inset(50%); }
      }
    `,
  ];

  protected override willUpdate(): void {
    if (this.differs("board", this.input.board) && this.check.status !== "running") this.check.reset();
  }

  /** Each edit starts from the board that the one before will give, so that a typed size and a tap both count. */
  private edit(change: (board: BoardRequest, least: number) => { surface?: string; size: string }): void {
    const { engine, board, surfaces } = this.input;
    const before = this.check.status === "idle" ? board : this.latest;
    const read = async (): Promise<BoardRequest> => {
      const from = await before;
      const least = surfaces.find(({ name }) => name === from.surface)?.minSide ?? 1;
      return engine.parseBoard({ surface: from.surface, ...change(from, least) });
    };
    const reading = read();
    this.latest = reading.catch(() => before);
    this.check.start(async ({ signal }) => {
      const next = await reading;
      const { state, board: from } = this.input;
      const patch = next.surface === from.surface ? openBoard(next) : await changeSurface(engine, state, from, next);
      if (!signal.aborted) this.change(patch);
    });
  }

  private pickSurface({ name, minSide }: SurfaceInfo): void {
    this.edit((board) => ({ surface: name, size: grown(board, 0, minSide) }));
  }

  private noteTyping({ type }: Event): void {
    this.typing = type === "input";
  }

  private typeSize(event: Event): void {
    this.typing = false;
    const size = (event.target as HTMLInputElement).value;
    this.edit(() => ({ size }));
  }

  private stepper(by: 1 | -1): TemplateResult {
    const { surface, width, height } = this.input.board;
    const stuck =
      by < 0 && Math.max(width, height) <= (this.input.surfaces.find(({ name }) => name === surface)?.minSide ?? 1);
    const step = (): void => this.edit((board, least) => ({ size: grown(board, by, least) }));
    return html`<button type="button" aria-label=${by < 0 ? "Smaller board" : "Larger board"} aria-disabled=${stuck} @click=${step}>${by < 0 ? "−" : "+"}</button>`;
  }

  protected override render(): TemplateResult {
    const { board, surfaces, state } = this.input;
    const { error, status } = this.check;
    const option = (surface: SurfaceInfo): TemplateResult => html`<label>
      <input class="cover" type="radio" name="surface" .checked=${status === "running" || status === "done" ? noChange : live(surface.name === board.surface)} @change=${() => this.pickSurface(surface)} />
      <span style=${styleMap({ color: surfaceLook(surface.name).color, display: "flex" })}>${surfaceIcon(surface)}</span>
      ${surface.name === "disk" ? html`Ordinary board<span class="unseen"> (disk)</span>` : surface.title}
    </label>`;
    return html`<div class="picker ${state.present === "on" ? "presenting" : ""}">
        <div class="surfaces" ?hidden=${this.sizeOnly || !offers(state, "surface")} role="radiogroup" aria-label="Surface">${surfaces.map(option)}</div>
        <form ?hidden=${!offers(state, "size")} @submit=${(event: Event) => event.preventDefault()}>
          <label class="label" for="size">Size</label>
          ${this.stepper(-1)}
          <input id="size" type="text" autocomplete="off" spellcheck="false" title="Columns by rows, such as 9 or 5x100" aria-invalid=${Boolean(error)} .value=${status === "idle" && !this.typing ? live(formatSize(board)) : noChange} @input=${this.noteTyping} @blur=${this.noteTyping} @change=${this.typeSize} />
          ${this.stepper(1)}
        </form>
      </div>
      ${error ? html`<p class="note" role="alert">${sentence(error.message)}</p>` : nothing}`;
  }
}

define("atlas-board-picker", BoardPicker);
