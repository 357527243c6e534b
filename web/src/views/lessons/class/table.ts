import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { csvFile } from "../../../chart/csv";
import { Job } from "../../../jobs/job";
import { define } from "../../../ui/define";
import { formatInteger, plural } from "../../../ui/format";
import { jobStatus } from "../../../ui/job-status";
import { saveFile } from "../../../ui/save-file";
import { lessons } from "../course/course";
import type { Task } from "../course/task";
import { partStyles } from "../part";
import { ShowsAnswers } from "./answer-dialog";
import { faultWords, moreWords, tag } from "./code";
import { keptFor } from "./kept";
import { hasUnknownTasks, markerFor, markLooks, shortName } from "./marking";
import { type Found, type Line, largestPile, type Pile, readPile } from "./pile";
import { type Marker, type Row, rollCsv, rollOf, score } from "./roll";
import { handInStyles } from "./styles";

/** It lasts as long as the tab, so that pupils' names do not stay on a shared computer. */
const keptPile = keptFor("goban-atlas.pile", () => sessionStorage);

const tooLarge = `A pile can have up to ${formatInteger(largestPile)} characters. Give only the column or the messages with the codes.`;
const mostListed = 100;

interface Marked {
  pile: Pile;
  rows: Row[];
  /** Those of every lesson that somebody has begun. */
  tasks: Task[];
  marker: Marker;
}

const excerpt = ({ text }: Line): string => text.trim().replace(/^(.{70}).+/su, "$1…");

/** Unlike `File.text`, this knows the byte order mark of a spreadsheet's UTF-16. */
const textOf = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** The teacher's box for the codes that pupils handed in, and the table that they make. */
export class ClassTable extends ShowsAnswers {
  static override properties: PropertyDeclarations = { refusal: { state: true }, showsEarlier: { state: true } };
  declare private refusal: string | undefined;
  declare private showsEarlier: boolean | undefined;
  /** What Clear took away. */
  private cleared = "";

  private readonly marked = new Job<Marked>(this);

  static override styles = [
    partStyles,
    handInStyles,
    css`
      .page { --gap: 1.1em; }
      textarea { white-space: pre; resize: vertical; }
      .bar { justify-content: space-between; }
      h3 { font-size: 1.15em; }
      .notice li + li { margin-top: 0.5em; }
      samp { display: block; font: 400 0.9em ui-monospace, Menlo, Consolas, monospace; color: var(--muted); overflow-wrap: anywhere; }
      summary { width: fit-content; color: var(--accent); cursor: pointer; }
      .scroll { position: relative; overflow-x: auto; }
      table { min-width: min(100%, 34em); border-collapse: collapse; font: 400 var(--small) / 1.3 var(--sans); font-variant-numeric: tabular-nums; }
      tr { border-bottom: 1px solid var(--rule); }
      th, td { min-width: 2.9em; height: 2.4em; padding: 0; font-weight: 500; text-align: center; }
      tr > :first-child { position: sticky; left: 0; min-width: 7em; max-width: 18em; padding-right: 1em; background: var(--paper); text-align: left; overflow-wrap: anywhere; }
      thead, tfoot, .earlier { color: var(--muted); }
      tfoot tr { border: 0; }
      abbr { text-decoration: none; cursor: help; }
      .score { padding-inline: 0.6em; font-weight: 650; }
      td button.mark { width: 100%; min-height: 2.4em; padding: 0; border: 0; background: none; outline-offset: -2px; }
      td button.mark:hover { background: var(--sunken); }
      @media print { .box, .bar button { display: none; } }
    `,
  ];

  private get pile(): string {
    return keptPile(this.input.state).text;
  }

  private setPile(text: string): void {
    this.refusal = text.length > largestPile ? tooLarge : undefined;
    if (!this.refusal) keptPile(this.input.state).text = text;
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const text = this.pile;
    if (!this.differs("pile", text)) return;
    const mark = async (signal: AbortSignal): Promise<Marked> => {
      const pile = readPile(text);
      const begun = lessons.filter(({ tasks }) =>
        tasks.some(({ name }) => pile.found.some(({ answers }) => answers.has(name))),
      );
      const marker = await markerFor(this.input.engine, pile.found, signal);
      return { pile, rows: rollOf(pile.found), tasks: begun.flatMap(({ tasks }) => tasks), marker };
    };
    this.marked.start(({ signal }) => mark(signal), { keep: true });
  }

  private add(text: string): void {
    this.setPile(this.pile.trim() ? `${this.pile.trimEnd()}\n${text}` : text);
  }

  private async addFiles(files: File[]): Promise<void> {
    const refusals: string[] = [];
    for (const file of files) {
      const text = file.size > 2 * largestPile ? undefined : await textOf(file).catch(() => "");
      if (text === undefined) refusals.push(`${file.name} is too large. ${tooLarge}`);
      else if (!text) refusals.push(`${file.name} is empty, or could not be read.`);
      else if (/^%PDF|\0/.test(text) && readPile(text).found.length === 0)
        refusals.push(`${file.name} is not plain text. Save it as CSV, or copy its codes and paste them.`);
      else {
        this.add(text.replaceAll("\0", ""));
        if (this.refusal) refusals.push(`${file.name} was not added. ${this.refusal}`);
      }
    }
    this.refusal = refusals.join(" ");
  }

  private drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void this.addFiles([...event.dataTransfer.files]);
  }

  private box(): TemplateResult {
    const { pile, cleared } = this;
    const pick = ({ target }: Event): void => {
      const picker = target as HTMLInputElement;
      void this.addFiles([...(picker.files ?? [])]);
      picker.value = "";
    };
    // The second click of a double click would undo the first.
    const clear = ({ detail: clicks }: MouseEvent): void => {
      if (clicks > 1) return;
      this.cleared = pile;
      this.setPile(pile ? "" : cleared);
    };
    const atRisk = keptPile(this.input.state).atRisk ? " This browser will not keep them through a reload." : "";
    return html`<div class="box stack">
      <label for="pile">Paste your pupils’ codes or links, just as they come out of a form or a chat, or drop a file here.</label>
      <textarea id="pile" rows="4" spellcheck="false" autocomplete="off" placeholder="09:41, ${tag}1…" .value=${live(pile)} @input=${({ target }: Event) => this.setPile((target as HTMLTextAreaElement).value)}></textarea>
      <p class="row">
        <input type="file" hidden multiple @change=${pick} />
        <button @click=${() => this.renderRoot.querySelector("input")?.click()}>Add a file</button>
        ${pile || cleared ? html`<button @click=${clear}>${pile ? "Clear" : "Put them back"}</button>` : nothing}
        <span class="note">Nothing leaves this browser.${atRisk}</span>
      </p>
      ${this.refusal ? html`<p class="notice note" role="alert">${this.refusal}</p>` : nothing}
    </div>`;
  }

  private faults({ faults }: Pile): TemplateResult | typeof nothing {
    if (faults.length === 0) return nothing;
    const items = faults
      .slice(0, mostListed)
      .map(
        ({ line, name, fault }) =>
          html`<li><strong>Line ${line.number}:</strong> the code${name ? html`, which seems to be from <bdi>${name}</bdi>,` : ""} ${faultWords[fault]}<samp>${excerpt(line)}</samp></li>`,
      );
    return html`<ul class="notice failed note">${items}${faults.length > mostListed ? html`<li>And ${faults.length - mostListed} more.</li>` : nothing}</ul>`;
  }

  private others({ others, found }: Pile): TemplateResult | typeof nothing {
    if (others.length === 0) return nothing;
    const lines = others.slice(0, mostListed).map((line) => html`<samp>${line.number}: ${excerpt(line)}</samp>`);
    return html`<details class="note" ?open=${found.length === 0}><summary>No code begins on ${plural(others.length, "line")}</summary>${lines}${others.length > mostListed ? "…" : ""}</details>`;
  }

  private row(handIn: Found, label: string, { tasks, marker }: Marked, look = ""): TemplateResult {
    const cell = (task: Task): TemplateResult => {
      const answer = handIn.answers.get(task.name);
      const mark = marker(task.name, answer);
      const { sign, words } = markLooks[mark];
      if (answer === undefined) return html`<td><span class="mark" role="img" aria-label=${words}>${sign}</span></td>`;
      return html`<td><button class="mark ${mark}" aria-label="${label}, ${task.title}: ${words}" @click=${() => this.show({ pupil: label, task, answer })}>${sign}</button></td>`;
    };
    return html`<tr class=${look}><th scope="row"><bdi>${label}</bdi></th><td class="score">${score(handIn, marker)}</td>${tasks.map(cell)}</tr>`;
  }

  /** What a teacher should know about who is in the table. */
  private remarks(rows: Row[]): TemplateResult[] {
    const names = (some: Row[]): unknown[] => some.map(({ label }, i) => html`${i ? ", " : ""}<bdi>${label}</bdi>`);
    const again = rows.filter(({ earlier }) => earlier.length > 0);
    const namesakes = rows.filter(({ label, name }) => label !== name);
    const newer = rows.filter(hasUnknownTasks);
    const toggle = (): void => {
      this.showsEarlier = !this.showsEarlier;
    };
    return [
      again.length > 0 &&
        html`Handed in more than once: ${names(again)}. The latest counts. <button class="link" @click=${toggle}>${this.showsEarlier ? "Hide" : "Show"} the earlier ones</button>`,
      namesakes.length > 0 &&
        html`One name from different browsers, so perhaps different pupils: ${namesakes.map(({ label, line }, i) => html`${i ? ", " : ""}<bdi>${label}</bdi> on line ${line}`)}.`,
      newer.length > 0 && html`The code of ${names(newer)} ${moreWords}`,
    ].flatMap((remark) => (remark ? html`<p class="note">${remark}</p>` : []));
  }

  private table(marked: Marked): TemplateResult {
    const { rows, tasks, marker } = marked;
    const title = (task: Task): string => `${shortName(task)} ${task.title}`;
    const columns = tasks.map((task) => ({ name: task.name, title: title(task) }));
    const save = (): void => saveFile(csvFile(rollCsv(rows, columns, marker)), "goban-atlas-class.csv");
    const solvers = ({ name }: Task): number =>
      rows.filter((row) => marker(name, row.answers.get(name)) === "right").length;
    const earlier = (row: Row): TemplateResult[] =>
      row.earlier.map((old) => this.row(old, `${row.label}, earlier (line ${old.line})`, marked, "earlier"));
    return html`<div class="stack">
      <div class="bar row">
        <div><h3>${plural(rows.length, "pupil")}</h3><p class="note">Every answer is checked again here. Choose a mark to see the board.</p></div>
        <button class="primary" @click=${save}>Save as CSV</button>
      </div>
      <div class="scroll" role="region" aria-label="Marks by pupil and task" tabindex="0"><table>
        <thead><tr><th scope="col">Pupil</th><th scope="col" class="score">Right</th>${tasks.map((task) => html`<th scope="col" aria-label=${title(task)}><abbr title=${task.title}>${shortName(task)}</abbr></th>`)}</tr></thead>
        <tbody>${rows.map((row) => [this.row(row, row.label, marked), this.showsEarlier ? earlier(row) : nothing])}</tbody>
        <tfoot><tr><th scope="row" colspan="2">Solved by</th>${tasks.map((task) => html`<td>${solvers(task)}</td>`)}</tr></tfoot>
      </table></div>
      ${this.remarks(rows)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const marked = this.marked.value;
    const { rows = [], pile } = marked ?? {};
    const tally = `${plural(rows.length, "pupil")}, and ${plural(pile?.faults.length ?? 0, "code")} that cannot be read.`;
    return html`<div class="page stack" @dragover=${this.drag} @drop=${this.drag}>
        ${this.box()}
        <p class="unseen" role="status">${this.pile ? tally : ""}</p>
        ${this.marked.error ? jobStatus(this.marked, "Checking") : nothing}
        ${pile ? this.faults(pile) : nothing}
        ${marked && rows.length > 0 ? this.table(marked) : nothing}
        ${pile ? this.others(pile) : nothing}
      </div>
      ${this.answerDialog()}`;
  }
}

define("atlas-class-table", ClassTable);
