import { expect, test } from "vitest";
import type { BoardReply, PlayGroup, PlayRegion, PlayReply } from "../../engine/index";
import { pass, pick } from "./controls";
import { marksOf, notableGroups, notesOf } from "./marks";
import { stepBy } from "./match";
import { announcement, groupSentence, headline, passHint, passSentence, regionSizes, result } from "./words";

const group = (facts: Partial<PlayGroup>): PlayGroup => ({
  color: "black",
  stones: [0, 1],
  liberties: [],
  wraps: true,
  separates: false,
  loop: [],
  pieces: 1,
  ...facts,
});

const game = (facts: Partial<PlayReply>): PlayReply => ({
  stones: "...",
  legal: true,
  groups: [],
  game: "",
  undone: 0,
  steps: 0,
  toPlay: "black",
  moves: 0,
  passes: 0,
  captures: { black: 0, white: 0 },
  dead: [],
  regions: [],
  score: { black: 0, white: 0 },
  lead: 0,
  ...facts,
});

const region = (size: number): PlayRegion => ({
  points: Array.from({ length: size }, (_, i) => i),
  enclosed: false,
  eye: false,
});

const end = { passSteps: 2, pointAction: "dead" } as const;

test.each<[Partial<PlayGroup>, string]>([
  [{ course: { kind: "once" }, separates: true, pieces: 2 }, "goes all the way round: cuts the board in two"],
  [
    { course: { kind: "shrinks" }, separates: true, pieces: 3 },
    "makes a ring that can shrink to a point: cuts the board into 3 pieces",
  ],
  [
    { course: { kind: "once" }, coversEdge: true, colorEncloses: true },
    "goes all the way round: encloses all the rest",
  ],
  [{ course: { kind: "mirrored" } }, "goes round and comes back mirrored: encloses nothing"],
  [
    { course: { kind: "holes", holes: 1, through: 1 }, colorEncloses: true },
    "goes through the hole: encloses nothing by itself",
  ],
  [
    { course: { kind: "holes", holes: 2, round: 2, through: 1 } },
    "goes round both holes and through one hole: encloses nothing",
  ],
])("a group with %j is described", (facts, words) => {
  expect(groupSentence(group(facts))).toBe(`A black group of 2 ${words}.`);
});

test("a stone can cut the board without a loop", () => {
  const stone = group({ color: "white", stones: [1], wraps: false, separates: true, pieces: 2 });
  expect(groupSentence(stone)).toBe("A white stone cuts the board in two.");
});

test("regions are listed by size, or totalled if they are many", () => {
  expect(regionSizes([region(1)])).toBe("a region of 1 point");
  expect(regionSizes([20, 60].map(region))).toBe("2 regions, of 60 and 20 points");
  expect(regionSizes([1, 1].map(region))).toBe("2 regions, of 1 and 1 point");
  expect(regionSizes([1, 2, 3, 4, 5, 6, 7].map(region))).toBe("7 regions, 28 points in all");
});

test("only the engine's `end` ends a game", () => {
  const going = game({ passes: 2, lead: -0.5 });
  expect([headline(going), result(going)]).toEqual(["Black to play", "White leads by 0.5"]);
  expect([pick("play", 1)(going).action, pass(going).action]).toEqual(["move", "pass"]);
  const over = game({ lead: -0.5, end: { ...end, winner: "white" } });
  expect(headline(over)).toBe("White wins by 0.5");
  expect([pick("play", 1)(over).action, pick("erase", 1)(over).action, pass(over).action]).toEqual([
    "dead",
    "erase",
    undefined,
  ]);
  expect([result(game({ end })), result(game({}))]).toEqual(["A draw", "The score is level"]);
});

test("a pass is credited to whoever made it, even after a swap of turn", () => {
  expect(passSentence(game({ toPlay: "white", lastMover: "white" }))).toBe("White passed.");
  expect(passHint(game({ toPlay: "black", lastMover: "black" }))).toBe(
    "Black passed. The game ends if White passes too.",
  );
});

test("stepping stops at both ends of the game", () => {
  const middle = game({ steps: 5, undone: 2 });
  expect([-Infinity, -1, 1, Infinity].map((by) => stepBy(by)(middle).undone)).toEqual([5, 3, 1, 0]);
});

test("a screen reader hears the move, its captures and only a new loop", () => {
  const layout = {
    points: [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ],
    necks: [],
  } as unknown as BoardReply;
  const hear = (before: PlayReply, reply: PlayReply, loops = true): string =>
    announcement({ board: layout, layout, komi: 0, before, reply }, loops);
  const groups = [group({ course: { kind: "neck" } })];
  const after = game({
    steps: 1,
    lastMove: 1,
    lastMover: "black",
    toPlay: "white",
    captures: { black: 2, white: 0 },
    groups,
  });
  const move = "Black played column 2, row 1, and captured 2 stones.";
  expect(hear(game({}), after)).toBe(
    `${move} A black group of 2 goes round the neck: encloses nothing. White to play.`,
  );
  expect(hear(game({ groups }), after)).toBe(`${move} White to play.`);
  expect(hear(game({}), after, false)).toBe(`${move} White to play.`);
  const regions = [{ ...region(1), owner: "black", enclosed: true, eye: true } as const];
  expect(hear(game({ groups }), { ...after, regions })).toBe(`${move} Black has 1 eye. White to play.`);
  expect(hear(after, { ...after, refusal: "occupied" })).toBe("There is already a stone there.");
});

test("living groups that wrap come before those that only separate", () => {
  const [plain, cutting] = [group({ wraps: false }), group({ wraps: false, separates: true })];
  const [wrapping, dead] = [group({}), group({ stones: [7] })];
  expect(notableGroups(game({ groups: [plain, cutting, dead, wrapping], dead: [7] }))).toEqual([wrapping, cutting]);
});

test("territory is drawn and spoken only when it is asked for", () => {
  const reply = game({ lastMove: 2, dead: [2], regions: [{ points: [2], owner: "white", enclosed: true, eye: true }] });
  expect(marksOf(reply, false)).toEqual({ dead: [2], lastMove: 2 });
  expect(
    marksOf(reply, true)
      .tints?.filter(({ points }) => points.length > 0)
      .map(({ shape }) => shape),
  ).toEqual(["wash", "square"]);
  expect(notesOf(reply, false).get(2)).toBe("last move, marked dead");
  expect(notesOf(reply, true).get(2)).toBe("last move, marked dead, in an eye, enclosed by white");
});

test("an eye and the outside differ in tint, in shape and in words", () => {
  const regions = [true, false].map(
    (eye, point): PlayRegion => ({ points: [point], owner: "black", enclosed: true, eye }),
  );
  const reply = game({ regions });
  const [eye = [], outside = []] = [0, 1].map((point) =>
    marksOf(reply, true).tints?.filter(({ points }) => points.includes(point)),
  );
  expect([eye, outside].map((tints) => tints.map(({ shape }) => shape))).toEqual([
    ["wash", "square"],
    ["wash", "ring"],
  ]);
  expect(eye[0]?.color).not.toBe(outside[0]?.color);
  expect(notesOf(reply, true).get(1)).toBe("on the outside, scored by black");
});
