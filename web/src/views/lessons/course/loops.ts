import type { Example, PlayGroup, PlayReply } from "../../../engine/index";
import type { QuickEngine } from "../../../engine/methods";
import { plural } from "../../../ui/format";
import { groupClauses, regionSizes } from "../../play/words";
import { type Answer, type Lesson, numbers, type Scene, yesOrNo } from "./lesson";
import { loopsTasks } from "./tasks/loops";

export async function exampleNamed(engine: QuickEngine, name: string): Promise<Example> {
  const example = (await engine.examples()).examples.find((example) => example.name === name);
  if (!example) throw new Error(`the engine has no example called ${name}`);
  return example;
}

async function played(engine: QuickEngine, name: string): Promise<PlayReply> {
  const { surface, width, height, game } = await exampleNamed(engine, name);
  return engine.play({ surface, width, height, game });
}

const flat = (example: string): Scene => ({
  kind: "scene",
  example,
  state: { view: "play", marks: "off", mode: "black" },
  panes: { board: 1 },
});

/** The flat board is the question. The surface in 3D would give the answer away, so it comes with it. */
const figures = (
  example: string,
  panes: Scene["panes"] = { board: 1, solid: 1.9 },
): Record<"figure" | "revealed", Scene> => ({
  figure: flat(example),
  revealed: {
    kind: "scene",
    example,
    state: { view: "play", mode: "black" },
    panes,
    caption: "Each piece has its own mark.",
  },
});

const twoRows = figures("mobius-two-rows");

const course = ([group]: PlayGroup[]): string => `This loop ${group && groupClauses(group).join(" and ")}.`;

const source = "Traced here, link by link";

/** Whether the example's loop cuts the board apart. */
async function cuts(engine: QuickEngine, example: string, why: (traced: string) => string): Promise<Answer> {
  const { groups, regions } = await played(engine, example);
  const separates = groups.some((group) => group.separates);
  return {
    value: Number(separates),
    headline: separates ? `Yes, into ${regionSizes(regions)}.` : "No, it is still in one piece.",
    why: why(course(groups)),
    source,
  };
}

const question = "Does this loop cut the board apart?";

export const loops: Lesson = {
  name: "loops",
  title: "Five boards and their loops",
  summary: "Glue a board into a ball or a doughnut, and meet a fence that has no inside.",
  cover: flat("torus-ring"),
  further: { words: "Play on these boards", state: { view: "play", surface: "double-torus" } },
  tasks: loopsTasks,
  steps: [
    {
      setting:
        "In Go you win ground by fencing it in. Think of these stones as a fence, and of yourself as an ant that walks along the lines and cannot climb. First, the ordinary flat board, or *disk*.",
      question: "Into how many pieces does this loop cut the empty points?",
      guesses: numbers(1, 2, 3),
      ...figures("wide-ring", { board: 1 }),
      async answer(engine) {
        const { regions } = await played(engine, "wide-ring");
        return {
          value: regions.length,
          headline: `${regionSizes(regions)}.`,
          why: "An inside and an outside, of course. On a flat board every ring has both. It seems too obvious to be worth saying, so let us change the board.",
          source,
        };
      },
    },
    {
      setting:
        "Glue the left side to the right, so that an ant leaving by one comes in at the other. Close the top and bottom with a pole each, and you have a *sphere*. A straight row is now a loop.",
      question,
      guesses: yesOrNo,
      ...figures("sphere-row"),
      answer: (engine) =>
        cuts(
          engine,
          "sphere-row",
          () =>
            "The row is the equator, with the north on one side and the south on the other. But which is the inside? On a sphere, each has as good a claim.",
        ),
    },
    {
      setting:
        "Keep left glued to right. This time, instead of poles, glue the top to the bottom. That makes a doughnut, or *torus*. Here is the same row again.",
      question,
      guesses: yesOrNo,
      ...figures("torus-row"),
      answer: (engine) =>
        cuts(
          engine,
          "torus-row",
          (traced) =>
            `${traced} An ant above the fence walks off the top, comes in at the bottom, and is on the other side. This fence has no inside!`,
        ),
    },
    {
      setting:
        "Now glue only left to right, but with a half twist: leave near the top, and you come back near the bottom. This is a *Möbius strip*. Follow the upper row with your finger.",
      question: "How many separate loops of stones are there?",
      guesses: numbers(1, 2, 4),
      figure: twoRows.figure,
      revealed: { ...twoRows.revealed, numbered: "groups" },
      async answer(engine) {
        const { groups } = await played(engine, "mobius-two-rows");
        return {
          value: groups.length,
          headline: `${plural(groups.length, "loop")}, of ${groups[0]?.stones.length} stones.`,
          why: "The twist joins each end of the upper row to an end of the lower one, so the loop goes round twice before it closes. The strip's two edges are really one edge, for the same reason.",
          source,
        };
      },
    },
    {
      setting:
        "Take two doughnuts, cut a small *gap* in the skin of each, and join them there: points with the same letter are neighbours. This *double torus* has two holes, like a figure 8. This column stays well clear of the gaps.",
      question: "Can a loop that avoids both gaps go round a hole?",
      guesses: yesOrNo,
      ...figures("first-column"),
      async answer(engine) {
        const { groups } = await played(engine, "first-column");
        const wraps = groups.some((group) => group.wraps);
        return {
          value: Number(wraps),
          headline: wraps ? "Yes." : "No.",
          why: `${course(groups)} The hole appeared when the sides were glued, and no spot on the flat board marks it. Then what are the gaps?`,
          source,
        };
      },
    },
    {
      setting:
        "Two gaps, two holes: it is tempting to think they are the same thing. Here is a test. A loop round a real hole cuts nothing off, since the ant can go round the back. This one goes round a gap.",
      question,
      guesses: yesOrNo,
      ...figures("neck"),
      async answer(engine) {
        const { groups, regions } = await played(engine, "neck");
        const separates = groups.some((group) => group.separates);
        return {
          value: Number(separates),
          headline: separates ? "Yes. So the gaps are not the holes." : "No.",
          why: `It leaves ${regionSizes(regions)}: a doughnut on each side. The two gaps are the two ends of one *neck*, the waist of the figure 8, and this loop is its belt. The holes lie on either side.`,
          source,
        };
      },
    },
  ],
};
