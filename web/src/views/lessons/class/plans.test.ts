import { expect, test } from "vitest";
import { period, plans, timetable } from "./plans";
import { wayTo } from "./stops";

test.each(Object.entries(plans))("the %s plan fills its period, and each of its links leads somewhere", (_, plan) => {
  expect(timetable(plan).at(-1)).toBe(period);
  for (const stop of plan.activities.flatMap(({ stops }) => stops)) expect(() => wayTo(stop)).not.toThrow();
});

test("a link to a question or task that is not there fails", () => {
  for (const stop of ["legal 99", "legal.nothing", "nothing 1"] as const) expect(() => wayTo(stop)).toThrow(stop);
});
