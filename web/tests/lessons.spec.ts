import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./blog";
import { button, expectParam, linkParam, withoutWebGL } from "./page-helpers";

/** For each step: the right guess, and what the answer must say. */
const answers: Record<string, [guess: string, says: RegExp][]> = {
  legal: [
    ["7", /7 liberties/],
    ["No", /3 crossed-out stones/],
    ["Yes", /1 liberty.*all 8 stones/],
    ["81", /81 arrangements/],
    ["57", /57 of the 81.*70%.*24 that fail, 16/s],
    ["8", /8 of the 32/],
  ],
  rows: [
    ["A century", /110 years.*3,486,784,401/s],
    ["They tie", /A has 4 ways, and B has 4/],
    ["No", /A has 4 ways, and C has 8/],
    ["17", /Only 17/],
    ["57", /57: the legal/],
    ["A thousand", /1,101 additions.*1,589,441,093/s],
  ],
  narrow: [
    ["9", /2 \+ 3 \+ 4 = 9/],
    ["In the corners", /10% of the time.*only 1%/],
    ["4×4", /56%.*19%.*17% to 33%.*safer, at 10%/s],
    ["Larger", /42%, against 19%/],
    ["About 90%", /88%, up from 56%/],
    ["No", /0\.81%.*extrapolated/s],
  ],
  rare: [
    ["About 35%", /35%/],
    ["No", /101 groups, and 97/],
    ["1 in 100", /1 in 84.*95% interval/s],
    ["Within a thousandth", /1 part in 390,000.*published by John Tromp/s],
    ["About 170", /171 digits.*published by John Tromp/s],
  ],
  loops: [
    ["2", /69 and 2 points/],
    ["Yes", /37 and 37 points/],
    ["No", /through the hole and encloses nothing/],
    ["1", /1 loop, of 20 stones/],
    ["Yes", /round one hole/],
    ["Yes", /gaps are not the holes.*80 and 72 points/s],
  ],
  liberties: [
    ["The line", /line has 10, and the block 8/],
    ["14", /14 liberties.*Ton Hospel/s],
    ["51", /51 cars.*Kamenetsky/s],
    ["Nearly two thirds", /229 of 361/],
    ["Yes, more", /16, against 14/],
  ],
  recurrence: [
    ["113", /L\(5\) = 113/],
    ["5", /5 states/],
    ["13", /13 of the 15/],
    ["2", /2: a black stone/],
    ["22", /2 × 7 \+ 8 = 22/],
    ["7", /L\(n\+2\) = 7e \+ 6s \+ 4w/],
    ["3", /a = 3, b = −1 and c = 1.*a\s\+\sb\s=\s2.*from n\s=\s4/s],
    ["2.769", /rate, 2\.769.*r³\s=\s3r²\s−\sr\s\+\s1.*size 0\.60/s],
  ],
};

/** The questions that a task follows. tasks.spec.ts does the tasks. */
const tasksAfter: Record<string, number[]> = {
  legal: [3, 4],
  rows: [3, 5],
  narrow: [2, 5],
  rare: [1, 2],
  loops: [3, 4],
  liberties: [2, 5],
  recurrence: [4, 6, 7],
};

const figure = (page: Page): Locator => page.locator("atlas-lesson-step article > figure");
const place = (page: Page): string => ["lesson", "step", "answer"].map((name) => linkParam(page, name)).join();

async function drawn(page: Page): Promise<void> {
  await expect(figure(page).locator("svg.drawing, atlas-board canvas[width]").first()).toBeVisible();
}

async function openLesson(page: Page, more: string): Promise<void> {
  await page.goto(`./#view=lessons&${more}`);
  await drawn(page);
}

async function expectToFit(page: Page): Promise<void> {
  const spare = (): Promise<number[]> =>
    page.locator(".tokens").evaluate((all) => [all.scrollHeight - all.clientHeight, all.scrollWidth - all.clientWidth]);
  await expect.poll(spare, { message: place(page) }).toEqual([0, 0]);
}

async function expectAccessible(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test.use({ reducedMotion: "reduce" });

test("a clicker walks every step of every lesson, and each fits a projector", async ({ page }) => {
  test.slow();
  const projectors = [
    { width: 1280, height: 720 },
    { width: 1024, height: 768 },
  ];
  const expectToFitBoth = async (): Promise<void> => {
    await drawn(page);
    await expectToFit(page);
    await page.setViewportSize(projectors.reverse()[0]);
    await expectToFit(page);
  };
  await page.goto("./#view=lessons&present=on");
  await expect(page.locator(".cover svg")).toHaveCount(7);
  await expectToFit(page);
  for (const [lesson, steps] of Object.entries(answers)) {
    for (const [index, [guess, says]] of steps.entries()) {
      await page.keyboard.press("PageDown");
      await expect(page.getByRole("link", { name: `Question ${index + 1}` })).toHaveAttribute("aria-current", "step");
      await expect(page.locator(".answer")).toHaveText("Make a guess first.");
      expect(linkParam(page, "lesson")).toBe(lesson);
      await expectToFitBoth();
      await page.keyboard.press("PageDown");
      await expect(page.locator(".answer")).toHaveText(says);
      await expect(page.locator(".guesses .right")).toHaveText(`✓ ${guess}`);
      await expectToFitBoth();
      if (!tasksAfter[lesson]?.includes(index + 1)) continue;
      await page.keyboard.press("PageDown");
      await expect(button(page, "Hint")).toBeVisible();
    }
    await page.keyboard.press("PageDown");
    await expectParam(page, "sheet", "summary");
  }
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("heading", { name: "Guess first" })).toBeVisible();
});

test("every step fits a Chromebook's window with its Next button", async ({ page }) => {
  await withoutWebGL(page);
  await page.setViewportSize({ width: 1366, height: 657 });
  for (const [lesson, steps] of Object.entries(answers)) {
    for (const [index, [, says]] of steps.entries()) {
      // The answer is the fuller of a step's two screens.
      await page.goto(`./#view=lessons&lesson=${lesson}&step=${index + 1}&answer=on`);
      await expect(page.locator(".answer")).toHaveText(says);
      await drawn(page);
      const bottom = await page
        .locator("nav .primary")
        .evaluate((next) => scrollY + next.getBoundingClientRect().bottom);
      expect(bottom, place(page)).toBeLessThan(657);
    }
  }
});

test("the list opens a lesson by keyboard, each step has a link, and Back works", async ({ page }) => {
  await page.goto("./#view=lessons");
  await page.getByRole("link", { name: "What makes a position legal?" }).press("Enter");
  await expect(page.getByRole("heading", { name: "Lesson 1" })).toBeFocused();
  await button(page, "8").press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".answer")).toContainText("Not what you guessed");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => place(page)).toBe("legal,2,");
  await page.goBack();
  await expect(page.locator(".headline")).toHaveText("7 liberties.");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Guess first" })).toBeVisible();

  await page.goto("./#view=lessons&lesson=<img src=x>");
  await expect(page.getByRole("alert")).toContainText("no lesson called “<img src=x>”");
  await openLesson(page, "lesson=legal&step=99");
  await expect(page.getByRole("link", { name: "Question 6" })).toHaveAttribute("aria-current", "step");
});

test("a figure keeps its answer until the reveal, and is live after it", async ({ page }) => {
  await withoutWebGL(page);
  await openLesson(page, "lesson=legal&step=2");
  expect(await figure(page).ariaSnapshot()).not.toMatch(/liberty|\d liberties|legal/i);
  await button(page, "Show the answer").click();
  await expect(page.getByRole("gridcell", { name: "no liberty" })).toHaveCount(3);
  await page.getByRole("gridcell", { name: "Column 3, row 1" }).dispatchEvent("click");
  await expect(page.locator(".caption strong")).toHaveText("Legal.");
  expect(linkParam(page, "stones")).toBeNull();
  await button(page, "Put the stones back").click();
  await expect(page.locator(".caption strong")).toHaveText("Not legal.");

  await openLesson(page, "lesson=legal&step=5");
  await expect(page.locator(".sketch")).toHaveCount(81);
  await expect(page.locator(".sketch.unlit, .cross")).toHaveCount(0);
  await button(page, "Show the answer").click();
  await expect(page.locator(".sketch:not(.unlit)")).toHaveCount(57);

  await openLesson(page, "lesson=loops&step=6");
  expect(await figure(page).ariaSnapshot()).not.toMatch(/loop|enclose|cuts/);
  await button(page, "Show the answer").click();
  await expect(page.getByRole("gridcell", { name: "enclosed" }).first()).toBeAttached();
  await expect(figure(page).locator("atlas-board")).toHaveCount(1);
});

test("the piles wait to be stepped under reduced motion, and otherwise run by themselves", async ({ page }) => {
  await openLesson(page, "lesson=rows&step=5&answer=on");
  await expect(button(page, "Play")).toBeVisible();
  await button(page, "One pile").click();
  await expect(page.locator(".sum")).toHaveText("1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 = 9");
  await button(page, "Whole row").click();
  await expect(page.locator(".sum")).toHaveText("57 legal, out of 81.");

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openLesson(page, "lesson=rows&step=6&answer=on");
  await expect(page.locator(".sum")).toBeVisible();
  await button(page, "Pause").click();
  while (!(await button(page, "Play again").isVisible())) await button(page, "Whole row").click();
  await expect(page.locator(".sum")).toHaveText("1,589,441,093 legal, out of 3,486,784,401.");
});

test("each lesson prints as a worksheet without answers, and as a key with them", async ({ page }) => {
  for (const [lesson, steps] of Object.entries(answers)) {
    await page.goto(`./#view=lessons&lesson=${lesson}&sheet=worksheet`);
    await expect(page.locator(".paper:not(.key) svg")).toHaveCount(steps.length);
    await expect(page.locator(".paper").locator(".headline, .cross, .unlit")).toHaveCount(0);
    await expect(page.getByRole("link", { name: "Answer key" })).toHaveCount(0);
    await page.goto(`./#view=lessons&lesson=${lesson}&sheet=key`);
    await expect(page.locator(".key ol > li")).toHaveText(steps.map(([, says]) => says));
  }
  await expectAccessible(page);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator(".paper")).toHaveCSS("color", "rgb(0, 0, 0)");
});

test("on a whiteboard it is full screen, with large type and controls", async ({ page }) => {
  await openLesson(page, "lesson=liberties&step=2");
  await button(page, "Present").click();
  await expect(page.locator(":fullscreen")).toBeVisible();
  for (const control of await page.locator("atlas-app").locator("button:visible, a:visible").all())
    expect((await control.boundingBox())?.height, await control.innerText()).toBeGreaterThanOrEqual(48);
  expect(
    await page.locator(".setting").evaluate((words) => Number.parseFloat(getComputedStyle(words).fontSize)),
  ).toBeGreaterThan(24);
  await expectAccessible(page);

  // A board keeps its arrows, but not the clicker's keys.
  await page.getByRole("grid").press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("gridcell", { name: "Column 2, row 1: black" })).toBeAttached();
  expect(place(page)).toBe("liberties,2,");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".headline")).toHaveText("14 liberties.");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("PageUp");
  await expect.poll(() => place(page)).toBe("liberties,,on");
  await button(page, "Reset").click();
  await expect.poll(() => place(page)).toBe("liberties,,");

  await page.evaluate(() => document.exitFullscreen());
  await expect(button(page, "Present")).toBeVisible();
});

test("another view presents in the window when full screen is refused", async ({ page }) => {
  await page.addInitScript(() => {
    Element.prototype.requestFullscreen = (): Promise<void> => Promise.reject(new TypeError("refused"));
  });
  await page.goto("./#view=play&panels=status,board,controls,examples");
  await button(page, "Present").click();
  await expect(page.locator("body > footer")).toHaveAttribute("inert");
  await expect(page.locator("canvas")).toBeInViewport({ ratio: 1 });
  await page.locator("canvas").click();
  await expect(page.getByRole("gridcell", { name: "Column 5, row 5: black" })).toBeAttached();
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.locator(".tokens").evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(200);
  await button(page, "Reset").click();
  await expect(page.getByRole("gridcell", { name: "Column 5, row 5: empty" })).toBeAttached();
  await page.keyboard.press("Escape");
  await expect(button(page, "Present")).toBeVisible();
  await expect(page.locator("body > footer")).not.toHaveAttribute("inert");
});

test("in another page a lesson leaves the address alone, presents, and prints by itself", async ({ page, blog }) => {
  await blog.post('<p id="post">A post</p><go-atlas view="lessons" lesson="legal" step="5"></go-atlas>');
  await button(page, "Present").click();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".headline")).toHaveText("57 of the 81.");
  await button(page, "Leave").click();
  await button(page, "Worksheet").click();
  await expect(page.locator(".paper svg")).toHaveCount(6);
  await page.evaluate(() => Object.assign(window, { print: () => dispatchEvent(new Event("beforeprint")) }));
  await button(page, "Print").click();
  await expect(page.locator("#post")).toBeHidden();
  await expect(page.locator(".paper")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator("#post")).toBeVisible();
  expect(new URL(page.url()).hash).toBe("");
});

test("steps fit a phone in the dark, with no axe violations", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 740 });
  for (const step of ["rows&step=5&answer=on", "narrow&step=3", "legal&step=2&answer=on&present=on"]) {
    await openLesson(page, `lesson=${step}`);
    await expectAccessible(page);
    expect(await page.locator(".tokens").evaluate(({ scrollWidth }) => scrollWidth)).toBeLessThanOrEqual(360);
  }
});
