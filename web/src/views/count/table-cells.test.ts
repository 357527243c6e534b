import { expect, test } from "vitest";
import type { KnownBoard } from "../../engine/index";
import { Results } from "../../jobs/results";
import { boardKey, type ResultOf, want } from "../../jobs/want";
import { cellsOf, sequencesThrough, type TableInput, wantsOf } from "./table-cells";
import { gridKey } from "./table-grid";

const disk = (width: number, height: number) => ({ surface: "disk", width, height });

function table(counts: [number, number, string][], more: Partial<TableInput> = {}) {
  const results = more.results ?? new Results();
  for (const [width, height, legal] of counts)
    results.put(want("count", disk(width, height)), { ...disk(width, height), legal, seconds: 1 } as ResultOf<"count">);
  const surface = { name: "disk", minSide: 1, sameTurned: true };
  return cellsOf({ surface, quantity: "legal", longestSide: 3, known: [], results, ...more });
}

const wanted = (cells: ReturnType<typeof table>): string[] =>
  wantsOf(cells).map(({ request }) => boardKey(request as KnownBoard).slice(-3));

test("a board and its twin are counted once, whichever way round is known, and narrow ones come first", () => {
  const cells = table([[3, 1, "15"]]);
  expect(wanted(cells)).toEqual(["1x1", "1x2", "2x2", "2x3", "3x3"]);
  expect(cells[2]?.[0]?.entry?.row).toMatchObject({ width: 1, height: 3, legal: "15" });
});

test("a surface that differs when turned has no twins", () => {
  expect(wanted(table([[3, 1, "19"]], { surface: { name: "disk", minSide: 1, sameTurned: false } }))).toContain("1x3");
});

test("a known value is not counted, says whose it is, and does not bridge a gap in a sequence", () => {
  const known = [{ ...disk(3, 3), legal: "12675", published: true, source: "Tromp" } as KnownBoard];
  const cells = table([[1, 1, "1"]], { known });
  expect(wanted(cells)).not.toContain("3x3");
  expect(cells[2]?.[2]?.entry?.row.source).toBe("Published by Tromp");
  expect(gridKey(cells)).toBe("†\u00a0published; the rest worked out exactly here.");
  const terms = sequencesThrough(cells, disk(3, 1)).map(([name, rows]) => `${name} ${rows.length}`);
  expect(terms).toEqual(["3×n 0", "n×1 1", "n×n 1"]);
});

test("liberties that are not proven leave their cell empty", () => {
  const results = new Results();
  const best = { liberties: 6, upperBound: 7, proven: false, basis: "found" } as ResultOf<"liberties">;
  results.put(want("liberties", disk(3, 3)), best);
  expect(table([], { quantity: "liberties", results })[2]?.[2]?.entry).toBeUndefined();
});

test("a best group's cell waits for the count, which is made here even where the liberties are published", () => {
  const results = new Results();
  const best = { liberties: 6, upperBound: 6, proven: true, basis: "hospel" } as ResultOf<"liberties">;
  const cell = () => table([], { quantity: "groups", results })[2]?.[2];
  results.put(want("liberties", disk(3, 3)), best);
  expect(cell()?.entry).toBeUndefined();
  results.put(want("liberties", { ...disk(3, 3), count: true }), { ...best, bestGroups: "2" });
  expect(cell()?.entry).toMatchObject({ digits: "2", by: "here" });
});
