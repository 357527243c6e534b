import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { fileName } from "../../chart/file-name";
import type { BoardRequest, KnownBoard, SurfaceInfo, TableFormat, TableRow } from "../../engine/index";
import { changeSurface } from "../../state/boards";
import "../../ui/big-number";
import { choice, choiceStyles } from "../../ui/choice";
import { copyText } from "../../ui/clipboard";
import { define } from "../../ui/define";
import { formatSize, plural } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { once } from "../../ui/once";
import { saveFile } from "../../ui/save-file";
import { baseStyles } from "../../ui/styles";
import { surfaceLook } from "../../ui/surface-look";
import { offerMoreBoards } from "../offers";
import "../source";
import { withLinks } from "../../ui/oeis";
import { View } from "../view";
import { type Cell, cellsOf, type Quantity, quantities, rowsOf, sequencesThrough, wantsOf } from "./table-cells";
import { grid, gridKey, gridStyles } from "./table-grid";

/** In forecast seconds, all that is worked out unasked besides what is instant. */
const unaskedSeconds = 2;

const inOneClass = "Positions are in one class if a symmetry of the board turns one into the other";

/** For the quantities whose titles do not explain them. */
const meanings: Partial<Record<Quantity, string>> = {
  classes: `${inOneClass}.`,
  swap: `${inOneClass}, with or without exchanging black and white.`,
  groups: "A best group has the most liberties, and is on or next to every point.",
};

/** A labelled menu of options, keyed by value. */
function menu<Value extends string>(
  label: string,
  options: [Value, { title: string }][],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void => choose((target as HTMLSelectElement).value as Value);
  return html`<label class="menu stack"><span class="label">${label}</span>
    <select @change=${change}>${options.map(([value, { title }]) => html`<option value=${value} .selected=${live(value === chosen)}>${title}</option>`)}</select>
  </label>`;
}

/** One surface's counts by width and height, to copy or download. */
export class CountTable extends View {
  static override properties = { pick: { state: true }, said: { state: true } };
  /** The size of the cell that the reader chose. */
  declare private pick: string | undefined;
  /** How the last copy or download went. */
  declare private said: string | undefined;

  private known: KnownBoard[] | undefined;
  private cells: Cell[][] = [];

  static override styles = [
    baseStyles,
    choiceStyles,
    jobStyles,
    gridStyles,
    css`
      :host > .stack { --gap: 0.9em; }
      :host([folded]) h2 { display: none; }
      .options { gap: 0.6em 1.6em; }
      .menu { --gap: 0.4em; }
      .foot { justify-content: space-between; gap: 0 2em; }
      .foot [role="status"]:empty { position: absolute; }
      .sequences { white-space: nowrap; }
      .files { display: var(--data-display, flex); }
      .chosen { --gap: 0.25em; }
      atlas-number { --digit-size: 1.25em; color: var(--accent); }
    `,
  ];

  private get subjectLine(): string {
    const { state, board } = this.input;
    return `${quantities[state.table].title} on the ${surfaceLook(board.surface).noun}`;
  }

  private surfaceNamed(name: string): SurfaceInfo {
    return this.input.surfaces.find((surface) => surface.name === name) as SurfaceInfo;
  }

  private readCells(): Cell[][] {
    const { state, board, jobs } = this.input;
    const surface = this.surfaceNamed(board.surface);
    const known = this.known?.filter((row) => row.surface === board.surface) ?? [];
    return cellsOf({ surface, quantity: state.table, longestSide: Number(state.upto), known, results: jobs.results });
  }

  protected override willUpdate(): void {
    const { state, board, engine, jobs } = this.input;
    const topic = `table of ${state.table} on the ${board.surface} to ${state.upto}`;
    this.work.want(topic, async () => {
      this.known ??= (await engine.known({})).boards;
      this.requestUpdate();
      return { wants: wantsOf(this.readCells()), seconds: unaskedSeconds, background: true };
    });
    if (this.differs("topic", topic)) this.said = undefined;
    const { status } = this.work.job;
    if (this.differs("cells", topic, this.known, status, jobs.results.revision("count", "liberties")))
      this.cells = this.readCells();
  }

  /** The reader's choice, or else the view's board, or else the largest square with a number. */
  private get chosen(): Cell {
    const all = this.cells.flat();
    const sized = (size?: string): Cell | undefined => all.find(({ board }) => formatSize(board) === size);
    const square = all.findLast(({ board, entry }) => entry && board.width === board.height);
    const own = sized(formatSize(this.input.board));
    return (sized(this.pick) ?? (own?.entry ? own : square) ?? all[0]) as Cell;
  }

  private async text(boards: TableRow[], format: TableFormat): Promise<string> {
    const { engine, state } = this.input;
    return (await engine.table({ boards, format, column: quantities[state.table].column })).text;
  }

  private async copy(): Promise<void> {
    this.said = await copyText(this.text(rowsOf(this.cells.flat()), "grid")).then(
      () => "Copied. Paste it as text to keep every digit.",
      () => "This browser would not copy it. The CSV has the same numbers.",
    );
  }

  private async download(boards: TableRow[], format: "csv" | "bfile", sizes = ""): Promise<void> {
    const name = fileName(`${this.subjectLine} ${sizes}`);
    try {
      const text = await this.text(boards, format);
      // Without the byte order mark, Excel misreads the accents in a source.
      if (format === "csv") saveFile(new Blob(["\ufeff", text], { type: "text/csv;charset=utf-8" }), `${name}.csv`);
      else saveFile(new Blob([text], { type: "text/plain" }), `${name}.txt`);
    } catch (error) {
      this.said = `It could not be saved: ${(error as Error).message}`;
    }
  }

  /** The view's own picker is far above a folded table. */
  private surfaceChoice(): TemplateResult {
    const { engine, state, board, surfaces } = this.input;
    const choose = async (name: string): Promise<void> => {
      const { minSide } = this.surfaceNamed(name);
      const next = { surface: name, width: Math.max(board.width, minSide), height: Math.max(board.height, minSide) };
      const { size, ...patch } = await changeSurface(engine, state, board, next);
      // A change that names a size scrolls up to the board.
      this.change(formatSize(next) === formatSize(board) ? patch : { ...patch, size });
    };
    return menu(
      "Surface",
      surfaces.map((surface) => [surface.name, surface]),
      board.surface,
      choose,
    );
  }

  private bFiles(board: BoardRequest): TemplateResult {
    const button = ([sizes, rows]: [string, TableRow[]]): TemplateResult | typeof nothing =>
      rows.length === 0
        ? nothing
        : html`<button class="quiet" aria-label="Download the b-file of ${sizes}, with ${plural(rows.length, "term")}" title=${plural(rows.length, "term")} @click=${once(() => this.download(rows, "bfile", sizes))}>${sizes}</button>`;
    return html`<p class="files row note">Download a sequence as an OEIS b-file: <span class="sequences row">${sequencesThrough(this.cells, board).map(button)}</span></p>`;
  }

  private sourceOf(board: BoardRequest, { source = "", proven }: TableRow): TemplateResult {
    const { engine, state } = this.input;
    const cited = proven !== false && !source.includes("OEIS") ? [quantities[state.table].column] : [];
    return html`${withLinks(source)}. <atlas-source .engine=${engine} .board=${board} .quantities=${cited}></atlas-source>`;
  }

  private chosenCell({ board, entry }: Cell): TemplateResult {
    const name = this.nameOf(board);
    const what = quantities[this.input.state.table].title.toLowerCase();
    return html`<div class="chosen stack">
      <p class="label">${name}</p>
      ${entry ? html`<atlas-number label="the ${what} of the ${name}" .value=${entry.digits}></atlas-number>` : nothing}
      <p class="note">${entry ? this.sourceOf(board, entry.row) : "Not worked out yet."}</p>
      ${this.bFiles(board)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { cells, chosen, work } = this;
    const { table, upto } = this.input.state;
    const choose = ({ board }: Cell): void => {
      this.pick = formatSize(board);
    };
    // In the order of a range on the command line, where the height runs fastest.
    const byWidth = (): TableRow[] => rowsOf(cells.flat().toSorted((a, b) => a.board.width - b.board.width));
    return html`<div class="stack">
      <h2>${this.subjectLine}, by width and height</h2>
      <div class="options row">
        ${this.hasAttribute("folded") ? this.surfaceChoice() : nothing}
        ${menu("Table of", Object.entries(quantities) as [Quantity, { title: string }][], table, (table) => this.change({ table }))}
        ${choice("Sides up to", { 6: "6", 9: "9", 13: "13", 19: "19" }, upto, (upto) => this.change({ upto }))}
      </div>
      ${meanings[table] ? html`<p class="note">${meanings[table]}</p>` : nothing}
      ${grid(`${this.subjectLine}, by width and height`, cells, chosen, choose)}
      <div class="foot row note">
        <span>${gridKey(cells)} Choose one for its digits and source.</span>
        <span class="files row">
          <span role="status">${this.said}</span>
          <button class="quiet" @click=${once(() => this.copy())}>Copy the table</button>
          <button class="quiet" aria-label="Download the table as CSV" @click=${once(() => this.download(byWidth(), "csv"))}>CSV</button>
        </span>
      </div>
      ${this.chosenCell(chosen)}
      ${work.job.status === "done" ? offerMoreBoards(work, "more", "table") : jobStatus(work.job, "Filling in the table")}
    </div>`;
  }
}

define("atlas-count-table", CountTable);
