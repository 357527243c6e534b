import { expect, type Locator, type Page, test } from "@playwright/test";
import type { Solid } from "../src/solid/solid";
import { expectParam, linkParam, open, stone, withoutWebGL } from "./page-helpers";

const solid = (page: Page): Locator => page.locator("atlas-solid");
const canvas = (page: Page): Locator => solid(page).locator("canvas");
const pointed = (board: Locator): Promise<number | undefined> => board.evaluate((element: Solid) => element.pointed);

async function settled(page: Page): Promise<void> {
  await expect(solid(page).locator(".stage")).toHaveAttribute("aria-busy", "false");
}

/** Opens a game, and returns the middle of the 3D board. */
async function play(page: Page, fragment: string, panels = "board,solid"): Promise<[number, number]> {
  await open(page, `view=play&${fragment}`, panels);
  await settled(page);
  await canvas(page).scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await canvas(page).boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** The picture's width, how many of its pixels are covered, and how many are a black stone's or the hint's teal. */
const look = (page: Page): Promise<{ width: number; covered: number; black: number; teal: number }> =>
  solid(page).evaluate(async (element: Solid) => {
    const image = await createImageBitmap((await element.picture()) as Blob);
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
    const covered = pixels.filter((pixel) => pixel >>> 24 === 255);
    // Lines and seams are dark too, but not grey.
    const black = covered.filter((pixel) => (pixel & 255) < 70 && Math.abs(((pixel >>> 16) & 255) - (pixel & 255)) < 7);
    const teal = covered.filter((pixel) => ((pixel >>> 8) & 255) > Math.max(pixel & 255, (pixel >>> 16) & 255) + 10);
    return { width: image.width, covered: covered.length, black: black.length, teal: teal.length };
  });

test.use({ viewport: { width: 900, height: 800 } });

test("it plays and lights the flat board's points, from both sides, but not after a drag", async ({ page }) => {
  const [x, y] = await play(page, "surface=mobius&size=5&bend=0");
  await page.mouse.move(x + 70, y);
  await expect.poll(() => pointed(page.locator("atlas-board"))).toBe(13);
  await page.mouse.click(x + 70, y);
  await expect(stone(page, 4, 3)).toHaveText(/black/);
  const game = linkParam(page, "game");

  // A drag as long as the canvas is high turns the sheet over.
  const { height = 0 } = (await canvas(page).boundingBox()) ?? {};
  await page.mouse.move(x - height / 2, y);
  await page.mouse.down();
  await page.mouse.move(x + height / 2, y, { steps: 2 });
  await page.mouse.up();
  expect((await look(page)).black).toBeGreaterThan(500);
  expect(linkParam(page, "game")).toBe(game);
  await page.mouse.click(x + 50, y);
  await expect(stone(page, 2, 3)).toHaveText(/white/);

  await page.locator("atlas-board canvas").hover();
  await expect.poll(() => pointed(solid(page))).toBe(12);
});

test("the disk has star points where the flat board has them", async ({ page }) => {
  const centreRed = (): Promise<number | undefined> =>
    solid(page).evaluate(async (element: Solid) => {
      const image = await createImageBitmap((await element.picture()) as Blob);
      const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
      // Just off both lines through the centre.
      pen.drawImage(image, -Math.round(image.width / 2) - 2, -Math.round(image.height / 2) - 2);
      return pen.getImageData(0, 0, 1, 1).data[0];
    });
  await play(page, "size=7&bend=0", "solid");
  await expect.poll(centreRed).toBeLessThan(130);
  await play(page, "size=7&bend=0&coordinates=off", "solid");
  await expect.poll(centreRed).toBeGreaterThan(180);
});

test("it bends, zooms, and leaves a plain wheel alone", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Software WebGL pays for every pixel of every frame.
  await page.setViewportSize({ width: 380, height: 800 });
  await play(page, "surface=torus&size=5", "solid");
  const closed = await look(page);
  const wheelIsTaken = (ctrlKey: boolean): Promise<boolean> =>
    canvas(page).evaluate(
      (element, ctrlKey) => !element.dispatchEvent(new WheelEvent("wheel", { deltaY: 100, ctrlKey, cancelable: true })),
      ctrlKey,
    );
  expect(await wheelIsTaken(false)).toBe(false);
  expect(await wheelIsTaken(true)).toBe(true);
  expect((await look(page)).covered).toBeLessThan(0.7 * closed.covered);
  await canvas(page).press("0");
  expect(await look(page)).toEqual(closed);

  await page.getByRole("button", { name: "Unfold the surface" }).click();
  await expect.poll(() => linkParam(page, "bend")).toBe("0");
  await settled(page);
  expect((await look(page)).covered).toBeGreaterThan(1.1 * closed.covered);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.getByRole("slider", { name: "Bend" }).fill("90");
  await page.getByRole("button", { name: "Fold the sheet" }).click();
  await expect.poll(() => linkParam(page, "bend")).toBeNull();
});

test("the 3D board turns to a move on its far side, unless it was turned or is to keep still", async ({ page }) => {
  await page.setViewportSize({ width: 380, height: 800 });
  const playBehind = async (more: string): Promise<void> => {
    await page.goto("about:blank");
    await open(page, `view=play&surface=sphere&size=5${more}`, "board,solid");
    await settled(page);
    await stone(page, 1, 3).dispatchEvent("click");
    await expectParam(page, "game", "ac");
  };
  const staysHidden = async (): Promise<void> => {
    // Longer than a turn takes.
    await page.waitForTimeout(900);
    expect((await look(page)).black).toBe(0);
  };
  await playBehind("");
  await expect.poll(async () => (await look(page)).black).toBeGreaterThan(200);
  expect(linkParam(page, "camera")).toBeNull();
  await playBehind("&camera=5_0_0");
  await staysHidden();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playBehind("");
  await staysHidden();
});

test("the 3D board turns to a hint on its far side", async ({ page }) => {
  await open(page, "view=play&surface=sphere&size=5&rules=capture&game=aaabbbccebcd", "status,controls,solid");
  await settled(page);
  expect((await look(page)).teal).toBe(0);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByText("Hint: column 1, row 3").first()).toBeVisible();
  await expect.poll(async () => (await look(page)).teal).toBeGreaterThan(1000);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 280, height: 500 }, deviceScaleFactor: 2, hasTouch: true });

  test("it is sharp, a tap plays, a pinch zooms and an upright swipe scrolls", async ({ page }) => {
    const [x, y] = await play(page, "surface=sphere&size=5", "solid,examples");
    const before = await look(page);
    expect(before.width).toBe(2 * Math.floor((await canvas(page).boundingBox())?.width ?? 0));
    await page.touchscreen.tap(x, y);
    await expect.poll(() => linkParam(page, "game")).not.toBeNull();

    const session = await page.context().newCDPSession(page);
    const gesture = async (fingers: (step: number) => { x: number; y: number; id: number }[]): Promise<void> => {
      for (let step = 0; step < 4; step++) {
        await session.send("Input.dispatchTouchEvent", {
          type: step ? "touchMove" : "touchStart",
          touchPoints: fingers(step),
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await gesture((step) => [-1, 1].map((side, id) => ({ x: x + side * (30 + 20 * step), y, id })));
    await expect.poll(async () => (await look(page)).covered).toBeGreaterThan(1.3 * before.covered);
    const top = await page.evaluate(() => scrollY);
    await gesture((step) => [{ x, y: y - 30 * step, id: 0 }]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
  });
});

test("without WebGL the flat board works alone", async ({ page }) => {
  await withoutWebGL(page);
  await open(page, "view=play&surface=torus&size=5", "solid");
  await page.locator("atlas-board canvas").click();
  await expect(stone(page, 3, 3)).toHaveText(/black/);
  await expect(canvas(page)).toHaveCount(0);
});
