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
