import { groupsWithoutLiberty } from "../../../board/stone-layers";
import type { JudgeReply } from "../../../engine/index";
import { plural } from "../../../ui/format";
import { arrangement, judgedHere, libertiesOf, percent, puzzle } from "./facts";
import { disk, type Lesson, numbers, yesOrNo } from "./lesson";
import { legalTasks } from "./tasks/legal";

const board = disk(5);
const tiny = disk(2);
const bend = [".....", ".XX..", "..X..", ".....", "....."].join("");
const smothered = ["..X..", ".XOX.", ".XOOX", "..XX.", "O...."].join("");
const breathing = [".XXX.", "XOOOX", "XO.OX", "XOOOX", ".XXX."].join("");

const listedHere = "Listed and checked here, one by one";

const withEmpty = (all: JudgeReply[], empty: number): JudgeReply[] =>
  all.filter(({ stones }) => stones.replace(/[XO]/g, "").length === empty);

const legalOf = (all: JudgeReply[]): number => all.filter(({ legal }) => legal).length;

export const legal: Lesson = {
  name: "legal",
  title: "What makes a position legal?",
  summary: "Stones need to breathe. Learn the one rule, then check every arrangement of a tiny board.",
  cover: { kind: "boards", boards: [{ ...board, stones: smothered }] },
  further: { words: "Try other boards in Count", state: { view: "count", size: "3x3" } },
  tasks: legalTasks,
  steps: [
    {
      setting:
        "Go stones sit on the *points* where lines cross. Stones of one colour that touch along a line are a *group*. A group breathes through the empty points right beside it, its *liberties*. Diagonals never count.",
      question: "How many liberties does this group have?",
      guesses: numbers(6, 7, 8, 12),
      figure: arrangement(board, { stones: bend }, "off"),
      revealed: puzzle(board, { group: bend }, "Click to add a stone."),
      async answer(engine) {
        const value = libertiesOf(await engine.judge({ ...board, stones: bend }));
        return {
          value,
          headline: `${value} liberties.`,
          why: "Each one has a dot. The point inside the bend touches two of the stones, but it is still only one point, so it counts once.",
          source: judgedHere,
        };
      },
    },
    {
      setting:
        "Here is the only rule we need. A position is *legal* if every group, black or white, has at least one liberty. In a real game, a group with none is captured and taken off the board.",
      question: "Is this position legal?",
      guesses: yesOrNo,
      figure: arrangement(board, { stones: smothered }, "off"),
      revealed: { ...arrangement(board, { stones: smothered }, "on"), caption: "Click a point to change it." },
      async answer(engine) {
        const position = await engine.judge({ ...board, stones: smothered });
        const stones = groupsWithoutLiberty(position).flatMap((group) => group.stones);
        return {
          value: Number(position.legal),
          headline: position.legal ? "Yes." : "No.",
          why: `Follow every line out of the ${plural(stones.length, "crossed-out stone")}, and you meet black. One smothered group spoils the whole position. Which single stone would you take away to mend it?`,
          source: judgedHere,
        };
      },
    },
    {
      setting: "This time black has walled the white group in on every side. Look carefully before you answer.",
      question: "Is this position legal?",
      guesses: yesOrNo,
      figure: arrangement(board, { stones: breathing }, "off"),
      revealed: { ...arrangement(board, { stones: breathing }, "on"), caption: "Click the middle point." },
      async answer(engine) {
        const position = await engine.judge({ ...board, stones: breathing });
        const white = position.groups.find(({ color }) => color === "white");
        return {
          value: Number(position.legal),
          headline: position.legal ? "Yes." : "No.",
          why: `The white group has ${plural(white?.liberties.length ?? 0, "liberty", "liberties")}, in its own middle. That is enough for all ${white?.stones.length} stones, because a group shares its breath. Each black wall breathes at the corners.`,
          source: judgedHere,
        };
      },
    },
    {
      setting:
        "Forget the rule for a moment. A point can be empty, black or white, and any way of filling a board is an *arrangement*. Here are all the arrangements of two points.",
      question: "How many arrangements has a 2×2 board, with four points?",
      guesses: numbers(12, 18, 81, 256),
      figure: { kind: "census", board: disk(2, 1) },
      revealed: { kind: "census", board: tiny },
      async answer(engine) {
        const value = (await engine.arrangements(tiny)).arrangements.length;
        return {
          value,
          headline: `${value} arrangements.`,
          why: `Each new point can be filled in three ways, whatever the others hold. So each point triples the total: 3 × 3 × 3 × 3 = ${value}.`,
          source: listedHere,
        };
      },
    },
    {
      setting:
        "Now bring the rule back. These are all the arrangements of a 2×2 board, and in some of them a group cannot breathe.",
      question: "How many of them are legal?",
      guesses: numbers(24, 41, 57, 65),
      figure: { kind: "census", board: tiny },
      revealed: { kind: "census", board: tiny, judged: true },
      async answer(engine) {
        const all = (await engine.arrangements(tiny)).arrangements;
        const value = legalOf(all);
        return {
          value,
          headline: `${value} of the ${all.length}.`,
          why: `That is ${percent(value / all.length)}, which we call the board's *legal share*. Of the ${all.length - value} that fail, ${withEmpty(all, 0).length} are easy to spot: a full board has no liberties at all.`,
          source: listedHere,
        };
      },
    },
    {
      setting:
        "A full board is never legal. But is one empty point always enough? These are the arrangements with exactly one.",
      question: "How many of these are not legal?",
      guesses: [["None", 0], ...numbers(4, 8, 16)],
      figure: { kind: "census", board: tiny, empty: 1 },
      revealed: { kind: "census", board: tiny, empty: 1, judged: true },
      async answer(engine) {
        const some = withEmpty((await engine.arrangements(tiny)).arrangements, 1);
        const value = some.length - legalOf(some);
        return {
          value,
          headline: `${value} of the ${some.length}.`,
          why: "They are all the same trap: a stone in a corner, with the other colour on both sides. It can sit in four corners and be either colour. An empty point helps only the groups that touch it.",
          source: listedHere,
        };
      },
    },
  ],
};
