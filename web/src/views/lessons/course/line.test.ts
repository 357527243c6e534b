import { expect, test } from "vitest";
import { columnOf, cubicText, equation, recurrenceText, sum } from "./line";

test("a sum drops zeros and ones, and keeps its signs apart", () => {
  expect(sum([3, 2, 1])).toBe("3e + 2s + w");
  expect(sum([0, 1, 1])).toBe("s + w");
  expect(sum([0, -1, -2])).toBe("−s − 2w");
  expect(sum([0, 0, 0])).toBe("0");
  expect(sum([3, -1, 1], ["15", "5", "1"])).toBe("3 × 15 − 5 + 1");
});

test("the formulas follow their coefficients", () => {
  expect(recurrenceText([3, -1, 1])).toBe("L(n) = 3L(n−1) − L(n−2) + L(n−3)");
  expect(cubicText([3, -1, 1])).toBe("r³ = 3r² − r + 1");
  expect(cubicText([1, 0, -2])).toBe("r³ = r² − 2");
  expect(equation(columnOf([[0], [1], [4], [11]], 0))).toBe("4a + b = 11");
});
