import { expect, type Locator, type Page, test } from "@playwright/test";
import { lessons } from "../src/views/lessons/course/course";

async function openSheet(page: Page, lesson: string, sheet: "worksheet" | "key"): Promise<Locator> {
  await page.goto(`./#view=lessons&lesson=${lesson}&sheet=${sheet}`);
  const questions = page.locator(`.paper${sheet === "key" ? ".key" : ":not(.key)"} .side ol > li`);
  await expect(page.locator(".paper h2")).toContainText(lessons.find(({ name }) => name === lesson)?.title ?? lesson);
  await expect(questions.first()).toBeVisible();
  return questions;
}

test("every worksheet takes two sides of A4 or Letter with one-inch margins", async ({ page }) => {
  const margin = { top: "1in", right: "1in", bottom: "1in", left: "1in" };
  for (const { name } of lessons) {
    await openSheet(page, name, "worksheet");
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format, margin })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g)?.length, `${name} on ${format}`).toBe(2);
    }
  }
});

test("every key gives a right answer to each task, and no worksheet does", async ({ page }) => {
  const solutions = page.locator(".solution svg");
  for (const { name, tasks } of lessons) {
    await openSheet(page, name, "key");
    await expect(solutions).toHaveCount(tasks.length);
  }
  await expect(solutions.nth(0).locator(".strong")).toHaveText([..."111210011"]);
  await expect(solutions.nth(1).locator(".strong")).toHaveText(["3", "−1", "1"]);
  await expect(solutions.nth(2).locator(".strong")).toHaveText(["867", "2401", "6649"]);
  await openSheet(page, "recurrence", "worksheet");
  await expect(solutions).toHaveCount(0);
});

test("a figure on paper says what its words say", async ({ page }) => {
  const emptyPark = (await openSheet(page, "liberties", "worksheet")).nth(2);
  await expect(emptyPark).toContainText("9×9 car park");
  await expect(emptyPark.locator(".square")).toHaveCount(81);
  const fullPark = (await openSheet(page, "liberties", "key")).nth(2);
  await expect(fullPark.locator(".square")).toHaveCount(81);
  await expect(fullPark.locator(".car")).toHaveCount(51);

  const strip = (await openSheet(page, "loops", "key")).nth(3);
  await expect(strip).toContainText("1 loop, of 20 stones");
  await expect(strip.locator("svg text")).toHaveText(Array(20).fill("1"));
  await expect(strip.locator(".lines")).toHaveCount(1);

  const risks = (await openSheet(page, "narrow", "key")).nth(1);
  await expect(risks.locator("svg text")).toHaveCount(49);
  await expect(risks.locator(".lines")).toHaveCount(0);

  await expect((await openSheet(page, "recurrence", "key")).nth(6).locator("svg")).toContainText(
    "L(n) = 3L(n−1) − L(n−2) + L(n−3)",
  );
});
