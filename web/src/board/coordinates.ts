// The numbers of the columns and rows, on the rim of the board. They are the ones that a screen reader says.
import type { Spot } from "../engine/index";
import { clamp, type Layout, withRim } from "./geometry";
import type { Layer } from "./painter";
import { cellAt, framesOf, linesShown } from "./sliding";
import { gridInk } from "./surface-layers";

export interface Coordinate {
  number: number;
  at: Spot;
}

/** In cells. It is a share of the whole board, so that it is about as many pixels at any size. */
const rimOf = ({ width, height, sheets, copies = 1 }: Layout): number =>
  Math.min(1.2, 0.028 * sheets ** 0.5 * (Math.max(width, height) + 2 * copies));

export const withRoomForCoordinates = (layout: Layout): Layout =>
  withRim(layout, { x: rimOf(layout), y: rimOf(layout) });

/**
 * Columns are numbered above and rows on the left, each after the nearest point inside the frame. Where a flipped
 * seam has slid in, a line changes its number on the way, so the far side is numbered too.
 */
export function coordinatesOf(layout: Layout, shift: Spot): Coordinate[] {
  const { width, height, points } = layout;
  const frames = framesOf(layout);
  const [columns, rows] = [linesShown(width, shift.x, 0.499), linesShown(height, shift.y, 0.499)];
  const [first = 0, top = 0] = [columns[0], rows[0]];
  const [last = 0, bottom = 0] = [columns.at(-1), rows.at(-1)];
  // The layout's box ends with the rim, and the canvas's margin lies beyond it.
  const outwards = 0.62 - rimOf(layout) / 2;
  const aside = { x: outwards - layout.min.x, y: outwards - layout.min.y };
  return frames.flatMap(({ min, max }, sheet) => {
    const numberOf = (axis: "x" | "y", x: number, y: number): number => {
      // A gap has no point, but its neighbour along the line has the same number.
      const point =
        cellAt(layout, sheet, x, y).point ??
        cellAt(layout, sheet, axis === "x" ? x : x + 1, axis === "x" ? y + 1 : y).point;
      return (points[point ?? 0]?.[axis] ?? 0) + 1;
    };
    const ofColumns = (row: number, y: number): Coordinate[] =>
      columns.map((x) => ({ number: numberOf("x", x, row), at: { x: min.x + x + shift.x, y } }));
    const ofRows = (column: number, x: number): Coordinate[] =>
      rows.map((y) => ({ number: numberOf("y", column, y), at: { x, y: min.y + y + shift.y } }));
    const sides = (near: Coordinate[], far: Coordinate[]): Coordinate[] =>
      near.every(({ number }, i) => number === far[i]?.number) ? near : [...near, ...far];
    return [
      ...sides(ofColumns(top, min.y - aside.y), ofColumns(bottom, max.y + aside.y)),
      // A sheet that stands beside another shares its rows.
      ...(min.x > 0 ? [] : sides(ofRows(first, min.x - aside.x), ofRows(last, max.x + aside.x))),
    ];
  });
}

export const coordinateLayer: Layer = (brush) => {
  const { layout, camera } = brush.scene;
  const size = clamp(0.48 * camera.cell, 9, 12) * brush.pixel;
  const crowded = camera.cell < 15;
  for (const { number, at } of coordinatesOf(layout, brush.shift)) {
    if (!crowded || number === 1 || number % 5 === 0) brush.text(at, String(number), size, gridInk, 500);
  }
};
