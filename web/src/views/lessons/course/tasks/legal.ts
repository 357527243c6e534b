import { plural } from "../../../../ui/format";
import type { Task, Verdict } from "../task";

const others = ({ faults }: Verdict): string =>
  faults.length > 1 ? ` Then look again at the rest: ${plural(faults.length - 1, "more is", "more are")} wrong.` : "";

export const legalTasks: Task[] = [
  {
    name: "legal.crowd",
    title: "Crowd a board",
    after: 3,
    setting: "How crowded can a legal position be? Use at least three stones of each colour.",
    question: "Fill every point but one, and keep it legal.",
    hint: "Every group must touch the one empty point. Choose that point first, and grow each group out from it.",
    input: { kind: "board" },
    says: {
      right: "Every group breathes through the same point. Liberties can be shared, even between colours.",
      "too-empty": ({ found }) => `It is legal, but the ${found} ringed points are empty. Leave only one.`,
      "one-sided": ({ found, wanted }) =>
        `It is legal, but one colour has ${plural(found, "stone")} and needs ${wanted}. Change some of the ringed ones.`,
    },
  },
  {
    name: "legal.pick",
    title: "Spot the illegal boards",
    after: 4,
    setting: "Here are twelve arrangements of a 2×2 board. In some of them a group has no liberty.",
    question: "Pick every board that is not legal.",
    hint: "Take each stone in turn. Can you walk from it to an empty point, along the lines, on its own colour only?",
    input: { kind: "pick", tag: "not legal" },
    says: {
      right: "Some are full, and in the others a corner stone is shut off from the empty point.",
      "picked-legal": (verdict) =>
        `The board in the red frame is legal: ${verdict.liberties.length > 0 ? "each group touches a dot" : "it has no group to smother"}.${others(verdict)}`,
      missed: (verdict) =>
        `You missed the board in the red frame. What is crossed out has no liberty.${others(verdict)}`,
    },
  },
];
