import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import type { Engine, EngineError } from "../src/engine/index";
import { button, loadEngine, open } from "./page-helpers";

declare const engine: Engine;

const cell = (page: Page, size: string) => page.locator(`td[data-size="${size}"]`);

async function downloaded(page: Page, name: RegExp): Promise<string[]> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return [download.suggestedFilename(), await readFile(await download.path(), "utf8")];
}

test("the table fills in, shows a cell in full, and is copied and downloaded", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "upto=6", "table");
  await expect(cell(page, "6×6")).toContainText("6.26");
  await cell(page, "3×4").click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".chosen .digits")).toHaveText("24318165");
  await expect(page.locator(".chosen")).toContainText("Counted exactly here");

  await expect(page.getByText("not known")).toHaveCount(0);
  await button(page, "Copy the table").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("\n2\t5\t57\t489\t4125\t35117\t299681\n");
  expect(await downloaded(page, /b-file of n×n/)).toEqual([
    "legal-positions-on-the-disk-nxn.txt",
    "1 1\n2 57\n3 12675\n4 24318165\n5 414295148741\n6 62567386502084877\n",
  ]);
  expect((await downloaded(page, /as CSV/))[1]).toMatch(/\ndisk,4,3,12,321689,531441,.*Counted exactly here/);

  await page.getByLabel("Table of").selectOption("swap");
  await expect(cell(page, "3×3")).toHaveText("924");
  await page.getByLabel("Table of").selectOption("liberties");
  await expect(cell(page, "6×6")).toHaveText("22");
  await page.getByLabel("Table of").selectOption("groups");
  await cell(page, "5×5").click();
  await expect(page.locator(".chosen")).toContainText(/126.*A381730/s);
});

test("the table is one click away, and takes another surface without scrolling off", async ({ page }) => {
  await page.goto("./#size=3");
  await page.getByText("See a table by width and height").click();
  await expect(cell(page, "3×3")).toHaveText("12,675");
  await page.locator("atlas-count-table").getByRole("combobox", { name: "Surface" }).selectOption("torus");
  await expect(cell(page, "3×3")).toHaveText("17,767");
  await expect(page.locator("atlas-count-table")).toBeInViewport();
});

test("the engine takes ranges and texts of several graphs", async ({ page }) => {
  await loadEngine(page);
  const got = await page.evaluate(async () => {
    const heard: string[] = [];
    const strip = await engine.count(
      { surface: "disk", range: "1..3x2" },
      { onBoard: ({ legal }) => heard.push(legal) },
    );
    const cut = await engine.count({ surface: "disk", range: "1..19", memory: "3MiB" }).catch((error) => error);
    const { code, boards } = cut as EngineError;
    return {
      heard,
      bFile: (await engine.table({ ...strip, format: "bfile" })).text,
      cut: { code, fourth: boards?.[3] },
      graphs: await engine.count({ graph: "Bw\nBg" }),
      liberties: (await engine.liberties({ graphs: "Bg" })).boards,
      estimate: await engine.estimate({ graph: "a b", samples: 60_000_000 }),
    };
  });
  expect(got).toMatchObject({
    heard: ["5", "57", "489"],
    bFile: "1 5\n2 57\n3 489\n",
    cut: { code: "too-large", fourth: { legal: "24318165" } },
    graphs: { boards: [{ legal: "19" }, { legal: "15" }] },
    liberties: [{ liberties: 2, stones: ["1"] }],
    estimate: { edges: 1, share: expect.closeTo(5 / 9, 3) },
  });
});
