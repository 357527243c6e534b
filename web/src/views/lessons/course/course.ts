// The lessons in order, and the way through them. This module knows no DOM.
import type { State } from "../../../state/params";
import { legal } from "./legal";
import type { Lesson, Step } from "./lesson";
import { liberties } from "./liberties";
import { loops } from "./loops";
import { narrow } from "./narrow";
import { rare } from "./rare";
import { recurrence } from "./recurrence";
import { rows } from "./rows";
import type { Task } from "./task";

export const lessons: readonly Lesson[] = [legal, rows, narrow, rare, loops, liberties, recurrence];

export interface Place {
  lesson: Lesson;
  step: Step;
  /** The step's, from 1. */
  number: number;
  revealed: boolean;
  /** If there is one, it shows in place of the step that it follows. */
  task?: Task | undefined;
  /** The lesson is over, and its summary shows. */
  summary: boolean;
}

const wordOf = ({ name }: Task): string => name.slice(name.indexOf(".") + 1);

/** A task's letter within its lesson, since the numbers are the questions'. */
export const taskLetter = (lesson: Lesson, task: Task): string => String.fromCharCode(65 + lesson.tasks.indexOf(task));

/** Where a state points. A step past the end means the last one. */
export function placeOf(state: State): Place | undefined {
  const lesson = lessons.find(({ name }) => name === state.lesson.toLowerCase());
  const task = lesson?.tasks.find((task) => wordOf(task) === state.task.toLowerCase());
  const number = Math.min(task?.after ?? state.step, lesson?.steps.length ?? 1);
  const step = lesson?.steps[number - 1];
  return (
    lesson &&
    step && { lesson, step, number, revealed: !task && state.answer === "on", task, summary: state.sheet === "summary" }
  );
}

/** The change that opens a step's question, or the list of lessons. */
export const opening = (lesson?: Lesson, step = 1): Partial<State> => ({
  lesson: lesson?.name ?? "",
  step,
  answer: "off",
  task: "",
  sheet: "none",
  handin: "",
  section: "school",
});

export const openingTask = (lesson: Lesson, task: Task): Partial<State> => ({ ...opening(lesson), task: wordOf(task) });

export const openingSummary = (lesson: Lesson): Partial<State> => ({ ...opening(lesson), sheet: "summary" });

/** A lesson's questions, by number, and its tasks, in the order in which Next visits them. */
export const stopsOf = ({ steps, tasks }: Lesson): (number | Task)[] =>
  steps.flatMap((_, i) => [i + 1, ...tasks.filter(({ after }) => after === i + 1)]);

export const lessonTitle = (lesson: Lesson): string => `Lesson ${lessons.indexOf(lesson) + 1}: ${lesson.title}`;

/** A title for whatever a state shows of the lessons. */
export function subjectOf(state: State): string {
  const place = placeOf(state);
  if (state.sheet === "teacher") return "The lessons: a page for teachers";
  if (state.sheet === "summary" && (state.handin || !place)) return "A pupil’s work in the lessons";
  if (!place) return "Lessons in counting Go positions";
  const stop = place.task ? `task ${taskLetter(place.lesson, place.task)}` : `question ${place.number}`;
  const part = { none: stop, worksheet: "worksheet", key: "answer key", summary: "summary" }[state.sheet];
  return `${lessonTitle(place.lesson)} (${part})`;
}

export interface Move {
  words: string;
  patch: Partial<State>;
  /** It stays on the same step, so Back need not retrace it. */
  minor?: boolean;
}

/** The stop after a place, or before it. The summary lies after the last. */
function stopBeside({ lesson, number, task, summary }: Place, by: 1 | -1): number | Task | undefined {
  const stops = stopsOf(lesson);
  return stops[(summary ? stops.length : stops.indexOf(task ?? number)) + by];
}

/** Reveals the answer, and after that moves on: through questions and tasks to the summary, and then the next lesson. */
export function forward(place: Place): Move {
  const { lesson, revealed, task, summary } = place;
  if (summary) {
    const next = lessons[lessons.indexOf(lesson) + 1];
    return { words: next ? "Next lesson" : "All lessons", patch: opening(next) };
  }
  if (!task && !revealed) return { words: "Show the answer", patch: { answer: "on" }, minor: true };
  const next = stopBeside(place, 1);
  if (next === undefined) return { words: "Finish", patch: openingSummary(lesson) };
  if (typeof next === "number") return { words: "Next question", patch: opening(lesson, next) };
  return { words: "Next: a task", patch: openingTask(lesson, next) };
}

/** Undoes `forward`, as far as the list of lessons. */
export function backward(place: Place): Move {
  const { lesson, revealed, summary } = place;
  const words = "Back";
  if (revealed && !summary) return { words, patch: { answer: "off" }, minor: true };
  const before = stopBeside(place, -1);
  if (typeof before === "number") return { words, patch: { ...opening(lesson, before), answer: "on" } };
  if (before) return { words, patch: openingTask(lesson, before) };
  const previous = lessons[lessons.indexOf(lesson) - 1];
  return { words, patch: previous ? openingSummary(previous) : opening() };
}

/** The list stands before the first lesson and after the last, so that either key undoes the other everywhere. */
export function turned(place: Place | undefined, by: 1 | -1): Omit<Move, "words"> {
  if (place) return by > 0 ? forward(place) : backward(place);
  const last = lessons.at(-1);
  return { patch: by < 0 && last ? openingSummary(last) : opening(lessons[0]) };
}
