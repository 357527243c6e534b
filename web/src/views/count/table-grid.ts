// Draws the table by width and height. It is one stop for the Tab key, and the arrow keys move within it.
import { css, html, nothing, type TemplateResult } from "lit";
import { digitGroups, formatSize, scientific } from "../../ui/format";
import type { Cell, Entry } from "./table-cells";

export const gridStyles = css`
  .scroller { position: relative; max-height: min(34em, 70vh); overflow: auto; scroll-padding: 2em 0 0 3em; }
  table { width: 100%; border-collapse: separate; border-spacing: 0; font: 400 var(--small) / 1.3 var(--sans); font-variant-numeric: tabular-nums; }
  th, td { padding: 6px 0.7em; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
  th { position: sticky; background: var(--paper); font-weight: 600; }
  thead th { top: 0; z-index: 1; border-color: var(--outline); }
  tr > :first-child { left: 0; width: 1%; padding-left: 0; }
  thead tr > :first-child { z-index: 2; font-weight: 400; color: var(--muted); }
  td { cursor: pointer; }
  td:hover { color: var(--accent); }
  td[aria-selected="true"] { background: var(--sunken); color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent); }
  td:focus-visible { outline-offset: -2px; }
  .sign { position: absolute; color: var(--muted); }
  td:has(.sign) { position: relative; z-index: 0; }
  .axis { font-weight: 400; color: var(--muted); }
  tbody th { z-index: 1; }
  .none { color: var(--outline); }
`;

/** The sign after a number that was not worked out here, and its meaning. */
const signs: Record<Entry["by"], [sign: string, meaning: string]> = {
  here: ["", "worked out exactly here"],
  recorded: ["*", "counted earlier by this program"],
  published: ["†", "published"],
};

/** A longer number is rounded in its cell. */
const mostDigits = 7;

/** Where the table's numbers came from. Signs are used only to tell several sources apart. */
function sourcesIn(cells: Cell[][]): Entry["by"][] {
  const all = cells.flat();
  return (Object.keys(signs) as Entry["by"][]).filter((by) => all.some(({ entry }) => entry?.by === by));
}

export function gridKey(cells: Cell[][]): string {
  const sources = sourcesIn(cells);
  if (sources.length < 2) return sources.map((by) => `All are ${signs[by][1]}.`).join("");
  const marked = sources.filter((by) => by !== "here").map((by) => signs[by].join("\u00a0"));
  return `${marked.join("; ")}; the rest ${signs.here[1]}.`;
}

function contents(entry: Entry | undefined, signed: boolean): TemplateResult {
  if (!entry) return html`<span class="none" aria-hidden="true">·</span><span class="unseen">not known</span>`;
  const [sign] = signs[entry.by];
  const number = entry.digits.length > mostDigits ? scientific(entry.digits) : digitGroups(entry.digits).join(",");
  return html`${number}${signed && sign ? html`<span class="sign">${sign}</span>` : nothing}`;
}

const moves: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function move(event: KeyboardEvent): void {
  const cell = event.target as HTMLTableCellElement;
  const [across, down] = moves[event.key] ?? [];
  if (across === undefined || down === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const row = cell.closest("table")?.rows[(cell.parentElement as HTMLTableRowElement).rowIndex + down];
  row?.cells[cell.cellIndex + across]?.focus();
}

/** A cell is chosen when it gets the focus. */
export function grid(label: string, cells: Cell[][], chosen: Cell, choose: (cell: Cell) => void): TemplateResult {
  const signed = sourcesIn(cells).length > 1;
  const draw = (cell: Cell): TemplateResult =>
    html`<td tabindex=${cell === chosen ? 0 : -1} aria-selected=${cell === chosen} data-size=${formatSize(cell.board)} @focus=${() => choose(cell)}>${contents(cell.entry, signed)}</td>`;
  return html`<div class="scroller">
    <table role="grid" aria-label=${label} @keydown=${move}>
      <thead><tr>
        <th scope="col" aria-label="Height">width</th>
        ${cells[0]?.map(({ board }) => html`<th scope="col" aria-label="Width ${board.width}">${board.width}</th>`)}
      </tr></thead>
      <tbody>${cells.map((line, i) => {
        const height = line[0]?.board.height;
        return html`<tr><th scope="row" aria-label="Height ${height}">${i === 0 ? html`<span class="axis">height</span> ` : nothing}${height}</th>${line.map(draw)}</tr>`;
      })}</tbody>
    </table>
  </div>`;
}
