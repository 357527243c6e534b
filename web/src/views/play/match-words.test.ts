import { expect, test } from "vitest";
import type { PlayReply } from "../../engine/index";
import { countLine, matchHeadline, matchLine } from "./match-words";
import type { Shown } from "./session";

const replyOf = (keys: object) =>
  ({
    toPlay: "black",
    lastMover: "white",
    moves: 8,
    passes: 0,
    captures: { white: 1 },
    dead: [],
    ...keys,
  }) as PlayReply;
const resigned = { result: { kind: "resignation", winner: "white" } };
const captured = { end: { winner: "black", byCapture: true } };

test.each([
  [{}, "Your move"],
  [{ toPlay: "white" }, "The computer's move"],
  [{ end: { winner: "black" }, lead: 3.5 }, "You win by 3.5"],
  [{ end: { winner: "white" }, lead: -2 }, "You lose by 2"],
  [{ end: {}, lead: 0 }, undefined],
  [resigned, "You lose"],
  [captured, "You win"],
])("Black's headline for %j is %s", (keys, words) => {
  expect(matchHeadline(replyOf(keys), "black", false)?.words).toBe(words);
});

test.each([
  [{}, { moves: 7 }, undefined],
  [{ captures: { white: 4 } }, { moves: 7 }, "The computer captured 3 stones."],
  [{ captures: { white: 4 } }, { moves: 2 }, undefined],
  [{}, { moves: 7, passes: 1 }, "The computer played on. The game ends when both of you pass."],
  [{ passes: 1 }, undefined, "The computer passed. Pass too to end the game, or play on."],
  [{ passes: 1, lastMover: "black" }, { moves: 7 }, undefined],
  [resigned, undefined, "You resigned."],
  [captured, undefined, "You made the first capture."],
])("Black's news of %j after %j is %s", (keys, before, line) => {
  expect(matchLine({ reply: replyOf(keys), before: before && replyOf(before) } as Shown, "black")).toBe(line);
});

test("the count gives both totals", () => {
  const score = { black: 29, white: 20 };
  expect(countLine(replyOf({ score, dead: [3] }), 7.5)).toMatch(/^Black 29, White 27\.5 with komi\. Faded stones/);
  expect(countLine(replyOf({ score }), 0)).toBe("Black 29, White 20. Click a group if it is dead.");
});
