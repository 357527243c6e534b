// The board as rows and columns, for the keyboard and for screen readers.
import { html, type TemplateResult } from "lit";
import type { JudgeReply, Spot } from "../engine/index";
import { plural } from "../ui/format";
import { clamp, type Layout } from "./geometry";
import { cellAt, pointsByCell } from "./sliding";
import { stoneAt, stoneNames } from "./stones";
import { neckLetter } from "./surface-layers";

/** Each row's points, with a hole at each gap. A pole is a row of its own. */
export type Rows = (number | undefined)[][];

export interface Cursor {
  row: number;
  column: number;
}

/** A larger board puts only the block round the cursor into the DOM. */
const blockSide = 26;

/** The rows as they show at a whole shift. */
export function rowsOf(layout: Layout, shift: Spot): Rows {
  if (layout.graph) return pointsByCell(layout);
  const { width, height, sheets, points } = layout;
  const poles = points.flatMap(({ pole }, point) => (pole ? [[point]] : []));
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from(
      { length: width * sheets },
      (_, x) => cellAt(layout, Math.floor(x / width), (x % width) - shift.x, y - shift.y).point,
    ),
  );
  return [...poles.slice(0, 1), ...rows, ...poles.slice(1)];
}

/** Undefined for a point that has slid out of sight. */
export function cursorAt(rows: Rows, point: number | undefined): Cursor | undefined {
  const row = rows.findIndex((points) => points.includes(point));
  return point === undefined || row < 0 ? undefined : { row, column: rows[row]?.indexOf(point) ?? 0 };
}

export const cellId = (rows: Rows, { row, column }: Cursor): string =>
  `cell-${row}-${Math.min(column, (rows[row]?.length ?? 1) - 1)}`;

/** A pole's row has one cell, but the cursor keeps its column while it is there. */
export function pointUnder(rows: Rows, { row, column }: Cursor): number | undefined {
  const points = rows[row] ?? [];
  return points[Math.min(column, points.length - 1)];
}

const steps: Record<string, readonly [rows: number, columns: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Where a key takes the cursor, or undefined if it is not a key that moves. */
export function moveCursor(rows: Rows, from: Cursor, key: string): Cursor | undefined {
  const step = steps[key];
  if (!step) return undefined;
  const row = clamp(from.row + step[0], 0, rows.length - 1);
  const column = step[1] === 0 ? from.column : clamp(from.column + step[1], 0, (rows[row]?.length ?? 1) - 1);
  const to = { row, column };
  if (pointUnder(rows, to) !== undefined) return to;
  // Step over a gap, or stop before it if it lies at the board's edge.
  const past = { row: row + Math.sign(step[0]), column: column + Math.sign(step[1]) };
  const before = { row: row - Math.sign(step[0]), column: column - Math.sign(step[1]) };
  return rows[past.row]?.[past.column] === undefined ? before : past;
}

export function pointName({ points, necks, graph }: Layout, point: number): string {
  if (graph?.names) return `Point ${graph.names[point]}`;
  const { x = 0, y = 0, pole } = points[point] ?? {};
  if (pole) return x === 0 ? "North pole" : "South pole";
  const neck = necks.findIndex((pair) => pair.includes(point));
  return `Column ${x + 1}, row ${y + 1}${neck < 0 ? "" : `, link ${neckLetter(neck)}`}`;
}

/** The rows of an ARIA grid. A cell is named after its point, wherever that has slid to. */
export function gridRows(
  layout: Layout,
  position: JudgeReply,
  rows: Rows,
  cursor: Cursor,
  notes: ReadonlyMap<number, string> | undefined,
  pick: (point: number) => void,
): TemplateResult[] {
  const liberties = new Map(
    position.groups.flatMap((group) => group.stones.map((point) => [point, group.liberties.length])),
  );
  const top = cursor.row - (cursor.row % blockSide);
  const cell = (point: number | undefined, row: number, column: number): TemplateResult => {
    const id = cellId(rows, { row, column });
    if (point === undefined) return html`<div role="gridcell" id=${id} aria-colindex=${column + 1}>Gap</div>`;
    const count = liberties.get(point);
    const libertyNote =
      count === undefined ? "" : `, ${count === 0 ? "no liberty" : plural(count, "liberty", "liberties")}`;
    const note = notes?.has(point) ? `, ${notes.get(point)}` : "";
    const text = `${pointName(layout, point)}: ${stoneNames[stoneAt(position.stones, point)]}${libertyNote}${note}`;
    return html`<div role="gridcell" id=${id} aria-colindex=${column + 1} @click=${() => pick(point)}>${text}</div>`;
  };
  return rows.slice(top, top + blockSide).map((points, i) => {
    const left = points.length === 1 ? 0 : cursor.column - (cursor.column % blockSide);
    const cells = Array.from(points.slice(left, left + blockSide), (point, j) => cell(point, top + i, left + j));
    return html`<div role="row" aria-rowindex=${top + i + 1}>${cells}</div>`;
  });
}
