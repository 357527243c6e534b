import { expect, type Locator, type Page, test } from "@playwright/test";
import { button, expectParam, linkParam, open, stone, withoutWebGL } from "./page-helpers";

const flat = "status,board,controls,loops,score";

const play = (page: Page, fragment: string, panels = flat): Promise<void> =>
  open(page, `view=play&coordinates=off&${fragment}`, panels);
const hint = (page: Page): Locator => page.locator(".status p");

/** Finds cells on the screen, for a board that shows `across` columns, its ghosts included, and no coordinates. */
async function cells(page: Page, across: number): Promise<(x: number, y: number) => [number, number]> {
  const canvas = page.locator("atlas-board canvas");
  await expect(canvas).toHaveAttribute("width");
  await canvas.scrollIntoViewIfNeeded();
  const { x: left = 0, y: top = 0, width = 0 } = (await canvas.boundingBox()) ?? {};
  const cell = width / (across + 0.6);
  return (x, y) => [left + (x + 0.8) * cell, top + (y + 0.8) * cell];
}

test.use({ viewport: { width: 1100, height: 1000 }, contextOptions: { reducedMotion: "reduce" } });

test("clicks in one burst all land in order, and a refusal says why", async ({ page }) => {
  await play(page, "size=4");
  await expect(stone(page, 1, 1)).toBeAttached();
  await page.getByRole("gridcell").evaluateAll((all: HTMLElement[]) => {
    for (const point of [1, 2, 4, 7, 9, 10, 15, 5, 6, 5]) all[point]?.click();
  });
  await expect(hint(page)).toContainText("(ko)");
  await expectParam(page, "game", "bacaabdbbcccddbbcb");
  await page.reload();
  await expect(stone(page, 3, 2)).toHaveText(/black, 1 liberty, last move/);
  await button(page, "Undo").click();
  await expect(stone(page, 2, 2)).toHaveText(/white/);
  await page.keyboard.press("Control+y");
  await expect(page.getByRole("status")).toHaveText(/^Black played column 3, row 2, and captured 1 stone\./);
  await page.getByRole("slider", { name: "Step" }).fill("2");
  await expectParam(page, "undone", "7");
  await stone(page, 1, 4).dispatchEvent("click");
  await expectParam(page, "game", "bacaad");
  await page.goBack();
  await expect(page.getByText("Step 2 of 9")).toBeVisible();
});

test("the address keeps up with more steps than a browser lets it change", async ({ page }) => {
  await play(page, `size=1&game=${"-".repeat(300)}`, "controls");
  await button(page, "Undo").evaluate((undo: HTMLElement) => {
    for (let i = 0; i < 250; i++) undo.click();
  });
  await expectParam(page, "undone", "250");
});

test("set-up, two passes, dead stones and komi give the score", async ({ page }) => {
  await play(page, "size=3&game=bb&mode=white");
  await stone(page, 1, 1).dispatchEvent("click");
  await page.getByRole("radio", { name: "Play", exact: true }).check();
  await button(page, "Swap turn").dblclick();
  await expect(page.getByRole("heading", { name: "Black to play" })).toBeVisible();
  await button(page, "Pass").dblclick();
  await expect(hint(page)).toHaveText("Black passed. The game ends if White passes too.");
  await button(page, "Pass").dblclick();
  await expect(page.getByRole("heading", { name: "Black wins by 9" })).toBeVisible();
  await button(page, "Swap turn").click();
  const komi = page.getByRole("spinbutton", { name: "Komi" });
  for (const typed of ["6,5", "20000"]) {
    await komi.fill(typed);
    await komi.press("Enter");
    await expect(komi).toHaveValue("6.5");
  }
  await expect(page.getByRole("alert")).toContainText("10,000");
  await expectParam(page, "komi", "6.5");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Black wins by 2.5" })).toBeVisible();
  await expect(stone(page, 1, 1)).toHaveText(/marked dead/);
});

test("a held key passes once, and a paste replaces the game only if it is meant to", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await play(page, "size=3&game=bb", `${flat},files`);
  for (const key of ["P", "Enter"]) {
    await button(page, "Pass").focus();
    for (let i = 0; i < 4; i++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expect(hint(page)).toContainText("Both passed");
  const paste = async (text: string, into: Locator): Promise<void> => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await into.press("ControlOrMeta+V");
  };
  const komi = page.getByRole("spinbutton", { name: "Komi" });
  await komi.clear();
  await paste("7.5", komi);
  await expectParam(page, "komi", "7.5");
  await paste("...", page.getByRole("grid"));
  await expect(page.getByText("hardly looks like a diagram")).toBeVisible();
  await paste("X.\n..", page.getByRole("grid"));
  await expectParam(page, "game", ".3aa");
  await page.goBack();
  await expectParam(page, "game", "bb--");
});

test("a game survives another view, and Back brings it home from another board", async ({ page }) => {
  await play(page, "size=3&game=bb");
  for (const name of ["Count", "Play"]) await page.getByRole("link", { name, exact: true }).click();
  await expect(stone(page, 2, 2)).toHaveText(/black/);
  await page.getByRole("radio", { name: "Torus", exact: true }).check();
  await expect(stone(page, 2, 2)).toHaveText(/empty/);
  await page.goBack();
  await expect(stone(page, 2, 2)).toHaveText(/black/);
});

test("pointing at either board lights the other, and the 3D board plays", async ({ page }) => {
  await play(page, "size=3&bend=0", "board,solid");
  const solid = page.locator("atlas-solid");
  await expect(solid.locator("[aria-busy=false] canvas")).toBeVisible();
  await page.mouse.move(...(await cells(page, 3))(2, 0));
  await expect(solid).toHaveJSProperty("pointed", 2);
  await solid.locator("canvas").hover();
  await expect(page.locator("atlas-board")).toHaveJSProperty("pointed", 4);
  await solid.locator("canvas").click();
  await expectParam(page, "game", "bb");
});

test("examples keep enclosing and scoring apart", async ({ page }) => {
  await play(page, "surface=torus", `${flat},examples`);
  const first = page.locator("atlas-play-examples").getByRole("group").first();
  await first.getByRole("button", { name: "A whole row" }).click();
  await expect(page.locator(".loops li")).toHaveText([
    /goes through the hole: encloses nothing/,
    /Black scores a region of 72 points, but does not enclose it/,
  ]);
  await button(page, "Two rows that are one loop").click();
  await expect(page.locator(".loops li")).toHaveText([
    /goes round twice/,
    /20 points: an eye/,
    /60 points: the outside/,
  ]);
  await expectParam(page, "size", "10x10");
});

test("a drag slides the board, mirrored past a flipped seam, and plays nothing", async ({ page }) => {
  await play(page, "surface=klein&size=5");
  const at = await cells(page, 7);
  await page.mouse.move(...at(2, 3));
  await page.mouse.down();
  await page.mouse.move(...at(4.2, 3.1), { steps: 3 });
  await page.mouse.up();
  await expectParam(page, "shift", "2_0");
  await page.mouse.click(...at(1, 1));
  await expectParam(page, "game", "de");
  await page.reload();
  await expect(page.getByRole("gridcell").first()).toHaveText(/Column 4, row 5: black/);
  await page.getByRole("grid").press("c");
  await expect(page.getByRole("gridcell").nth(12)).toHaveText(/Column 4, row 5: black/);
  await button(page, "Reset the slide").click();
  await expectParam(page, "shift", null);
});

test("the gaps slide too, and the cursor stops short of one on the rim", async ({ page }) => {
  await play(page, "surface=double-torus&size=3&shift=0_-1");
  await button(page, "Slide left").click();
  await expect(page.getByRole("gridcell").first()).toHaveText("Gap");
  await page.getByRole("grid").focus();
  for (const key of ["PageUp", "ArrowDown", "Home", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expectParam(page, "game", "bc");
});

test("bad links get a message and a way on, and names stay text", async ({ page }) => {
  await play(page, "size=60");
  await expect(page.getByRole("alert")).toContainText("at most 52×52");
  await button(page, "Play on the 19×19 disk").click();
  await expect(stone(page, 19, 19)).toBeAttached();
  await play(page, "size=3&game=aazz");
  await expect(page.getByRole("alert")).toContainText("character 3");
  await button(page, "Start a new game").click();
  await expect(stone(page, 1, 1)).toHaveText(/empty/);
  await play(page, `size=3&game=${encodeURIComponent("98.<b>W</b>aa78.<i>x</i>")}`);
  await expect(page.getByRole("heading", { name: "White to play <b>W</b>" })).toBeVisible();
  await expect(page.getByRole("note", { name: "Comment" })).toHaveText("<i>x</i>");
});

test("without WebGL the flat board works alone", async ({ page }) => {
  await withoutWebGL(page);
  await play(page, "surface=torus&size=3", "solid");
  await stone(page, 2, 2).dispatchEvent("click");
  await expectParam(page, "game", "bb");
  await expect(page.locator("atlas-solid")).toHaveCount(0);
  await expect(page.getByText("needs WebGL")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a sideways swipe slides the board, and an upright one scrolls the page", async ({ page }) => {
    await play(page, "surface=torus&size=5");
    const at = await cells(page, 7);
    const screen = await page.context().newCDPSession(page);
    const swipe = async (across: number, down: number): Promise<void> => {
      for (const part of [0, 0.3, 0.6, 1]) {
        const [x, y] = at(2 + across * part, 4 + down * part);
        await screen.send("Input.dispatchTouchEvent", {
          type: part ? "touchMove" : "touchStart",
          touchPoints: [{ x, y }],
        });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe(2, 0);
    await expectParam(page, "shift", "2_0");
    const before = await page.evaluate(() => scrollY);
    await swipe(0, -3);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    expect([linkParam(page, "shift"), linkParam(page, "game")]).toEqual(["2_0", null]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
