import { expect, test } from "vitest";
import { graphLayout } from "./graph-layout";
import { type Cursor, moveCursor, pointName, pointUnder, rowsOf } from "./grid";
import { pointAt, unshifted } from "./sliding";

const spots = [
  [2, 0],
  [0, 2.2],
  [0, 0.1],
  [1, 0.2],
  [1.5, 2],
  [0.5, 4],
  [2, 1],
] as const;
const layout = graphLayout(spots.map(([x, y], i) => ({ name: `p${i}`, at: { x, y }, neighbours: [] })));

test("the keyboard walks a graph in bands, the last of which may be short", () => {
  const rows = rowsOf(layout, unshifted);
  expect(rows).toEqual([[2, 3, 0], [1, 4, 6], [5]]);
  let cursor: Cursor = { row: 0, column: 0 };
  for (const key of ["End", "PageDown"]) cursor = moveCursor(rows, cursor, key) ?? cursor;
  expect(pointName(layout, pointUnder(rows, cursor) ?? -1)).toBe("Point p5");
});

test("a click goes to the nearest point, unless it is far from all", () => {
  for (const [point, { at }] of layout.points.entries())
    expect(pointAt(layout, unshifted, { x: at.x + 0.6, y: at.y })).toBe(point);
  expect(pointAt(layout, unshifted, { x: 3.4, y: 6.8 })).toBeUndefined();
});
