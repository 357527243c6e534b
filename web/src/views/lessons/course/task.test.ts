import { expect, test } from "vitest";
import { fromFragment, type State } from "../../../state/params";
import { forward, lessons, type Place, placeOf } from "./course";

const placeAt = (state: State): Place => placeOf(state) as Place;

test("Next visits every task and summary once, in order", () => {
  const visited: string[] = [];
  for (let state = fromFragment("lesson=legal"); placeOf(state); ) {
    const place = placeAt(state);
    if (place.task || place.summary) visited.push(place.task?.name ?? "summary");
    state = { ...state, ...forward(place).patch };
  }
  expect(visited).toEqual(lessons.flatMap(({ tasks }) => [...tasks.map(({ name }) => name), "summary"]));
});

test("each lesson has at least two tasks, named after it", () => {
  for (const { name, tasks } of lessons) {
    expect(tasks.length).toBeGreaterThanOrEqual(2);
    for (const task of tasks) expect(task.name.split(".")[0]).toBe(name);
  }
});

test("a step's number counts questions only, and a task's link ignores it", () => {
  expect(placeAt(fromFragment("lesson=legal&step=5")).step.question).toBe("How many of them are legal?");
  const { task, revealed } = placeAt(fromFragment("lesson=legal&step=2&answer=on&task=Pick"));
  expect([task?.name, revealed]).toEqual(["legal.pick", false]);
});
