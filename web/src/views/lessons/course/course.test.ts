import { expect, test } from "vitest";
import { initialState, type State } from "../../../state/params";
import { lessons, placeOf, turned } from "./course";

const turn = (state: State, by: 1 | -1): State => ({ ...state, ...turned(placeOf(state), by).patch });

test("Page Up and Page Down undo each other on every screen of the course", () => {
  // The list; and for each lesson its questions, their answers, its tasks and its summary.
  const screens = lessons.reduce((sum, { steps, tasks }) => sum + 2 * steps.length + tasks.length + 1, 1);
  const list: State = { ...initialState, view: "lessons" };
  const seen = new Set<string>();
  let state = list;
  for (let i = 0; i < screens; i++) {
    seen.add(JSON.stringify(state));
    expect(turn(turn(state, 1), -1)).toEqual(state);
    expect(turn(turn(state, -1), 1)).toEqual(state);
    state = turn(state, 1);
  }
  expect(seen.size).toBe(screens);
  expect(state).toEqual(list);
});
