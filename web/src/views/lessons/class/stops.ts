// Where the links of a plan lead. This module knows no DOM.
import type { State } from "../../../state/params";
import { lessons, opening, openingTask } from "../course/course";
import { shortName } from "./marking";
import type { Stop } from "./plans";

export interface Way {
  words: string;
  patch: Partial<State>;
}

export const teachersPage = (section: State["section"] = "school"): Partial<State> => ({
  ...opening(),
  sheet: "teacher",
  section,
});

export function wayTo(stop: Stop): Way {
  if (stop === "room") return { words: "QR code", patch: teachersPage("room") };
  if (stop === "table") return { words: "Hand-ins", patch: teachersPage("table") };
  if (stop === "summary") return { words: "The pupil’s summary", patch: { ...opening(), sheet: "summary" } };
  const [name, number] = stop.split(/[ .]/);
  const lesson = lessons.find((lesson) => lesson.name === name);
  const task = lesson?.tasks.find(({ name }) => name === stop);
  if (lesson && task) return { words: `Task ${shortName(task)}: ${task.title}`, patch: openingTask(lesson, task) };
  if (!lesson?.steps[Number(number) - 1]) throw new Error(`the lessons have no ${stop}`);
  return { words: `Question ${lessons.indexOf(lesson) + 1}.${number}`, patch: opening(lesson, Number(number)) };
}
