// What a task is made of. The engine sets it and judges it, under the same name; these are its words.

import type { CheckTaskReply } from "../../../engine/index";
import type { QuickEngine } from "../../../engine/methods";
import { plural } from "../../../ui/format";
import type { Drawing } from "../drawing";

export type Verdict = CheckTaskReply;

export interface Task {
  /** `lesson.word`, as in core/internal/tasks. It never changes. */
  name: string;
  /** A few words, for a list or a table. */
  title: string;
  /** The number of the question that it follows. */
  after: number;
  setting: string;
  question: string;
  hint: string;
  input: BoardInput | PickInput | NumbersInput;
  /** The words for each of the engine's reasons, `right` among them. */
  says: Record<string, string | ((verdict: Verdict) => string)>;
}

/** Stones on a board. */
export interface BoardInput {
  kind: "board";
  /** There is one stone to place, which each tap moves. */
  single?: boolean;
  /** Every change is checked at once, as suits a score to improve. */
  live?: boolean;
}

/** Some of a set of small boards. */
export interface PickInput {
  kind: "pick";
  /** A word or two, written on each board that is picked. */
  tag: string;
}

/** Whole numbers in a table, row by row. */
export interface NumbersInput {
  kind: "numbers";
  columns: string[];
  /** Left out if there is one row. */
  rows?: string[];
  /** Drawn above the cells, and again with each verdict, to show why. */
  figure?(engine: QuickEngine, verdict: Verdict | undefined): Promise<Drawing>;
}

const usualWords: Task["says"] = {
  blank: ({ faults }) => (faults.length > 0 ? "Each marked cell needs a whole number." : "Have a go first."),
  "no-liberty": ({ smothered }) =>
    `The crossed-out ${smothered.length === 1 ? "stone has" : "stones have"} no liberty.`,
  pieces: ({ found }) => `These are ${found} groups. Join the ringed stones to the rest, along the lines.`,
  "wrong-number": ({ faults }) => `Look again at the ${plural(faults.length, "marked cell")}.`,
};

export function verdictWords({ name, says }: Task, verdict: Verdict): string {
  const words = says[verdict.reason] ?? usualWords[verdict.reason];
  if (words === undefined) throw new Error(`the task ${name} has no words for ${verdict.reason}`);
  return typeof words === "string" ? words : words(verdict);
}
