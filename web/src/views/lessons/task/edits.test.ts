import { expect, test } from "vitest";
import { afterStroke, afterTap, cellsAnswer } from "./edits";

test("a tap goes round the colours that the task allows, and leaves given stones alone", () => {
  const taps = (colors: string, removes: boolean, point: number): string[] => {
    let answer = "O.";
    const tap = (): string => {
      answer = afterTap({ start: "O.", colors, removes }, answer, point);
      return answer;
    };
    return [tap(), tap(), tap()];
  };
  expect(taps("XO", false, 1)).toEqual(["OX", "OO", "O."]);
  expect(taps("X", false, 1)).toEqual(["OX", "O.", "OX"]);
  expect(taps("XO", false, 0)).toEqual(["O.", "O.", "O."]);
  expect(taps("", true, 0)).toEqual(["..", "O.", ".."]);
  expect(taps("", true, 1)).toEqual(["O.", "O.", "O."]);
});

test("a single stone moves, and a stroke fills only empty points", () => {
  expect(afterTap({ start: "O..", colors: "X", removes: false }, "OX.", 2, true)).toBe("O.X");
  expect(afterStroke("O...", [0, 1, 2])).toBe("OXX.");
});

test("cells take whole numbers however they are typed, and guess at nothing else", () => {
  expect(cellsAnswer([" 19 ", "−1", "+3", "１１"])).toBe("19,-1,3,11");
  expect(cellsAnswer(["1,5", "1.5", "7+4", "1 1", "-", "1234567890", "2²"])).toBe(",,,,,,");
});
