// Has the engine check handed-in answers. This module knows no DOM.
import type { QuickEngine } from "../../../engine/methods";
import { refusalCode } from "../../../jobs/job";
import { allTasks } from "../answers";
import { lessons, taskLetter } from "../course/course";
import type { Task, Verdict } from "../course/task";
import type { HandIn } from "./code";
import type { Found } from "./pile";
import type { Mark, Marker } from "./roll";

export const hasUnknownTasks = ({ answers, hasMore }: Found): boolean =>
  hasMore || [...answers.keys()].some((task) => !allTasks.some(({ name }) => name === task));

/** Its lesson's number and its letter, such as 3A. */
export const shortName = (task: Task): string =>
  lessons.flatMap((lesson, i) => (lesson.tasks.includes(task) ? `${i + 1}${taskLetter(lesson, task)}` : [])).join();

export const markLooks: Record<Mark, { sign: string; words: string }> = {
  right: { sign: "✓", words: "right" },
  wrong: { sign: "✗", words: "not right" },
  none: { sign: "·", words: "not tried" },
};

/** Gives nothing for an unknown task, or an answer that does not fit its task, such as a board of another size. */
export async function verdictOn(engine: QuickEngine, task: string, answer: string): Promise<Verdict | undefined> {
  try {
    return await engine.checkTask({ task, answer });
  } catch (error) {
    if (!refusalCode(error)) throw error;
    return undefined;
  }
}

/** Whether each answer that has been checked is right. A class gives many answers alike. */
const checked = new Map<string, boolean>();
const keyOf = (task: string, answer: string): string => `${task} ${answer}`;

export async function markerFor(
  engine: QuickEngine,
  handIns: Pick<HandIn, "answers">[],
  signal: AbortSignal,
): Promise<Marker> {
  for (const [task, answer] of handIns.flatMap(({ answers }) => [...answers])) {
    signal.throwIfAborted();
    if (!checked.has(keyOf(task, answer)))
      checked.set(keyOf(task, answer), (await verdictOn(engine, task, answer))?.right ?? false);
  }
  return (task, answer) => {
    if (answer === undefined) return "none";
    return checked.get(keyOf(task, answer)) ? "right" : "wrong";
  };
}
