import { drawWaysOfCell } from "../../state-diagrams";
import { drawMix, drawNextTerms } from "../../working-drawings";
import { countAt, countsShown, letters, signed, stateNames, unknowns } from "../line";
import type { Task, Verdict } from "../task";

const first = ({ faults }: Verdict): string => (faults.length > 1 ? "first " : "");

const mismatches = stateNames.map((name, state) => [
  `other-${name}`,
  ({ found, wanted }: Verdict): string =>
    `In your mix ${letters[state]} is multiplied by ${signed(found)}, and in L(n+3) by ${wanted}. The equation above the cells must hold.`,
]);

export const recurrenceTasks: Task[] = [
  {
    name: "recurrence.matrix",
    title: "Fill in the matrix",
    after: 4,
    setting:
      "Fold the diagram yourself, into a table. Each cell says in how many ways one line can go *from* its column's state *to* its row's state, with one more point.",
    question: "Fill in this table, or *matrix*.",
    hint: "Take one column at a time, and start from just one circle: the black one, if there are two. Count its arrows into each kind of state. No arrow means 0.",
    input: {
      kind: "numbers",
      columns: stateNames.map((name) => `From ${name}`),
      rows: stateNames.map((name) => `To ${name}`),
      figure: drawWaysOfCell,
    },
    says: {
      right: "These nine numbers are all that we need to know about Go. The rest is algebra.",
      "wrong-number": (verdict) => {
        const [cell = 0] = verdict.faults;
        const [from, to] = [stateNames[cell % stateNames.length], stateNames[Math.floor(cell / stateNames.length)]];
        return `The ${first(verdict)}marked cell is from ${from} to ${to}. Count the bold arrows, if there are any.`;
      },
    },
  },
  {
    name: "recurrence.mix",
    title: "Find the coefficients",
    after: 6,
    setting:
      "Here are the four formulas. Add up multiples of the first three so that you get exactly the last. A multiple may be negative.",
    question: "Make L(n+3) from the three counts before it.",
    hint: "Start with the w's, since L(n) has none. Then compare the e's with the s's: L(n) adds the same to both.",
    input: {
      kind: "numbers",
      columns: unknowns.map((unknown, i) => `${unknown}, times ${countAt(unknowns.length - 1 - i)}`),
      figure: drawMix,
    },
    says: {
      right: "The e's, the s's and the w's all match. So this holds whatever the piles are, and we can forget them.",
      ...Object.fromEntries(mismatches),
    },
  },
  {
    name: "recurrence.terms",
    title: "Work out the next counts",
    after: 7,
    setting:
      "A line of nine points has nearly twenty thousand arrangements. With the recurrence you need not look at any of them.",
    question: "Work out the next three counts.",
    hint: "The newest count goes first in the formula, and the oldest last. Each answer is then the newest.",
    input: { kind: "numbers", columns: [1, 2, 3].map((more) => `L(${countsShown + more})`), figure: drawNextTerms },
    says: {
      right: "Three short sums. A computer could go on to a line of a million points in the same way.",
      "wrong-number": (verdict) => `The sum for the ${first(verdict)}marked cell is now written out. Work it through.`,
    },
  },
];
