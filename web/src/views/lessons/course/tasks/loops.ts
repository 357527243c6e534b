import { plural } from "../../../../ui/format";
import type { Task } from "../task";

export const loopsTasks: Task[] = [
  {
    name: "loops.fence",
    title: "A loop with no inside",
    after: 3,
    setting:
      "This is a torus again: left is glued to right, and top to bottom. A straight row would miss one of these two stones.",
    question: "Join both stones to a loop that encloses nothing.",
    hint: "Leave by one side and come back in at the other, in the same row. Diagonal steps do not join stones.",
    input: { kind: "board" },
    says: {
      right: "The traced loop closes, and yet an ant can still walk from any empty point to any other.",
      "no-loop": ({ faults }) =>
        faults.length > 0
          ? "There is no loop yet: the fence stops at what is ringed."
          : "That is a solid clump. A fence has to go round something, or round the board.",
      encloses: ({ found }) =>
        `This cuts the empty points into ${found} pieces: an ant on a shaded point cannot reach the rest.`,
      "too-many": ({ found, wanted }) => `${found} stones are more floor than fence. Thin it to ${wanted} or fewer.`,
    },
  },
  {
    name: "loops.capture",
    title: "Capture across the seam",
    after: 4,
    setting:
      "A group is *captured* when every point beside it is taken. This is a Möbius strip: left is glued to right along a *seam*, with a half twist.",
    question: "Capture the white group, with no stone to spare.",
    hint: "Leave on the right in the top row, and you come back on the left in the bottom row.",
    input: { kind: "board" },
    says: {
      right: ({ found }) =>
        `It takes ${found} stones. Those on the far side look a long way off, but they are next door.`,
      breathes: ({ found }) => `White still has ${plural(found, "liberty", "liberties")}: look for the dots.`,
      "too-many": ({ wanted }) => `White is captured, but ${wanted} stones would do. What is ringed does not touch it.`,
    },
  },
];
