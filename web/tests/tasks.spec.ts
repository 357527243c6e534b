import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { DIST } from "./host";
import { button, expectParam, stone } from "./page-helpers";

/** Points to tap, each a column and a row; boards to pick; or cells to fill. */
type Moves = string;

/** For each task: moves that are wrong, what is said and shown of them, and the moves that then put it right. */
const tasks: Record<string, [wrong: Moves, says: RegExp, marked: RegExp, right: Moves]> = {
  "legal.crowd": [
    "11 21 21 12 12",
    /crossed-out stone has no liberty/,
    /Column 1, row 1: black, crossed out/,
    "12 12 13 31 31 32 32 23 33",
  ],
  "legal.pick": ["1 2 4 7 8 10", /is legal.*1 more is wrong/, /Board 1, in the red frame/, "1 12"],
  "rows.label": ["13 23 23", /is not waiting/, /Column 2, row 2: empty, dot/, "12 12 22"],
  "rows.piles": ["19,6,6,10,11", /bold lines/, /"Black safe" \[invalid\]/, "19,6,6,11,11"],
  "narrow.smother": ["11 11 21 21 12 12 31 22", /0 of 3/, /Column 1, row 3: empty, dot/, "13"],
  "narrow.torus": ["11 11 21", /legal on the ordinary board too/, /Column 1, row 2: empty, dot/, "12"],
  "rare.spoil": ["71", /still legal/, /Column 6, row 1: empty, dot/, "21"],
  "rare.mend": ["11 76", /1 group still has/, /Column 7, row 1: black, crossed out/, "71"],
  "loops.fence": ["32 42 52 53", /no loop yet/, /Column 5, row 4: black, ringed/, "62 12"],
  "loops.capture": ["51 52 63 15", /1 liberty/, /Column 1, row 6: empty, dot/, "16"],
  "recurrence.matrix": [
    "1,1,1,1,1,0,0,1,1",
    /from empty to safe/,
    /empty leads to empty, to safe black \(bold\), to safe white \(bold\)/,
    "1,1,1,2,1,0,0,1,1",
  ],
  "recurrence.mix": ["3,1,1", /w is multiplied by 13, and in L\(n\+3\) by 11/, /4a \+ b = 11/, "3,-1,1"],
  "recurrence.terms": ["867,2400,6649", /now written out/, /L\(8\) = 3 × 867 − 313 \+ 113/, "867,2401,6649"],
  "liberties.best": ["12 22 32 42 52 33 34 24", /13 liberties of 14/, /Column 1, row 5: empty, ringed/, "44"],
  "liberties.glued": ["51 52 12 22 32 33 34", /13 liberties of 15/, /Column 1, row 5: empty, ringed/, "55"],
};

const task = (page: Page): Locator => page.locator("atlas-lesson-task");
const said = (page: Page): Locator => task(page).locator(".answer");
const linkTo = (name: string): string => `#view=lessons&lesson=${name.replace(".", "&task=")}`;

async function make(page: Page, name: string, moves: Moves): Promise<void> {
  if (moves.includes(","))
    for (const [cell, text] of moves.split(",").entries()) await page.getByRole("textbox").nth(cell).fill(text);
  else
    for (const move of moves.split(" ")) {
      if (name === "legal.pick") await page.getByRole("button", { name: new RegExp(`Board ${move}\\b`) }).click();
      else await stone(page, Number(move[0]), Number(move[1])).dispatchEvent("click");
    }
  if (!name.startsWith("liberties")) await button(page, "Check").click();
}

async function expectToFit(page: Page, name: string): Promise<void> {
  const bottom = (): Promise<number> =>
    page.locator("nav .next").evaluate((next) => {
      const scrolled =
        scrollY + (document.querySelector("atlas-app")?.shadowRoot?.querySelector(".tokens")?.scrollTop ?? 0);
      return next.getBoundingClientRect().bottom + scrolled - innerHeight;
    });
  await expect.poll(bottom, { message: name, timeout: 5000 }).toBeLessThanOrEqual(0);
}

test.use({ viewport: { width: 1366, height: 657 }, contextOptions: { reducedMotion: "reduce" } });

test("a pupil gets every task wrong, then right, in the offline file, and each fits with its Next button", async ({
  page,
}) => {
  test.slow();
  const file = pathToFileURL(join(DIST, "goatlas-offline.html")).href;
  for (const [name, [wrong, says, marked, right]] of Object.entries(tasks)) {
    await page.goto(file + linkTo(name));
    await expect(said(page)).toBeEmpty();
    await make(page, name, wrong);
    await expect(said(page), name).toHaveText(says);
    await expect.poll(() => task(page).locator("figure").ariaSnapshot(), name).toMatch(marked);
    await expectToFit(page, name);
    await button(page, "Hint").click();
    await expect(task(page).locator(".hint")).toBeVisible();
    await expectToFit(page, name);
    await make(page, name, right);
    await expect(said(page), name).toHaveText(/Right/);
    await expect(page.locator("nav [aria-current=step]")).toHaveAccessibleName(/solved/);
    await expectToFit(page, name);
  }
  await page.reload();
  await expect(said(page)).toHaveText(/Right.*15 liberties/s);
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByText("2 of 2 tasks")).toHaveCount(6);

  await button(page, "Not your work? Start afresh").dblclick();
  await page.reload();
  await expect(page.getByText("2 of 2 tasks")).toHaveCount(6);
  await button(page, "Not your work? Start afresh").click();
  await button(page, "Erase all answers").click();
  await expect(page.getByText("2 of 2 tasks")).toHaveCount(0);
});

test("a task is done by keyboard while presenting, with storage refused", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = (): never => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./#view=lessons&lesson=narrow&step=5&answer=on&present=on");
  await button(page, "Next: a task").press("Enter");
  await page.getByRole("grid").focus();
  for (const key of "Enter Enter ArrowRight Space ArrowLeft ArrowDown Enter Tab Enter".split(" "))
    await page.keyboard.press(key);
  await expect(said(page)).toHaveText(/Right/);
  await expectToFit(page, "presenting");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("PageDown");
  await expectParam(page, "step", "6");
  await page.keyboard.press("PageUp");
  await expect(said(page)).toHaveText(/Right/);
  await button(page, "Leave").click();
  await expect(page.getByText("will not save")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a tap places a stone, the verdict shows with the board, and unchecked work is kept", async ({ page }) => {
    await page.goto(`./${linkTo("legal.crowd")}`);
    const canvas = page.locator("canvas[width]");
    await canvas.tap();
    await page.reload();
    await expect(stone(page, 2, 2)).toHaveText(/black/);
    await button(page, "Start again").tap();
    await expect(stone(page, 2, 2)).toHaveText(/empty/);
    await button(page, "Put it back").click();
    await button(page, "Check").tap();
    await expect(said(page)).toHaveText(/8 ringed points/);
    for (const part of [said(page), canvas]) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
});
