import type { BoardRequest, HeatReply } from "../../../engine/index";
import type { StoreEngine } from "../../../jobs/jobs";
import { formatInteger, formatSize } from "../../../ui/format";
import { provenanceText } from "../../../ui/provenance";
import { arrangement, countedHere, counts, judgedHere, libertiesOf, percent, shareBars } from "./facts";
import { type Bar, disk, type Figure, type Lesson, lessSameMore, numbers, percentages, yesOrNo } from "./lesson";
import { narrowTasks } from "./tasks/narrow";

const three = { ...disk(5), stones: ["X....", ".....", "..X..", ".....", "...X."].join("") };
const heated = disk(7);
const line = disk(16, 1);
const sameArea = [line, disk(8, 2), disk(4)] as const;
const lineAndSquare = [line, disk(6)] as const;
const cutAndGlued = [disk(4), { ...disk(4), surface: "torus" }] as const;
const widths = [1, 2, 3, 4];
/** The widest boards from which the limit is extrapolated. */
const fitted = 6;

const withPoints = (board: BoardRequest): string => `${formatSize(board)}: ${board.width * board.height} points`;
const byEdges = ({ surface }: BoardRequest): string => (surface === "disk" ? "4×4, with edges" : "4×4, glued");

/** How often each point holds a smothered stone. */
const risks = (engine: StoreEngine, board: BoardRequest): Promise<HeatReply> => engine.heat({ ...board, samples: 2e6 });

const widestLoss = async (engine: StoreEngine): Promise<number> =>
  1 - (await engine.limit({ width: fitted })).extrapolated.shareFactor;

function losses(told: boolean): Figure {
  const bar = async (engine: StoreEngine, width: number): Promise<Bar> => ({
    label: `${width} wide`,
    share: 1 - (await engine.growth({ surface: "disk", width })).shareFactor,
  });
  return {
    kind: "bars",
    title: "How much of the legal share each point takes away",
    full: 0.08,
    bars: async (engine) => [
      ...(await Promise.all(widths.map((width) => bar(engine, width)))),
      { label: "Endlessly wide", share: told ? await widestLoss(engine) : undefined },
    ],
  };
}

export const narrow: Lesson = {
  name: "narrow",
  title: "Why narrow boards lose more",
  summary: "Same number of points, different shape. Find out what makes edges so dangerous.",
  cover: { kind: "boards", boards: [disk(1, 6), disk(2, 5), disk(4)] },
  further: {
    words: "Compare more shapes in Growth",
    state: { view: "growth", area: "16", panels: "areas,neighbours" },
  },
  tasks: narrowTasks,
  steps: [
    {
      setting:
        "A stone breathes through the empty points next to it along the lines, its *liberties*. Here are three lone stones: in a corner, on an edge and in the middle.",
      question: "How many white stones would smother all three?",
      guesses: numbers(6, 9, 12, 16),
      figure: { kind: "boards", boards: [three] },
      revealed: { kind: "boards", boards: [three], show: "liberties" },
      async answer(engine) {
        const position = await engine.judge(three);
        const [corner, middle, edge] = position.groups.map(({ liberties }) => liberties.length);
        const value = libertiesOf(position);
        return {
          value,
          headline: `${corner} + ${edge} + ${middle} = ${value}.`,
          why: `The middle point has ${middle} *neighbours*, the edge ${edge} and the corner only ${corner}. Each neighbour is one chance to breathe.`,
          source: judgedHere,
        };
      },
    },
    {
      setting:
        "Roll a die for every point: a third of the time it stays empty, a third black, a third white. Do that for a great many boards, and note each stone whose group has no liberty.",
      question: "Where will smothered stones turn up most often?",
      guesses: [
        ["In the corners", 2],
        ["Along the edges", 3],
        ["In the middle", 4],
      ],
      figure: arrangement(heated, { seed: 4 }, "off"),
      revealed: arrangement(heated, { show: "heat" }, "on"),
      async answer(engine) {
        const [{ rates, samples }, { points }] = await Promise.all([risks(engine, heated), engine.board(heated)]);
        const [worst, middle = 0] = [Math.max(...rates), rates[(rates.length - 1) / 2]];
        return {
          value: points[rates.indexOf(worst)]?.neighbours.length ?? 0,
          headline: "Where the neighbours are fewest.",
          why: `A corner holds a smothered stone ${percent(worst)} of the time, and the very middle only ${percent(middle, 1)}. The edges lie in between.`,
          source: provenanceText({ kind: "sampled", samples }),
        };
      },
    },
    {
      setting:
        "These boards have the same number of points, so they have the same number of arrangements. An arrangement is *legal* if no group in it is smothered.",
      question: "Which board has the most legal positions?",
      guesses: [...sameArea.map((board, index): [string, number] => [formatSize(board), index]), ["They tie", -1]],
      figure: shareBars([...sameArea], 0, withPoints),
      revealed: shareBars([...sameArea], 3, withPoints),
      async answer(engine) {
        const all = await counts(engine, sameArea);
        const shares = all.map(({ share }) => share);
        const [thin, square] = await Promise.all([risks(engine, line), risks(engine, sameArea[2])]);
        return {
          value: shares.indexOf(Math.max(...shares)),
          headline: `The square keeps ${percent(all[2].share)}, and the line only ${percent(all[0].share)}.`,
          why: `The line is short of neighbours all the way along. Each of its points holds a smothered stone ${percent(Math.min(...thin.rates))} to ${percent(Math.max(...thin.rates))} of the time. Even a corner of the square is safer, at ${percent(Math.max(...square.rates))}.`,
          source: `${countedHere(...all)}. The risks are from ${formatInteger(thin.samples)} random boards of each shape`,
        };
      },
    },
    {
      setting:
        "Every extra point is one more place for something to go wrong. So let us be unfair to the square, and give it more than twice as many points as the line.",
      question: "Is the big square's legal share smaller or larger than the line's?",
      guesses: lessSameMore("Smaller", "The same", "Larger"),
      figure: shareBars([...lineAndSquare], 1, withPoints),
      revealed: shareBars([...lineAndSquare], 2, withPoints),
      async answer(engine) {
        const [thin, square] = await counts(engine, lineAndSquare);
        return {
          value: Math.sign(square.share - thin.share),
          headline: `${percent(square.share)}, against ${percent(thin.share)}.`,
          why: `${square.points} points with good neighbours do less harm than ${thin.points} with poor ones. Here shape matters more than size.`,
          source: countedHere(thin, square),
        };
      },
    },
    {
      setting:
        "If edges are to blame, removing them should help. Glue left to right and top to bottom, as in a video game where you leave one side and come in at the other. Now every point has four neighbours.",
      question: "What share is legal on the glued board?",
      guesses: percentages(40, 60, 90, 100),
      figure: shareBars([...cutAndGlued], 1, byEdges),
      revealed: shareBars([...cutAndGlued], 2, byEdges),
      async answer(engine) {
        const [cut, glued] = await counts(engine, cutAndGlued);
        return {
          value: glued.share,
          headline: `${percent(glued.share)}, up from ${percent(cut.share)}.`,
          why: "We kept the points and changed only their neighbours. That makes it a fair test, and the explanation passes it.",
          source: countedHere(cut, glued),
        };
      },
    },
    {
      setting:
        "On a long board, each extra point takes away a fixed part of the legal share, like a small tax. The wider the board, the fewer of its points are on an edge, and the lower the tax.",
      question: "On a wide enough board, does the tax fall to nothing?",
      guesses: yesOrNo,
      figure: losses(false),
      revealed: losses(true),
      async answer(engine) {
        const loss = await widestLoss(engine);
        return {
          value: Number(loss <= 0),
          headline: `It levels off at ${percent(loss)} a point.`,
          why: "Even with four neighbours, a stone is sometimes surrounded. A small tax paid at every point adds up, so on a huge board almost nothing is legal.",
          source: `Widths 1 to ${widths.at(-1)} counted exactly here; the last bar extrapolated from boards up to ${fitted} wide`,
        };
      },
    },
  ],
};
