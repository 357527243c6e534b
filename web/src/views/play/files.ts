import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { FileData, FileFormat, OpenGameReply } from "../../engine/index";
import { Job } from "../../jobs/job";
import { openBoard } from "../../state/boards";
import { define } from "../../ui/define";
import { sentence } from "../../ui/format";
import { saveFile } from "../../ui/save-file";
import { baseStyles } from "../../ui/styles";
import { View } from "../view";
import { DropTarget, isHardlyADiagram, type Source } from "./files-drop";
import { freePlay } from "./match";

/** Only this much of a file is read. It is more than the engine accepts, so a huge file is still refused. */
const mostBytesRead = 11 * 2 ** 20;

/** About how many pixels the card needs under the heading. */
const cardHeight = 140;

const formats: Record<FileFormat, { extension: string; type: string }> = {
  sgf: { extension: "sgf", type: "application/x-go-sgf" },
  diagram: { extension: "txt", type: "text/plain" },
};

/** The last file that opened, kept so that it can be read again on another surface. */
interface Opened extends OpenGameReply {
  name: string;
  data: FileData;
}

/** Opens and saves games. */
export class GameFiles extends View {
  private readonly opening = new Job<void>(this);
  private readonly saving = new Job<string>(this);
  private readonly dropTarget = new DropTarget(this, (source) => this.open(source, typeof source === "string"));
  private opened: Opened | undefined;
  private name = "";
  /** Whether the card floats, which it does only while this panel is out of sight. */
  private floating = false;

  static override styles = [
    baseStyles,
    css`
      .columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.4em 3em; margin-top: 0.6em; }
      textarea { display: block; width: 100%; padding: 0.5em 0.8em; border: 1px solid var(--outline); border-radius: var(--radius); background: var(--raised); color: var(--ink); font: 400 max(16px, var(--small)) / 1.45 ui-monospace, Menlo, Consolas, monospace; resize: vertical; }
      .card { display: block; position: static; width: min(34em, 100%); margin: 0; padding: 0.7em 1em 0.85em; border: 1px solid var(--outline); border-radius: var(--radius); background: var(--raised); color: var(--ink); overflow-wrap: anywhere; }
      .card:not(:has(.stack > *)) { position: absolute; padding: 0; border: 0; }
      /* The step controls are under the flat board, which is on the left or fills the width. */
      .card:popover-open { position: fixed; inset: 12px 12px auto auto; width: min(26em, 100% - 24px); max-height: 45vh; box-shadow: 0 6px 28px #0004; }
      .card .stack { --gap: 0.35em; }
      .card header { display: flex; align-items: start; justify-content: space-between; gap: 1em; }
      [role="alert"] strong, p[role="alert"] { color: var(--alert); }
      @container (width >= 820px) {
        .card:popover-open { inset: auto 16px 16px auto; }
        .columns { grid-template-columns: repeat(2, minmax(0, 1fr)); }
      }
    `,
  ];

  protected override willUpdate(): void {
    const { board, state } = this.input;
    if (!this.differs("game", board, state.game, state.undone)) return;
    this.saving.reset();
    if (state.undone > 0) this.floating = false;
    // Another surface must not replace moves that were played after the file opened.
    if (state.game !== this.opened?.game) this.opened = undefined;
    if (this.opening.error) this.opening.reset();
  }

  /** The card can float in the top layer, since a file can be dropped far from this panel. */
  protected override updated(): void {
    const hasNews = this.opening.status === "running" || this.opening.error || this.opened;
    const wanted = this.dropTarget.dragging || (hasNews && this.floating);
    if (this.isConnected) this.find(".card").togglePopover?.(Boolean(wanted));
  }

  private find<Found extends HTMLElement>(selector: string): Found {
    return this.renderRoot.querySelector(selector) as Found;
  }

  /** Text that is `stray` was pasted or dropped on the view, perhaps by accident. */
  private open(source: Source, stray = false): void {
    this.opened = undefined;
    const { bottom } = this.find("h2").getBoundingClientRect();
    this.floating = bottom < 0 || bottom > innerHeight - cardHeight;
    if (typeof source === "string") this.read("the pasted text", async () => source, { stray });
    else this.read(source.name, () => source.slice(0, mostBytesRead).arrayBuffer());
  }

  private read(
    name: string,
    load: () => Promise<FileData>,
    { surface, stray }: { surface?: string; stray?: boolean } = {},
  ): void {
    this.name = name;
    this.opening.start(async ({ signal }) => {
      const data = await load();
      const reply = await this.input.engine.openGame({ data, surface }, { signal });
      if (signal.aborted) return;
      if (stray && isHardlyADiagram(reply))
        throw new Error("it hardly looks like a diagram. If it is one, use the box under “Open or save a game”");
      this.opened = { ...reply, name, data };
      this.change({
        ...openBoard(reply),
        ...freePlay,
        game: reply.game,
        komi: reply.komi,
        undone: 0,
        mode: "play",
        shift: "",
      });
    });
  }

  private pick(event: Event): void {
    const picker = event.target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) this.open(file);
    picker.value = "";
  }

  private dismiss(): void {
    this.opened = undefined;
    this.opening.reset();
  }

  /** SGF keeps the undone moves too; a diagram is the position on the board. */
  private async write(format: FileFormat): Promise<string> {
    const { engine, board, state } = this.input;
    const undone = format === "diagram" ? state.undone : 0;
    return (await engine.saveGame({ ...board, game: state.game, komi: state.komi, undone, format })).text;
  }

  private save(format: FileFormat): void {
    const { surface, width, height } = this.input.board;
    const { extension, type } = formats[format];
    const name = `${surface}-${width}x${height}.${extension}`;
    this.saving.start(async () => {
      saveFile(new Blob([await this.write(format)], { type }), name);
      return `Saved as ${name}.`;
    });
  }

  private copy(): void {
    this.saving.start(async () => {
      const text = await this.write("diagram");
      try {
        await navigator.clipboard.writeText(text);
        return "The diagram is copied.";
      } catch {
        const box = this.find<HTMLTextAreaElement>("textarea");
        box.value = text;
        box.select();
        return "The browser would not copy it, so the diagram is in the text box.";
      }
    });
  }

  private surfaceChoice({ name, data, surface, marked }: Opened): TemplateResult {
    const choose = (event: Event): void =>
      this.read(name, async () => data, { surface: (event.target as HTMLSelectElement).value });
    return html`<label class="row note">
      ${marked ? "Open it on" : "It names no surface. Open it on"}
      <select @change=${choose}>
        ${this.input.surfaces.map((s) => html`<option value=${s.name} .selected=${live(s.name === surface)}>${s.title}</option>`)}
      </select>
    </label>`;
  }

  private card(): TemplateResult | typeof nothing {
    const { opened, name } = this;
    const { error, status } = this.opening;
    const heading = (title: string, way = "Close"): TemplateResult =>
      html`<header><strong>${title}</strong><button class="quiet" @click=${this.dismiss}>${way}</button></header>`;
    if (this.dropTarget.dragging) return html`<strong>Drop the file to open it</strong>`;
    if (!opened && !error) return status === "running" ? heading(`Reading ${name}…`, "Stop") : nothing;
    return html`${
      error
        ? html`<div class="stack" role="alert">
            ${heading(`Could not open ${name}`)}
            <p class="note">${sentence(error.message)} The game on the board is unchanged.</p>
          </div>`
        : html`${heading(`Opened ${name}`)}${opened?.notices.map((notice) => html`<p class="note">${notice}</p>`)}`
    }${opened ? this.surfaceChoice(opened) : nothing}`;
  }

  protected override render(): TemplateResult {
    const { error, value } = this.saving;
    return html`<div class="stack">
        <h2>Open or save a game</h2>
        <div class="card" popover="manual"><div class="stack" aria-live="polite">${this.card()}</div></div>
        <div class="columns">
          <div class="stack">
            <h3 class="label">Open</h3>
            <p>Drop or paste an SGF file, or a diagram made of X, O and dots, anywhere on this view.</p>
            <textarea aria-label="SGF or diagram" rows="3" spellcheck="false" autocapitalize="off" placeholder=${". X .\nX O X\n. . ."}></textarea>
            <div class="row">
              <button @click=${() => this.find("[type=file]").click()}>Open a file</button>
              <button @click=${() => this.open(this.find<HTMLTextAreaElement>("textarea").value)}>Open this text</button>
              <input type="file" hidden @change=${this.pick} />
            </div>
          </div>
          <div class="stack">
            <h3 class="label">Save</h3>
            <p>SGF, the format of Go programs, keeps every move. A diagram keeps the stones as they stand, as plain text.</p>
            <div class="row">
              <button @click=${() => this.save("sgf")}>Save SGF</button>
              <button @click=${() => this.save("diagram")}>Save diagram</button>
              <button @click=${this.copy}>Copy diagram</button>
            </div>
            ${error ? html`<p class="note" role="alert">${sentence(error.message)}</p>` : nothing}
            <p class="note" aria-live="polite">${value}</p>
          </div>
        </div>
      </div>`;
  }
}

define("atlas-game-files", GameFiles);
