import { expect, test } from "vitest";
import { runsOf } from "./class-piles";

test("every position is in one pile, however far they are gathered", () => {
  const classes = [
    { members: [".."], swapped: 0 },
    { members: ["X.", ".X"], swapped: 2 },
    { members: ["O.", ".O"], swapped: 1 },
  ];
  const written = (["none", "classes", "swap"] as const).map((gathering) =>
    runsOf(classes, gathering)
      .map((run) => run.map((pile) => pile.join("+")).join(" "))
      .join(" | "),
  );
  expect(written).toEqual([".. | X. .X | O. .O", ".. | X.+.X O.+.O", ".. | X.+.X+O.+.O"]);
});
