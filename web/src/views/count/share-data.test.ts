import { expect, test } from "vitest";
import { toCsv } from "../../chart/csv";
import { fileName } from "../../chart/file-name";
import { Results } from "../../jobs/results";
import { range, want } from "../../jobs/want";
import { initialState } from "../../state/params";
import { estimateOf } from "../estimates";
import { fillingData } from "./filling-data";
import { References } from "./references";
import { shareData, shareNote } from "./share-data";
import { bestValue, chartBoards, unaskedPlan } from "./share-plan";

const surfaces = [{ name: "disk", title: "Disk", minSide: 1 }];
const disk = (side) => ({ surface: "disk", width: side, height: side });
const known = { ...disk(2), points: 4, legal: "57", arrangements: "81", share: 57 / 81, published: false };
const extrapolation = { ...disk(21), points: 441, share: 0.005, log10Legal: 208.1, relativeError: 1e-5 };
const bound = { ...disk(25), points: 625, share: 0, hits: 0, samples: 1000, low: 0, high: 0.0038 };
const chart = (values, state = {}) =>
  shareData({ surfaces, board: disk(2), state: { ...initialState, ...state } }, values);

/** It knows the sides from 3 to 19, and extrapolates larger ones. */
const engine = {
  known: async ({ width }) => ({
    boards: range(3, 19)
      .filter((side) => side === (width ?? side))
      .map((side) => ({ ...known, ...disk(side) })),
  }),
  extrapolate: async ({ width }) => (width >= 9 ? extrapolation : Promise.reject({ code: "bad-input" })),
};

test("only boards that are neither known nor extrapolated are worked on", async () => {
  const boards = chartBoards(initialState, surfaces);
  const references = new References();
  await references.load(engine, boards);
  const { wants } = unaskedPlan(boards, (board) => references.get(board));
  expect(wants.map(({ call, request }) => `${call} ${request.width}`)).toEqual([
    "count 1",
    "count 2",
    "estimate 1",
    "estimate 2",
  ]);
});

test("an engine's failure is not taken for a board without an extrapolation", async () => {
  const broken = { ...engine, extrapolate: () => Promise.reject(new Error("the worker died")) };
  await expect(new References().load(broken, [disk(21)])).rejects.toThrow("died");
});

test("a count beats an extrapolation, which beats an estimate", () => {
  const results = new Results();
  results.put(estimateOf(disk(21)), bound);
  expect([bestValue(disk(21), {}, results), bestValue(disk(21), { extrapolation }, results)]).toEqual([
    bound,
    extrapolation,
  ]);
  results.put(want("count", disk(21)), known);
  expect(bestValue(disk(21), { extrapolation }, results)).toBe(known);
});

test("the CSV gives each source, and no share for an upper bound", () => {
  expect(toCsv(chart([known, extrapolation, bound])).split("\r\n")).toEqual([
    "Series,Board,Points,Legal share,Legal positions,Source,95% low,95% high",
    `Disk,Disk 2×2,4,${57 / 81},57,Counted earlier by this program,,`,
    expect.stringMatching(/^Disk,Disk 21×21,441,0.005,,"Extrapolated .* 1 part in [\d,]+",,$/),
    expect.stringMatching(/^Disk,Disk 25×25,625,,,"Estimated .*",0,0.0038$/),
    "",
  ]);
});

test("a share too small for a float is not written as 0", () => {
  const counted = { ...disk(1), points: 1, seconds: 1, byStones: ["4", "0"], shareByStones: [0, 0] };
  const shares = toCsv(fillingData(counted, "board"))
    .split("\r\n")
    .slice(1, 3)
    .map((row) => row.split(",")[2]);
  expect(shares).toEqual(["", "0"]);
});

test("a download names its width", () => {
  expect(fileName(chart([], { boards: "strips", strip: 7 }).title)).toContain("boards-7-wide");
});

test("the note explains only the marks that are there", () => {
  expect(shareNote({ boards: "strips", panels: "chart" }, [known])).toBe("Solid marks are exact.");
  expect(shareNote({ boards: "squares", panels: "" }, [extrapolation, bound])).toMatch(
    /extrapolated or estimated.*arrow.*Klein/,
  );
});
