// The table by width and height: what each cell wants, what it holds, and where that came from.
import type { BoardRequest, CountRequest, KnownBoard, SurfaceInfo, TableRow } from "../../engine/index";
import type { Results } from "../../jobs/results";
import { boardKey, range, type Want, want } from "../../jobs/want";
import type { State } from "../../state/params";
import { basisText } from "../../ui/liberties-basis";
import { provenanceText } from "../../ui/provenance";
import { sourceOf } from "./share-value";

export type Quantity = State["table"];

/** Each quantity's title, and its key in the engine's replies. */
export const quantities = {
  legal: { title: "Legal positions", column: "legal" },
  classes: { title: "Classes", column: "classes" },
  swap: { title: "Classes with the colour swap", column: "classesWithSwap" },
  liberties: { title: "Most liberties", column: "liberties" },
  groups: { title: "Best groups", column: "bestGroups" },
} satisfies Record<Quantity, { title: string; column: keyof TableRow }>;

export interface Entry {
  digits: string;
  /** Who worked it out: this browser, this program at another time, or someone else. */
  by: "here" | "recorded" | "published";
  /** For the engine's `table`. Its `source` is a sentence for the reader too. */
  row: TableRow & { source: string };
}

export interface Cell {
  board: BoardRequest;
  /** A board that is the same when turned shares this with its twin. */
  wanted: Want<"count" | "liberties">;
  entry?: Entry | undefined;
}

/** A short local search is start enough for the proof of a board that is small enough to prove. */
const stepsBeforeProof = 50_000;

const countOf = (quantity: Quantity, board: BoardRequest): CountRequest =>
  quantity === "legal" ? board : { ...board, symmetry: true };

function wantOf(quantity: Quantity, board: BoardRequest): Cell["wanted"] {
  const { surface, width, height } = board;
  const terms = { series: width <= height ? `width ${width}` : `height ${height}` };
  if (quantity === "groups") return want("liberties", { ...board, count: true, steps: stepsBeforeProof }, terms);
  if (quantity !== "liberties") return want("count", countOf(quantity, board), terms);
  return want("liberties", surface === "disk" ? board : { ...board, search: true, steps: stepsBeforeProof }, terms);
}

function entryOf(quantity: Quantity, board: BoardRequest, results: Results, known: KnownBoard[]): Entry | undefined {
  if (quantity === "groups") {
    const best = results.get(want("liberties", board));
    if (!best?.bestGroups) return undefined;
    return { digits: best.bestGroups, by: "here", row: { ...best, source: "Counted exactly here" } };
  }
  if (quantity === "liberties") {
    const best = results.get(want("liberties", board));
    if (!best?.proven) return undefined;
    const by = best.basis === "hospel" ? "published" : "here";
    return { digits: String(best.liberties), by, row: { ...best, source: basisText(best) } };
  }
  const value =
    results.get(want("count", countOf(quantity, board))) ?? known.find((row) => boardKey(row) === boardKey(board));
  const digits = (value as TableRow | undefined)?.[quantities[quantity].column];
  if (!value || !digits) return undefined;
  const source = sourceOf(value);
  const by = source.kind === "published" || source.kind === "recorded" ? source.kind : "here";
  return { digits, by, row: { ...value, source: provenanceText(source) } };
}

export interface TableInput {
  surface: Pick<SurfaceInfo, "name" | "minSide" | "sameTurned">;
  quantity: Quantity;
  longestSide: number;
  known: KnownBoard[];
  results: Results;
}

/** A line of cells for each height. */
export function cellsOf({ surface, quantity, longestSide, known, results }: TableInput): Cell[][] {
  const sides = range(surface.minSide, longestSide);
  const cell = (board: BoardRequest): Cell => {
    const turned = { ...board, width: board.height, height: board.width };
    const twins = !surface.sameTurned ? [board] : board.width <= board.height ? [board, turned] : [turned, board];
    const entry = twins.map((twin) => entryOf(quantity, twin, results, known)).find(Boolean);
    const wanted = wantOf(quantity, twins[0] ?? board);
    return { board, wanted, entry: entry && { ...entry, row: { ...entry.row, ...board } } };
  };
  return sides.map((height) => sides.map((width) => cell({ surface: surface.name, width, height })));
}

const narrowFirst = ({ board: a }: Cell, { board: b }: Cell): number =>
  Math.min(a.width, a.height) - Math.min(b.width, b.height) || a.width * a.height - b.width * b.height;

/** What the empty cells want, each once, and the cheapest first. */
export function wantsOf(cells: Cell[][]): Want[] {
  const empty = cells.flat().filter(({ entry }) => !entry);
  return [...new Map(empty.sort(narrowFirst).map(({ wanted }) => [wanted.key, wanted])).values()];
}

export const rowsOf = (cells: Cell[]): TableRow[] => cells.flatMap(({ entry }) => entry?.row ?? []);

/** The column, the row and the diagonal, by names such as "4×n". Each ends before its first empty cell. */
export function sequencesThrough(cells: Cell[][], { width, height }: BoardRequest): [name: string, rows: TableRow[]][] {
  const along = (isOn: (board: BoardRequest) => boolean): TableRow[] => {
    const line = cells.flat().filter(({ board }) => isOn(board));
    const gap = line.findIndex(({ entry }) => !entry);
    return rowsOf(gap < 0 ? line : line.slice(0, gap));
  };
  return [
    [`${width}×n`, along((board) => board.width === width)],
    [`n×${height}`, along((board) => board.height === height)],
    ["n×n", along((board) => board.width === board.height)],
  ];
}
