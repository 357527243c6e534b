import { expect, test } from "vitest";
import type { BoardReply } from "../../engine/index";
import { basisText } from "../../ui/liberties-basis";
import { type Best, bestKnown } from "./best";
import { readGroup, standingOf } from "./standing";
import { bestTitle, goTerms, verdictOf } from "./words";

test("matching or beating a best that is only found is told apart, once the search is over", () => {
  const found = { liberties: 4, upperBound: 6, proven: false, basis: "found" };
  const say = (length: number, searching = false, address = true): string => {
    const group = { color: "black" as const, stones: [9], liberties: Array.from({ length }, (_, i) => i) };
    const standing = standingOf({ stones: ".........X", legal: true, groups: [group] });
    const { headline, detail } = verdictOf(standing, found, searching, goTerms, { board: true, address });
    return `${headline} ${detail}`;
  };
  expect(say(3)).toMatch(/^1 more to find.*6 points/);
  expect(say(4)).toMatch(/^You matched the computer/);
  expect(say(5)).toMatch(/^You beat the computer by 1! The link/);
  expect(say(5, false, false)).not.toContain("link");
  expect(say(6)).toContain("the best possible");
  expect(say(5, true)).toContain("still looking");
});

test("a group that beats the computer's is the best known, and is credited to the player", () => {
  const found = { liberties: 4, upperBound: 6, proven: false, basis: "found" } as Best;
  const say = (record: number): string => {
    const known = bestKnown(found, record);
    return `${bestTitle(known)}: ${known.liberties}. ${basisText(known)}`;
  };
  expect(say(4)).toMatch(/^Best found: 4. Found here/);
  expect(say(5)).toBe("Best known: 5. Found by you, and not proven. No group can have more than 6");
  expect(say(6)).toBe("Best possible: 6. Found by you. No group can have more than 6");
});

test("a board on which one stone can be the best starts empty", () => {
  const start = (width: number, height: number): string =>
    readGroup({ width, height, points: Array(width * height) } as BoardReply, "");
  expect([start(1, 1), start(2, 2), start(6, 1), start(3, 3)]).toEqual([".", "....", "......", "X........"]);
});
