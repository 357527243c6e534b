import { expect, test } from "vitest";
import { siteLink } from "../../state/address";
import { fromFragment } from "../../state/params";
import { targetOf } from "../../state/target";
import { subjectOf } from "../../views/lessons/course/course";
import { titleOf } from "./title";

test.each([
  ["https://example.com/a/index.html", false, "https://example.com/a/", undefined],
  ["https://example.com/a/goatlas-offline.html", false, "https://example.com/a/", undefined],
  ["https://example.com/a/index.html", true, undefined, "hosted"],
  ["file:///go.html", true, undefined, "offline"],
  ["http://localhost:8000/", false, "http://localhost:8000/", "local"],
  ["", false, undefined, "unknown"],
])("from “%s” (offline file: %s) a post loads from %s", (page, offline, folder, obstacle) => {
  expect(targetOf(page, offline)).toEqual({ page: page || undefined, folder, obstacle });
});

test("a figure's title names the board only if its first panel is about it", () => {
  const title = (fragment) => titleOf(fromFragment(fragment), "3×3 torus");
  expect(title("")).toBe("Legal positions on the 3×3 torus");
  expect(title("view=play&panels=solid")).toBe("Game on the 3×3 torus");
  for (const other of ["panels=lattice", "view=growth&panels=paper", "view=play&panels=files"])
    expect(title(other)).not.toContain("torus");
  expect(title("panels=lattice,chart")).toBeUndefined();
});

test("a lesson's title names the lesson and its part", () => {
  const title = (fragment) => subjectOf(fromFragment(fragment));
  expect(title("lesson=loops&step=2")).toMatch(/^Lesson 5: .* \(question 2\)$/);
  expect(title("lesson=loops&sheet=key")).toMatch(/\(answer key\)$/);
  expect(title("lesson=none")).toMatch(/^Lessons /);
});

test.each([
  ["size=5", ""],
  ["", "count"],
  ["size=5&panels=lattice,chart", "chart"],
  ["view=growth&panels=recurrence,widths", "widths"],
  ["view=play&panels=all", ""],
  ["view=lessons", ""],
])("the link from the figure “%s” lands at “%s”", (fragment, at) => {
  expect(fromFragment(siteLink("", fromFragment(fragment)))).toMatchObject({ at, panels: "" });
});
