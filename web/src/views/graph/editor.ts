import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Job } from "../../jobs/job";
import { requestChange } from "../../state/change";
import type { State } from "../../state/params";
import { choice } from "../../ui/choice";
import { sentence } from "../../ui/format";
import type { View } from "../view";
import { type Draft, type Drafts, draftsOf, textOf } from "./drafts";
import { edgeListOf, latticeExamples } from "./examples";

/** In characters: the longest list that goes into the address, and the longest that a text box handles briskly. */
const longestLinked = 8_000;
export const longestShown = 300_000;

export const editorStyles = css`
  .editor .choice { flex-wrap: wrap; }
  textarea { display: block; width: 100%; padding: 0.5em 0.8em 0; border: 1px solid var(--outline); border-radius: var(--radius); background: var(--raised); color: var(--ink); font: 400 var(--small) / 1.45 ui-monospace, Menlo, Consolas, monospace; resize: vertical; }
  @container (width < 420px) {
    .editor .choice label { padding: 0 0.6em; }
  }
`;

/** The box in which the reader types or opens a graph. The host needs `editorStyles`, `choiceStyles` and `jobStyles`. */
export class GraphEditor {
  private readonly reading: Job<void>;
  private draft: Draft = { list: "" };
  private opened: string | undefined;

  /** `fresh` is what else changes with the graph. */
  constructor(
    private readonly host: View,
    private readonly examples: string[],
    private readonly fresh: Partial<State> = {},
  ) {
    this.reading = new Job(host);
  }

  /** The text to count. */
  get list(): string {
    return this.draft.list;
  }

  /** The text in the box, if the reader has changed it since. */
  get edited(): string | undefined {
    return this.draft.edited;
  }

  /** Call it before every drawing. */
  follow(): void {
    if (this.lattice !== this.opened) this.open();
  }

  private get lattice(): string {
    return this.host.input.state.lattice;
  }

  private get drafts(): Drafts {
    const { jobs, state } = this.host.input;
    return draftsOf(jobs, state.embed === "1");
  }

  private open(): void {
    const { lattice } = this;
    this.opened = lattice;
    this.draft = this.drafts.under(lattice) ?? { list: edgeListOf(lattice) };
    this.reading.reset();
  }

  /** Shows a draft of the reader's, or else an example. */
  private show(lattice: string, draft?: Draft): void {
    this.drafts.show(lattice, draft);
    if (lattice === this.lattice) this.open();
    requestChange(this.host, { patch: { ...this.fresh, lattice } });
  }

  /** A list goes into the address if it can. */
  private showOwn(draft: Draft): void {
    const linkable = draft.list !== "" && draft.list.length <= longestLinked && draft.edited === undefined;
    this.show(linkable ? draft.list : this.lattice, draft);
  }

  private readonly edit = (event: Event): void => {
    const { value } = event.target as HTMLTextAreaElement;
    // The box is empty while its list is too long to show, and typing there must not replace that list.
    if (this.tooLongToShow) this.draft = { list: this.draft.list };
    this.draft.edited = value === this.draft.list ? undefined : value;
    this.drafts.show(this.lattice, this.draft);
    this.host.requestUpdate();
  };

  private get tooLongToShow(): boolean {
    return this.draft.edited === undefined && this.draft.list.length > longestShown;
  }

  private readonly submit = (): void => {
    const list = textOf(this.draft);
    if (this.draft.edited === undefined) this.reading.reset();
    else if (latticeExamples.has(list)) this.show(list);
    else this.showOwn(Object.assign(this.draft, { list, edited: undefined }));
  };

  private putBack(draft: Draft): void {
    this.drafts.demote(this.draft);
    this.showOwn(draft);
  }

  private readonly pressKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.submit();
  };

  private readonly openFile = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    const file = picker.files?.[0];
    picker.value = "";
    if (!file) return;
    this.reading.start(async ({ signal }) => {
      const { engine, limits } = this.host.input;
      // One byte past the limit is enough to be refused.
      const data = await file.slice(0, limits.maxGraphBytes + 1).arrayBuffer();
      const { graph } = await engine.graphText({ data }, { signal });
      if (!signal.aborted) this.showOwn({ list: graph });
    });
  };

  render(rows: number): TemplateResult {
    const { lattice, draft, drafts, tooLongToShow } = this;
    const text = textOf(draft);
    const titles = Object.fromEntries(this.examples.map((name) => [name, latticeExamples.get(name)?.title ?? name]));
    const other = drafts.otherThan(text);
    const { error } = this.reading;
    return html`<div class="editor stack">
      ${choice("Examples", titles, text === edgeListOf(lattice) ? lattice : "", (name) => this.show(name))}
      <textarea
        aria-label="Edge list"
        rows=${rows}
        spellcheck="false"
        autocapitalize="off"
        placeholder=${tooLongToShow ? "The list is too long to show here." : "a b\nb c\nc a"}
        .value=${live(tooLongToShow ? "" : text)}
        @input=${this.edit}
        @keydown=${this.pressKey}
      ></textarea>
      <div class="row">
        <button class=${draft.edited === undefined ? "" : "primary"} @click=${this.submit}>Count this lattice</button>
        <button @click=${() => this.host.renderRoot.querySelector<HTMLElement>("[type=file]")?.click()}>Open a file</button>
        ${other ? html`<button class="quiet" @click=${() => this.putBack(other)}>Put my list back</button>` : nothing}
        <input type="file" hidden @change=${this.openFile} />
      </div>
      ${error ? html`<p class="notice" role="alert">${sentence(error.message)}</p>` : nothing}
      ${draft.list.length > longestLinked ? html`<p class="note">This list is too long for the page’s address, so a link will not carry it.${drafts.stored ? "" : " Nor can this browser keep it through a reload."}</p>` : nothing}
    </div>`;
  }
}
