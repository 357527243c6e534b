import { groupsWithoutLiberty } from "../../../board/stone-layers";
import type { EstimateReply, LimitReply } from "../../../engine/index";
import type { StoreEngine } from "../../../jobs/jobs";
import { formatInteger, formatSize, plural } from "../../../ui/format";
import { provenanceText } from "../../../ui/provenance";
import { arrangement, countedHere, counts, judgedHere, oneIn, percent, shareBars } from "./facts";
import { disk, type Figure, type Lesson, numbers, percentages, yesOrNo } from "./lesson";
import { rareTasks } from "./tasks/rare";

const full = disk(19);
const seed = 1;
const fitted = 7;
const squares = [2, 3, 5, fitted].map((side) => disk(side));

const sample = (engine: StoreEngine): Promise<EstimateReply> => engine.estimate({ ...full, samples: 1e6, seed });
const limit = (engine: StoreEngine): Promise<LimitReply> => engine.limit({ width: fitted });

const routes = (told: boolean): Figure => ({
  kind: "bars",
  title: "The legal share of 19×19, found in three ways",
  full: 0.015,
  async bars(engine) {
    const [sampled, { extrapolated, published }] = await Promise.all([sample(engine), limit(engine)]);
    return [
      { label: "Estimated from random boards", share: sampled.share, digits: 3 },
      { label: "Predicted from small boards", share: told ? extrapolated.share19 : undefined, digits: 7 },
      { label: "Exact, as published", share: told ? published.share19 : undefined, digits: 7 },
    ];
  },
});

const totals = (told: boolean): Figure => ({
  kind: "numbers",
  title: "The number of legal positions",
  numbers: async (engine) => [
    ...(await counts(engine, squares)).map((counted) => ({ label: formatSize(counted), digits: counted.legal })),
    { label: formatSize(full), digits: told ? (await limit(engine)).publishedLegal19 : undefined },
  ],
});

export const rare: Lesson = {
  name: "rare",
  title: "How rare is a legal 19×19?",
  summary: "Spill stones on a full-size board. What are the odds that every group can breathe?",
  cover: arrangement(full, { seed: 2 }, "off"),
  further: { words: "Shuffle the full board in Count", state: { view: "count", size: "19x19" } },
  tasks: rareTasks,
  steps: [
    {
      setting:
        "A position is *legal* if every group of stones touches an empty point. Fill a small board at random, and it usually is. But watch the legal share as the board grows.",
      question: `What share is legal on ${fitted}×${fitted}?`,
      guesses: percentages(5, 20, 35, 50),
      figure: shareBars(squares, 3),
      revealed: shareBars(squares, 4),
      async answer(engine) {
        const counted = await engine.count(disk(fitted));
        return {
          value: counted.share,
          headline: `${percent(counted.share)}, or about ${oneIn(counted.share)}.`,
          why: "A position is legal only if nothing goes wrong anywhere, and a bigger board has more places to go wrong.",
          source: countedHere(counted),
        };
      },
    },
    {
      setting:
        "Real Go is played on 19×19. Here each point was made empty, black or white by chance. Hunt for a group with no empty point beside it. The edges are a good place to start.",
      question: "Is this one legal?",
      guesses: yesOrNo,
      figure: arrangement(full, { seed }, "off"),
      revealed: arrangement(full, { seed }, "on"),
      async answer(engine) {
        const { last } = await engine.shuffle({ ...full, seed });
        const smothered = groupsWithoutLiberty(last).length;
        return {
          value: Number(last.legal),
          headline: last.legal ? "Yes." : "No.",
          why: `It has ${plural(last.groups.length, "group")}, and ${last.groups.length - smothered} of them can breathe. But “nearly all” is not enough. How many of the other ${smothered} did you find?`,
          source: judgedHere,
        };
      },
    },
    {
      setting:
        "One board proves little, and no computer could check them all. But we can do what an opinion poll does: try a large random sample, and see what share of it is legal.",
      question: "How often is a random 19×19 legal?",
      guesses: [10, 100, 10_000, 1_000_000].map((odds) => [`1 in ${formatInteger(odds)}`, odds]),
      figure: arrangement(full, { seed: 2 }, "off"),
      revealed: { ...arrangement(full, { seed: 2 }, "on"), panes: { board: 1.25, verdict: 1 } },
      async answer(engine) {
        const sampled = await sample(engine);
        return {
          value: 1 / sampled.share,
          headline: `About ${oneIn(sampled.share)}.`,
          why: `Of ${formatInteger(sampled.samples)} random boards just tried, ${formatInteger(sampled.hits)} were legal. That is ${percent(sampled.share)}. A new sample gives a slightly different figure, but a large one is never far off.`,
          source: provenanceText({ kind: "estimated", ...sampled }),
        };
      },
    },
    {
      setting: `There is a second way, with no luck in it. Count boards up to ${fitted}×${fitted} exactly, measure how the share shrinks with each row and column, and carry that pattern all the way to 19×19.`,
      question: "How far from the true share will the prediction land?",
      guesses: [
        ["Out by half", 0.5],
        ["Out by a tenth", 0.1],
        ["Within a thousandth", 0.001],
      ],
      figure: routes(false),
      revealed: routes(true),
      async answer(engine) {
        const { difference, publishedBy } = await limit(engine);
        const parts = Number((1 / difference.share19).toPrecision(2));
        return {
          value: difference.share19,
          headline: `Out by just 1 part in ${formatInteger(parts)}.`,
          why: "Small boards already hold the pattern of large ones. And when methods as different as these agree, we can trust them all a good deal more.",
          source: `Estimated and extrapolated here. The exact share is published by ${publishedBy}`,
        };
      },
    },
    {
      setting:
        "So legal positions are rare. Does that mean there are few? For scale, the number of atoms in the visible universe is thought to have about 80 digits.",
      question: "How many digits has the number of legal 19×19 positions?",
      guesses: numbers(20, 80, 170, 1000).map(([words, value]) => [`About ${words}`, value]),
      figure: totals(false),
      revealed: totals(true),
      async answer(engine) {
        const { publishedLegal19, publishedBy } = await limit(engine);
        return {
          value: publishedLegal19.length,
          headline: `${publishedLegal19.length} digits.`,
          why: "Give every atom a universe of its own, count all the atoms in all of those, and you would still fall short. A small share of something enormous is still enormous.",
          source: `The small boards are counted exactly here. 19×19 is published by ${publishedBy}`,
        };
      },
    },
  ],
};
