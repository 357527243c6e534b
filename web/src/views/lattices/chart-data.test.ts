import { expect, test } from "vitest";
import type { GraphShare } from "../graph/share";
import { lossChart } from "./chart-data";

test("a count is a solid mark on its lattice's line, and a torus's estimate lies on the dashed one", () => {
  const counted = { points: 4, edges: 6, legal: "65", arrangements: "81", share: 65 / 81, seconds: 0 };
  const estimated = { points: 36, edges: 144, samples: 1000, hits: 990, share: 0.99, low: 0.98, high: 0.995 };
  const { series, selected } = lossChart(
    [
      [{ tiling: "king", side: 2, torus: false }, counted as GraphShare],
      [{ tiling: "king", side: 6, torus: true }, estimated as GraphShare],
    ],
    { tiling: "king", side: 2 },
  );
  const [solid, dashed] = series.filter(({ data }) => data.length > 0);
  expect(solid).toMatchObject({ name: "King", style: "line", data: [selected] });
  expect([selected?.y, selected?.interval]).toEqual([expect.closeTo(1 - 65 ** 0.25 / 3, 12), undefined]);
  expect(dashed).toMatchObject({
    name: "King, no rim",
    style: "dashed",
    data: [{ x: 6, interval: [expect.any(Number), expect.any(Number)] }],
  });
  expect(dashed?.data[0]?.cells.slice(0, 4)).toEqual([
    "King, no rim 6×6",
    "36",
    "8.00",
    expect.stringMatching(/^0\.0/),
  ]);
});
