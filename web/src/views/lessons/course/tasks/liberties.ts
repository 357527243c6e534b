import { plural } from "../../../../ui/format";
import type { Task, Verdict } from "../task";

const shortOf = ({ found, wanted, faults }: Verdict): string =>
  `${plural(found, "liberty", "liberties")} of ${wanted}. ${faults.length > 0 ? "The group does not reach the ringed points." : "It reaches every point, so try it with fewer stones."}`;

export const libertiesTasks: Task[] = [
  {
    name: "liberties.best",
    title: "The best group on 5×5",
    after: 2,
    setting: "You have seen one best group, and there are many others. Each liberty gets a dot as you build.",
    question: "Make one group with 14 liberties.",
    hint: "Reach every point with as few stones as you can. Try two long lines, one step in from opposite edges, and a bridge.",
    input: { kind: "board", live: true },
    says: {
      right: ({ found }) => `${found} liberties, and no group on this board has more.`,
      "too-few-liberties": shortOf,
    },
  },
  {
    name: "liberties.glued",
    title: "Beat it on the torus",
    after: 5,
    setting: "The sides are glued, so a stone on one side has a liberty on the other.",
    question: "Make one group that beats the flat board's best.",
    hint: "Try a staircase with long steps, which runs off one side and on at the other. Do not close it into a loop.",
    input: { kind: "board", live: true },
    says: {
      right: ({ found }) => `${found} liberties, which no group can have on the flat board.`,
      "too-few-liberties": shortOf,
    },
  },
];
