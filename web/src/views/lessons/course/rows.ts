import type { StoreEngine } from "../../../jobs/jobs";
import { formatInteger } from "../../../ui/format";
import { countedHere, endings, grouped, judgedHere, stripWidth } from "./facts";
import { disk, type Lesson, lessSameMore, numbers, yesOrNo } from "./lesson";
import { rowsTasks } from "./tasks/rows";

const tall = 10;
const strips = [1, 2, 3, tall].map((height) => disk(stripWidth, height));
const A = ["..", ".X", "XO"].join("");
const B = ["O.", "XX", "XO"].join("");
const C = ["X.", "XO", "XO"].join("");

const secondsInYear = 365.25 * 24 * 3600;
const byRows = "Counted exactly here, by the row-by-row method of Yamagishi's Paper 945";

const legalEndings = async (engine: StoreEngine, stones: string): Promise<number> =>
  (await endings(engine, stones)).filter(({ legal }) => legal).length;

export const rows: Lesson = {
  name: "rows",
  title: "Counting row by row",
  summary: "How to count billions of positions without looking at them, by sorting boards into piles.",
  cover: {
    kind: "boards",
    boards: [1, 2, 3, 4].map((height) => ({ ...disk(2, height), stones: `${B}.O`.slice(0, 2 * height) })),
  },
  further: { words: "See the counts grow in Growth", state: { view: "growth", size: "2x2" } },
  tasks: rowsTasks,
  steps: [
    {
      setting:
        "One way to count legal positions is to check every arrangement. Take a board two points wide, and make it taller. Suppose you check one arrangement a second, and never sleep.",
      question: "How long would ten rows take you?",
      guesses: [
        ["A day", 1 / 365],
        ["A year", 1],
        ["A century", 100],
        ["A million years", 1e6],
      ],
      figure: { kind: "boards", boards: strips, show: "arrangements", unasked: 3 },
      revealed: { kind: "boards", boards: strips, show: "arrangements" },
      async answer(engine) {
        const counted = await engine.count(disk(stripWidth, tall));
        const value = Number(counted.arrangements) / secondsInYear;
        return {
          value,
          headline: `About ${Math.round(value)} years.`,
          why: `Every row multiplies the work by nine, and ten rows have ${grouped(counted.arrangements)} arrangements. We need a way to count boards without looking at each one.`,
          source: countedHere(counted),
        };
      },
    },
    {
      setting:
        "Build a board from the top, a row at a time. A stone marked *?* has no liberty yet, but the next row may bring one. A and B start differently and end alike. Each needs one last row.",
      question: "Which can be finished legally in more ways?",
      guesses: lessSameMore("A", "They tie", "B"),
      figure: { kind: "endings", boards: { A, B } },
      revealed: { kind: "endings", boards: { A, B }, finished: true },
      async answer(engine) {
        const [a, b] = await Promise.all([legalEndings(engine, A), legalEndings(engine, B)]);
        return {
          value: Math.sign(b - a),
          headline: `A has ${a} ways, and B has ${b}.`,
          why: "The very same rows work for both! A new row touches only the row just above it. So boards that end alike have the same future, and we can put them in one *pile* and deal with them together.",
          source: judgedHere,
        };
      },
    },
    {
      setting:
        "Board C also ends in black, white. But its white stone already has a liberty, far up at the top, so it has no *?*.",
      question: "Can C go in the same pile as A?",
      guesses: yesOrNo,
      figure: { kind: "endings", boards: { A, C } },
      revealed: { kind: "endings", boards: { A, C }, finished: true },
      async answer(engine) {
        const [a, c] = await Promise.all([legalEndings(engine, A), legalEndings(engine, C)]);
        return {
          value: Number(a === c),
          headline: `${a === c ? "Yes" : "No"}: A has ${a} ways, and C has ${c}.`,
          why: "A's white stone must be rescued, and C's is safe already. So a pile's label needs two things: the colours of the last row, and which of its stones are still waiting. Everything else can be forgotten.",
          source: judgedHere,
        };
      },
    },
    {
      setting:
        "A pile's label is a last row, with a *?* on each stone that is still waiting for a liberty. These are the ways to colour a row. Some of them can take a *?*, and some never need one.",
      question: "How many different labels can there be?",
      guesses: numbers(9, 17, 36, 81),
      figure: { kind: "census", board: disk(stripWidth, 1) },
      revealed: { kind: "states" },
      async answer(engine) {
        const value = (await engine.piles({ width: stripWidth, height: 1 })).states.length;
        return {
          value,
          headline: `Only ${value}, however tall the board.`,
          why: "A stone beside an empty point never waits. Two of one colour are a group, so they wait together. Black and white can each wait or not. Mathematicians call these labels *states*.",
          source: byRows,
        };
      },
    },
    {
      setting:
        "Now throw the boards away, and keep only the size of each pile. A line joins two piles if a new row turns one into the other. Add along the lines to get the next row's piles.",
      question: "After two rows, how many boards have no stone waiting?",
      guesses: numbers(17, 34, 57, 81),
      figure: { kind: "piles", from: 1 },
      revealed: { kind: "piles", from: 1, to: 2 },
      async answer(engine) {
        const { legal = "0" } = (await engine.piles({ width: stripWidth, height: 2 })).layers.at(-1) ?? {};
        return {
          value: Number(legal),
          headline: `${legal}: the legal 2×2 positions.`,
          why: "If the board stops here, a waiting stone never gets its liberty. The other piles hold just the legal boards. Checking every arrangement gives the same number, but this time we only added.",
          source: byRows,
        };
      },
    },
    {
      setting:
        "The new piles become the old ones, and we add along the same lines again, one addition for each line. Remember how long it would take to check every board of ten rows.",
      question: "About how many additions reach ten rows?",
      guesses: [
        ["A thousand", 1e3],
        ["A million", 1e6],
        ["A billion", 1e9],
      ],
      figure: { kind: "piles", from: 2 },
      revealed: { kind: "piles", from: 2, to: tall },
      async answer(engine) {
        const { moves, layers } = await engine.piles({ width: stripWidth, height: tall });
        const value = layers
          .slice(0, -1)
          .flatMap(({ counts }) => moves.filter(([from]) => counts[from] !== "0")).length;
        return {
          value,
          headline: `${formatInteger(value)} additions.`,
          why: `An afternoon's work finds all ${grouped(layers.at(-1)?.legal ?? "0")} legal positions. The piles get bigger, but there are never more of them. Wider boards work the same way, with labels that also say which stones are joined.`,
          source: byRows,
        };
      },
    },
  ],
};
