import { expect, test } from "@playwright/test";
import { button, expectParam, open, stone } from "./page-helpers";

test("the board, the status and Pass share a screen, with any number of lines beyond a seam", async ({ page }) => {
  await open(page, "view=play&surface=klein&size=5", "status,board,controls");
  const canvas = page.locator("atlas-board canvas");
  await page.getByRole("group", { name: "Lines beyond a seam" }).getByRole("radio", { name: "3" }).check();
  await expectParam(page, "beyond", "3");
  // This is on the second line beyond the flipped seam.
  const { width = 0, height = 0 } = (await canvas.boundingBox()) ?? {};
  await canvas.click({ position: { x: 0.17 * width, y: 0.42 * height } });
  await expect(stone(page, 4, 4)).toHaveText(/black/);

  for (const [width, height] of [
    [1366, 657],
    [1280, 720],
    [360, 640],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    if (width === 360) await page.locator(".bar").evaluate((bar) => bar.scrollIntoView());
    for (const part of [canvas, page.locator(".status h2"), button(page, "Pass")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test("on a phone the whole board is in sight, empty, after a first stone and from a link", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "view=play&size=9", "status,board,controls,loops,score");
  const canvas = page.locator("atlas-board canvas");
  const expectInSight = async (leastWidth: number): Promise<void> => {
    await expect.poll(async () => (await canvas.boundingBox())?.width).toBeGreaterThan(leastWidth);
    for (const part of [canvas, page.locator(".status h2")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  };
  await expectInSight(240);
  await canvas.click();
  await expectInSight(300);
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await expectInSight(300);
});

test("in a presentation the status has room for its words", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "view=play&size=5&game=ccdd&present=on", "status,board,controls");
  const line = page.locator(".status p");
  await expect(line).toContainText("Pass when");
  expect(await line.evaluate((p) => p.scrollHeight - p.clientHeight)).toBe(0);
});
