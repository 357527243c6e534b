import { plural } from "../../../../ui/format";
import type { Task } from "../task";

export const rareTasks: Task[] = [
  {
    name: "rare.spoil",
    title: "Spoil it with one stone",
    after: 1,
    setting:
      "This board was filled at random, and it happens to be legal: every group has a *liberty*, an empty point beside it. But it is a near thing.",
    question: "Add one black stone that makes it illegal.",
    hint: "Look for a group, of either colour, that has only one liberty left.",
    input: { kind: "board", single: true },
    says: {
      right: ({ found }) =>
        `That leaves ${plural(found, "stone")} with no liberty. One point in the wrong state spoils the whole board, and a big board has many such points.`,
      "still-legal": "It is still legal. Your stone, and every group that it touches, can breathe at a dot.",
      "too-many": ({ found }) => `You added ${found} stones. One is enough.`,
    },
  },
  {
    name: "rare.mend",
    title: "Mend a random board",
    after: 2,
    setting: "This random board was less lucky. Somewhere on it, three groups have no liberty.",
    question: "Make it legal by taking off no more than three stones.",
    hint: "Start where the empty points are scarce. Take off a stone of a smothered group, or one beside it.",
    input: { kind: "board" },
    says: {
      right: "Every group can breathe now. Nearly all of the board was fine, but legal means all of it.",
      "no-liberty": ({ found }) =>
        `${plural(found, "group still has", "groups still have")} no liberty. ${found > 1 ? "One of them" : "It"} is crossed out.`,
      "too-many": ({ found, wanted }) =>
        `You took ${found} stones off the ringed points, and may take only ${wanted}. Put some back.`,
    },
  },
];
