import { expect, type Locator, type Page, test } from "@playwright/test";
import { button, cell, expectParam } from "./page-helpers";

const legal = (page: Page): Locator => page.locator("atlas-graph-count .digits");

test("stones keep their places as the lattice changes, and the engine judges them", async ({ page }) => {
  await page.goto("./#view=lattices&size=2x2&tiling=square&placed=XOO.&panels=compare,board,count,more");
  await expect(cell(page, 1, 1).first()).toHaveText("Column 1, row 1: black, no liberty, 2 neighbours");
  await expect(legal(page)).toHaveText("57");
  await page.getByRole("radio", { name: "King" }).check();
  await expect(page.getByText("This one is legal.")).toBeVisible();
  await expect(legal(page)).toHaveText("65");
  await expect(page.getByRole("link", { name: "OEIS A370428" })).toBeVisible();

  const canvas = page.locator("atlas-lattice-board canvas");
  const { width = 0, height = 0 } = (await canvas.boundingBox()) ?? {};
  await canvas.click({ position: { x: 0.7 * width, y: 0.7 * height } });
  await expectParam(page, "placed", "XOOX");
  await expect(page.getByText("This one is not legal.")).toBeVisible();
  await button(page, "Undo").click();
  await expectParam(page, "placed", "XOO.");
  await expect(page.getByRole("radio", { name: /Square 4 neighbours 0\.8\d?% lost per point/ })).toBeAttached();
});

test("points are rubbed out by key, and come back with Undo or Back, also after a reload", async ({ page }) => {
  await page.goto("./#view=lattices&size=3&tiling=square&panels=board,count");
  await page.getByRole("radio", { name: "Rub out" }).check();
  await page.getByRole("grid").focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(legal(page)).toHaveText("3457");
  await expect(page.getByText("(64.40% with nothing rubbed out")).toBeVisible();
  await expect(page.getByRole("link", { name: "OEIS A327821" })).toBeVisible();
  for (const key of ["ArrowUp", "Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expectParam(page, "rubbed", "1.1_1.0_1.2");
  await page.reload();
  await expect(legal(page)).toHaveText("225");
  await expect(cell(page, 2, 3)).toContainText("rubbed out");
  await button(page, "Undo").click();
  await expectParam(page, "rubbed", "1.1_1.0");
  await button(page, "Put all points back").click();
  await expect(legal(page)).toHaveText("12675");
  await page.goBack();
  await expect(legal(page)).toHaveText("867");
});

test("a reader's own graph is drawn with its names, has a best group and classes, and may be one of several", async ({
  page,
}) => {
  await page.goto("./#view=lattices&size=2&panels=compare,editor,board,count,more");
  await page.getByRole("radio", { name: "Your own" }).check();
  const list = page.getByRole("textbox", { name: "Edge list" });
  const star = 'hub "<b>"\nhub b\nhub c';
  await list.fill(star);
  await page.getByRole("radio", { name: "King" }).check();
  await page.getByRole("radio", { name: "Your own" }).check();
  await expect(list).toHaveValue(star);
  await list.press("Control+Enter");
  await expect(page.getByRole("gridcell", { name: /^Point hub: .*next to <b>, b, c$/ })).toBeAttached();
  await expect(page.getByText("The best group has 3 liberties, with 1 stone.")).toBeVisible();
  await expect(page.getByText("It has 6 symmetries")).toBeVisible();

  await list.fill("Bw\nBo");
  await button(page, "Count this lattice").click();
  await expect(legal(page)).toHaveText("19");
  await button(page, "Next").click();
  await expect(legal(page)).toHaveText("15");
  await expect(page.getByText(/Of all 2 graphs, the least .*\(15 positions, on graph 2\)/)).toBeVisible();

  await list.fill(Array.from({ length: 1000 }, (_, i) => `p${i} p${i + 1}`).join("\n"));
  await button(page, "Count this lattice").click();
  await expect(page.getByText("at most 1000 can be drawn")).toBeVisible();
  await expect(page.getByText("has 2 liberties, with 999 stones.")).toBeVisible();
});
