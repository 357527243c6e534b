import { plural } from "../../../../ui/format";
import type { Task } from "../task";

export const narrowTasks: Task[] = [
  {
    name: "narrow.smother",
    title: "Smother three with three",
    after: 2,
    setting:
      "In the middle, three black stones cannot smother even one white stone. Put both colours where you like, but let black breathe.",
    question: "Smother three white stones with only three black ones.",
    hint: "Let two edges do most of the work. The black stones need not touch each other along a line.",
    input: { kind: "board" },
    says: {
      right: ({ found }) => `${found} white stones are smothered. An edge is a wall that costs nothing.`,
      "too-many": ({ found, wanted }) => `That takes ${found} black stones, and you have only ${wanted}.`,
      "too-few-smothered": ({ found, wanted, liberties }) =>
        `You have smothered ${found} of ${plural(wanted, "white stone")}. ${liberties.length > 0 ? "White still breathes at each dot." : "Add more white ones."}`,
    },
  },
  {
    name: "narrow.torus",
    title: "Legal only when glued",
    after: 5,
    setting:
      "This board is glued, left to right and top to bottom: it is a *torus*. The faint stones beyond each side are copies of those on the far side.",
    question: "Build a position that is legal here, but not on the ordinary board.",
    hint: "Smother a corner stone as you would on the ordinary board, and leave the far sides empty.",
    input: { kind: "board" },
    says: {
      right: "With edges, what is ringed would be smothered. Here it breathes across the join, at each dot.",
      "no-liberty": "What is crossed out has no liberty even across the joins, so this is not legal here either.",
      "legal-unglued": "This is legal on the ordinary board too: every group reaches a dot without crossing a join.",
    },
  },
];
