import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { CountRequest, GraphReply, GraphRequest } from "../../engine/index";
import { type Timed, type Want, want } from "../../jobs/want";
import { shouldTake, startButton, startOrContinue } from "../offers";
import { View } from "../view";
import "../../ui/big-number";
import { Job, type JobContext } from "../../jobs/job";
import { choice, choiceStyles } from "../../ui/choice";
import { define } from "../../ui/define";
import { formatShare, plural, sentence } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { countedHere, provenance } from "../../ui/provenance";
import { baseStyles } from "../../ui/styles";
import { type Draft, type Drafts, draftsOf, textOf } from "./lattice-drafts";
import { edgeListOf, latticeExamples } from "./lattice-examples";

/** In characters: the longest list that goes into the address, and the longest that a text box handles briskly. */
const longestLinked = 8_000;
const longestShown = 300_000;

const exampleTitles = Object.fromEntries([...latticeExamples].map(([name, { title }]) => [name, title]));

/** Counts the legal positions on a graph that the reader types or opens. */
export class Lattice extends View {
  private readonly reading = new Job<void>(this);
  /** What is still wrong with a refused list, now that it has been edited. It is empty once that is mended. */
  private readonly checking = new Job<string>(this);
  private wanted!: Want<"count">;
  private draft: Draft = { list: "" };

  static override styles = [
    baseStyles,
    choiceStyles,
    jobStyles,
    css`
      .columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.2em 3em; margin-top: 0.6em; }
      .choice { flex-wrap: wrap; }
      textarea { display: block; width: 100%; padding: 0.5em 0.8em 0; border: 1px solid var(--outline); border-radius: var(--radius); background: var(--raised); color: var(--ink); font: 400 var(--small) / 1.45 ui-monospace, Menlo, Consolas, monospace; resize: vertical; }
      .answer { --gap: 0.35em; }
      .answer.stale { filter: grayscale(1); }
      atlas-number { --digit-size: 1.45em; color: var(--accent); }
      @container (width >= 820px) {
        .columns { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); }
      }
      @container (width < 420px) {
        .choice label { padding: 0 0.6em; }
      }
    `,
  ];

  protected override willUpdate(): void {
    const { lattice } = this.input.state;
    if (this.differs("lattice", lattice)) this.open(this.draftUnder(lattice));
    const { work, wanted } = this;
    this.tell("lattice", this.counted);
    this.tellProblem(work.costOf(wanted)?.refusal);
    this.checkEdits();
  }

  private get counted(): Timed<GraphReply> | undefined {
    return this.work.need(this.wanted) as Timed<GraphReply> | undefined;
  }

  private get drafts(): Drafts {
    return draftsOf(this.input.jobs, this.input.state.embed === "1");
  }

  private draftUnder(lattice: string): Draft {
    return this.drafts.under(lattice) ?? { list: edgeListOf(lattice) };
  }

  private open(draft: Draft): void {
    this.draft = draft;
    this.wanted = want("count", { graph: draft.list } as GraphRequest & CountRequest);
    this.reading.reset();
    this.checking.reset();
  }

  /** Shows a draft of the reader's, or else an example. */
  private show(lattice: string, draft?: Draft): void {
    this.drafts.show(lattice, draft);
    if (lattice === this.input.state.lattice) this.open(this.draftUnder(lattice));
    else this.change({ lattice });
  }

  /** A list goes into the address if it can. */
  private showOwn(draft: Draft): void {
    const linkable = draft.list !== "" && draft.list.length <= longestLinked && draft.edited === undefined;
    this.show(linkable ? draft.list : this.input.state.lattice, draft);
  }

  private edit(event: Event): void {
    const { value } = event.target as HTMLTextAreaElement;
    // The box is empty while its list is too long to show, and typing there must not replace that list.
    if (this.tooLongToShow) this.draft = { list: this.draft.list };
    this.draft.edited = value === this.draft.list ? undefined : value;
    this.drafts.show(this.input.state.lattice, this.draft);
    this.requestUpdate();
  }

  private get tooLongToShow(): boolean {
    return this.draft.edited === undefined && this.draft.list.length > longestShown;
  }

  /** An error follows the text as it is edited. */
  private checkEdits(): void {
    const graph = this.work.costOf(this.wanted)?.fits === false ? this.draft.edited : undefined;
    if (!this.differs("checked", graph) || graph === undefined) return;
    const check = async ({ signal }: JobContext): Promise<string> =>
      (await this.input.engine.forecast({ graph }, { signal }).catch((error: Error) => ({ reason: error.message })))
        .reason ?? "";
    this.checking.start(check, { keep: true });
  }

  private submit(): void {
    const list = textOf(this.draft);
    if (this.draft.edited === undefined) this.open(this.draft);
    else if (latticeExamples.has(list)) this.show(list);
    else this.showOwn(Object.assign(this.draft, { list, edited: undefined }));
  }

  private putBack(draft: Draft): void {
    this.drafts.demote(this.draft);
    this.showOwn(draft);
  }

  private pressKey(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.submit();
  }

  private openFile(event: Event): void {
    const picker = event.target as HTMLInputElement;
    const file = picker.files?.[0];
    picker.value = "";
    if (!file) return;
    this.reading.start(async ({ signal }) => {
      const { engine, limits } = this.input;
      // One byte past the limit is enough to be refused.
      const data = await file.slice(0, limits.maxGraphBytes + 1).arrayBuffer();
      const { graph } = await engine.graphText({ data }, { signal });
      if (!signal.aborted) this.showOwn({ list: graph });
    });
  }

  private editor(): TemplateResult {
    const { lattice } = this.input.state;
    const { draft, drafts, tooLongToShow } = this;
    const text = textOf(draft);
    const example = text === edgeListOf(lattice) ? lattice : "";
    const other = drafts.otherThan(text);
    return html`<div class="stack">
      ${choice("Examples", exampleTitles, example, (name) => this.show(name))}
      <textarea
        aria-label="Edge list"
        rows="7"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${tooLongToShow ? "The list is too long to show here." : "a b\nb c\nc a"}
        .value=${live(tooLongToShow ? "" : text)}
        @input=${this.edit}
        @keydown=${this.pressKey}
      ></textarea>
      <div class="row">
        <button class=${draft.edited === undefined ? "" : "primary"} @click=${this.submit}>Count this lattice</button>
        <button @click=${() => this.renderRoot.querySelector<HTMLElement>("[type=file]")?.click()}>Open a file</button>
        ${other ? html`<button class="quiet" @click=${() => this.putBack(other)}>Put my list back</button>` : nothing}
        <input type="file" hidden @change=${this.openFile} />
      </div>
      ${draft.list.length > longestLinked ? html`<p class="note">This list is too long for the page’s address, so a link will not carry it.${drafts.stored ? "" : " Nor can this browser keep it through a reload."}</p>` : nothing}
    </div>`;
  }

  private answer(): TemplateResult | typeof nothing {
    const refusal = (reason = ""): TemplateResult => html`<p class="notice" role="alert">${sentence(reason)}</p>`;
    if (this.reading.error) return refusal(this.reading.error.message);
    const { counted, work, wanted } = this;
    if (counted) {
      const { legal, share, points, edges, warning } = counted;
      return html`<p class="label">Legal positions${this.draft.edited === undefined ? "" : ", before your changes"}</p>
        <atlas-number label="the number of legal positions on the lattice" .value=${legal}></atlas-number>
        <p role="status">
          That is ${share > 0 ? html`<strong>${formatShare(share)}</strong>` : "a vanishing share"} of all arrangements.
          The lattice has ${plural(points, "point")} and ${plural(edges, "edge")}, so the average point has
          ${plural(Number(((2 * edges) / points).toFixed(2)), "neighbour")}.
        </p>
        ${warning ? html`<p class="notice note">${sentence(warning)}</p>` : nothing}
        ${provenance(countedHere(counted))}`;
    }
    const cost = work.costOf(wanted);
    if (work.asked || !cost) return jobStatus(work.job, "Counting the lattice");
    if (!cost.fits) {
      const reason = this.draft.edited === undefined ? cost.reason : (this.checking.value ?? cost.reason);
      return reason ? refusal(reason) : html`<p class="note" role="status">The list is ready to count.</p>`;
    }
    return html`<div class="notice stack">
      <p>This count ${shouldTake(cost)}. You can stop it at any time.</p>
      ${startButton(startOrContinue(cost, "Go ahead"), () => work.ask("Counting your lattice", { wants: [wanted] }), true)}
    </div>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <h2>Try your own lattice</h2>
      <p class="prose">
        The rules need only points and their neighbours. Name two neighbours on each line, and see what more or fewer of them do to the share.
        The first three examples all have 16 points. You can also paste a graph from Python or Mathematica, or as graph6, DIMACS or DOT.
      </p>
      <div class="columns">
        ${this.editor()}
        <div class="answer stack ${this.draft.edited === undefined ? "" : "stale"}">${this.answer()}</div>
      </div>
    </div>`;
  }
}

define("atlas-lattice", Lattice);
