import { expect, test } from "vitest";
import { stackedCells, tallestBoard } from "./board-room";

const onPhone = (height: number, begun: boolean, stacked = 0): number =>
  tallestBoard({ width: 360, height }, { page: 460, view: 156 }, { begun, stacked });

test("on a phone an empty board fits the first screen if it can, and a game takes a whole one", () => {
  expect([onPhone(740, false), onPhone(740, true), onPhone(640, false)]).toEqual([266, 556, 456]);
});

test("two sheets keep cells that a finger can hit, as far as the screen allows", () => {
  const [nine, nineteen] = [stackedCells({ sheets: 2, height: 9 }, 1), stackedCells({ sheets: 2, height: 19 }, 1)];
  expect(onPhone(640, true, nine) / nine).toBeCloseTo(24);
  expect(onPhone(640, true, nineteen)).toBe(626);
});
