import { drawNextPiles } from "../../task/next-piles";
import type { Task } from "../task";

export const rowsTasks: Task[] = [
  {
    name: "rows.label",
    title: "Build a board for a pile",
    after: 3,
    setting:
      "One pile holds the boards whose last row is black, then white, with *both* stones still waiting for a liberty. More rows will follow below.",
    question: "Build a board that belongs in that pile.",
    hint: "Start with the bottom row. Then cover each of its stones, so that neither can reach an empty point.",
    input: { kind: "board" },
    says: {
      right:
        "Both stones wait for the next row. Whatever lies above them, every board of this pile has the same future.",
      "other-row": "The bottom row must be black, then white. Change what is ringed.",
      "not-waiting": "What is ringed is not waiting: its group has a liberty already, at a dot.",
      "no-liberty": "No later row can reach what is crossed out. Such a board is thrown away, and goes in no pile.",
    },
  },
  {
    name: "rows.piles",
    title: "Fill in the next piles",
    after: 5,
    setting:
      "A board one point wide needs only five piles. Here are their sizes after three rows, and the lines along which one more row takes them.",
    question: "Fill in the piles after four rows.",
    hint: "Follow every line that ends at a new pile back up to its old pile, and add those numbers.",
    input: {
      kind: "numbers",
      columns: ["Empty", "Black waiting", "White waiting", "Black safe", "White safe"],
      figure: drawNextPiles,
    },
    says: {
      right: "Add up the three piles with no stone waiting, and you have counted the legal 1×4 positions.",
      "wrong-number": ({ faults }) =>
        `The bold lines show what pours into the ${faults.length > 1 ? "first " : ""}marked pile. Add up the numbers at their tops.`,
    },
  },
];
