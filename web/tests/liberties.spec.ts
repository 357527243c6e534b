import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { button, cell, expectParam, linkParam, open, setSize, tile, withoutWebGL } from "./page-helpers";

const noChart = "intro,board,score,controls,best";

const puzzle = (page: Page, fragment: string, panels = noChart): Promise<void> =>
  open(page, `view=liberties&${fragment}`, panels);
const figures = (page: Page): Locator => page.locator(".figures dd");
const verdict = (page: Page): Locator => page.locator(".verdict");
const source = (page: Page): Locator => page.locator("[data-provenance]");
const expectGroup = (page: Page, group: string | null): Promise<void> => expectParam(page, "group", group);

test.use({ viewport: { width: 1100, height: 1000 }, contextOptions: { reducedMotion: "reduce" } });

test("the keyboard alone splits the starter, mends it and reaches the best", async ({ page }) => {
  await puzzle(page, "size=3");
  await expect(figures(page)).toHaveText(["2 liberties", "6"]);
  await page.getByRole("grid").focus();
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("status").last()).toContainText("in 2 pieces");
  await expect(cell(page, 3, 1)).toContainText("piece 2");
  for (const key of ["Control+z", "Home", "Space", "ArrowDown", "Space", "ArrowRight", "Space", "End", "Space"])
    await page.keyboard.press(key);
  await expect(verdict(page)).toContainText("You found the best!");
  await expect(cell(page, 1, 1)).toContainText("a liberty");
  await expectGroup(page, "...XXX");
  await page.reload();
  await expect(figures(page)).toHaveText(["6 liberties", "6"]);
});

test("the whole board and its buttons fit a Chromebook's window", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await puzzle(page, "size=7");
  await expect(page.locator("canvas")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Show an answer")).toBeInViewport({ ratio: 1 });
});

test("a quick drag leaves no gap, rubs out along stones, and is undone in one step", async ({ page }) => {
  await puzzle(page, "size=4&group=.");
  const drag = async (from: [number, number], to: [number, number]): Promise<void> => {
    await page.locator("canvas").hover({ position: await tile(page, ...from, 4) });
    await page.mouse.down();
    await page.locator("canvas").hover({ position: await tile(page, ...to, 4) });
    await page.mouse.up();
  };
  await drag([0, 1], [3, 1]);
  await expectGroup(page, "....XXXX");
  await drag([3, 1], [3, 3]);
  await expectGroup(page, "....XXXX...X...X");
  await drag([0, 1], [1, 1]);
  await expectGroup(page, "......XX...X...X");
  await button(page, "Clear").click();
  await expect(verdict(page)).toContainText("empty");
  for (let i = 0; i < 3; i++) await button(page, "Undo").click();
  await expectGroup(page, "....XXXX");
});

test("an answer leaves the player's stones alone, and another board starts afresh", async ({ page }) => {
  await puzzle(page, "surface=torus&size=5&group=X...X");
  await expect(figures(page)).toHaveText(["6 liberties", "16"]);
  await button(page, "Show an answer").click();
  await expect(figures(page)).toHaveText(["16 liberties", "16"]);
  await cell(page, 3, 3).dispatchEvent("click");
  await page.getByRole("radio", { name: "Car park" }).check();
  await page.reload();
  await expect(page.getByRole("gridcell", { name: "a parked car" })).toHaveCount(16);
  await expect(page.getByText("Dmitry Kamenetsky")).toBeVisible();
  await button(page, "Back to my try").click();
  await expect(figures(page)).toHaveText(["6 cars", "16"]);
  await expect(page.getByRole("gridcell", { name: "wasted" })).toHaveCount(17);
  await setSize(page, "6");
  await expectGroup(page, null);
  await expect(figures(page)).toHaveText(["8 cars", "22"]);
});

test("Another answer goes through the best groups, which are counted unasked or on a click", async ({ page }) => {
  await puzzle(page, "size=3&group=X&reveal=on");
  await expect(page.getByText("2 best groups touch every point")).toBeVisible();
  await expect(page.getByRole("link", { name: "OEIS A381730" })).toBeVisible();
  await expect(cell(page, 1, 2)).toContainText("a liberty");
  await button(page, "Another answer").click();
  await expect(cell(page, 1, 2)).not.toContainText("a liberty");
  await button(page, "Another answer").click();
  await expect(verdict(page)).toContainText("You have seen all 2.");
  await button(page, "Back to my try").click();
  await expect(figures(page)).toHaveText(["2 liberties", "6"]);
  await puzzle(page, "size=3x4&reveal=on");
  await expect(verdict(page)).toContainText("The only best answer");
  await expect(button(page, "Another answer")).toBeDisabled();
  await puzzle(page, "size=17");
  await button(page, "Count them").click();
  await button(page, "Stop").click();
  await expect(button(page, "Count them")).toBeVisible();
});

test("the best says how it is known, and can be proven here or says why not", async ({ page }) => {
  await puzzle(page, "size=7");
  await expect(source(page)).toContainText("29. Proven by Ton Hospel");
  await button(page, "Prove it here").click();
  await expect(source(page)).toContainText(/29\. Proven here/);
  await setSize(page, "40");
  await expect(source(page)).toContainText("conjectured");
  await expect(page.getByText("too large to prove here")).toBeVisible();
  await expect(button(page, "Prove it here")).toHaveCount(0);
  await button(page, "Search longer").click();
  await button(page, "Stop").click();
  await expect(button(page, "Search longer")).toBeVisible();
  await expect(figures(page).last()).toHaveText("1,041");
});

test("a board past the limit, or stones that do not fit, get a way on", async ({ page }) => {
  await puzzle(page, "surface=double-torus&size=27x3");
  await expect(page.getByRole("alert")).toContainText("26");
  await button(page, "Try the 19×3 double torus").click();
  await expect(figures(page).first()).toBeVisible();
  await puzzle(page, "size=2&group=<b>XXXX");
  await button(page, "Start afresh").click();
  await expect(verdict(page)).toContainText("The board is empty.");
});

test("3D shows on demand, and without WebGL the flat board stands in", async ({ page }) => {
  await puzzle(page, "surface=torus&size=4");
  await page.getByRole("radio", { name: "3D" }).check();
  await expect(page.getByRole("img", { name: /4×4 torus, in 3D/ })).toBeVisible();
  await withoutWebGL(page);
  await page.reload();
  await expect(page.getByRole("grid")).toBeAttached();
  await expect(page.getByText("needs WebGL")).toBeVisible();
});

test("the chart covers the chosen surfaces, saves its data and lands on a board", async ({ page }) => {
  await puzzle(page, "size=3&surfaces=klein", "board,chart");
  await page.getByText("The data as a table").click();
  await expect(page.getByRole("row", { name: /^Disk 19×19/ })).toContainText(/229.*Ton Hospel/);
  await expect(page.getByRole("row", { name: /^Klein bottle 19×19/ })).toContainText("not proven");
  await expect(page.getByRole("row", { name: /^Torus/ })).toHaveCount(0);
  const saving = page.waitForEvent("download");
  await button(page, "Download the data as CSV").click();
  expect(await readFile(await (await saving).path(), "utf8")).toContain("Disk 9×9,81,51,");
  await button(page, "Klein bottle 4×4").press("Enter");
  await expect.poll(() => [linkParam(page, "surface"), linkParam(page, "size")]).toEqual(["klein", "4x4"]);
  await expect(page.locator("atlas-board")).toBeInViewport({ ratio: 0.9 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a tap builds", async ({ page }) => {
    await puzzle(page, "size=3&group=...XX");
    await page.locator("canvas").tap({ position: await tile(page, 2, 1, 3) });
    await expect(verdict(page)).toContainText("You found the best!");
  });
});
