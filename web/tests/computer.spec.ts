import { expect, type Page, test } from "@playwright/test";
import type { Board } from "../src/board/board";
import { button, expectParam, linkParam, open, stone } from "./page-helpers";

const play = (page: Page, fragment: string): Promise<void> =>
  open(page, `view=play&${fragment}`, "status,board,controls,score");
const expectGame = (page: Page, game: RegExp): Promise<void> =>
  expect.poll(() => linkParam(page, "game")).toMatch(game);

test("one click starts a game against the computer, which survives Undo and a reload in its turn", async ({ page }) => {
  await play(page, "surface=torus&size=5&level=1");
  await button(page, "Play the computer").dblclick();
  await expectParam(page, "komi", "7.5");
  await page.getByRole("gridcell").evaluateAll((all: HTMLElement[]) => {
    for (const point of [0, 1, 2]) all[point]?.click();
  });
  await expect(page.getByRole("status")).toHaveText(/^White played column \d, row \d\. Your move/);
  await expectGame(page, /^aa..$/);
  expect(await page.locator("atlas-board").evaluate((board: Board) => board.pointed)).toBeUndefined();
  await button(page, "Undo").click();
  await expectParam(page, "undone", "2");
  await stone(page, 1, 1).dispatchEvent("click");
  await expectParam(page, "undone", null);
  await page.reload();
  await expectGame(page, /^aa..$/);
  await button(page, "Who is ahead?").click();
  await expect(page.getByRole("status")).toContainText("An estimate");
  await button(page, "Resign").click();
  await expect(page.getByRole("heading", { name: "You lose" })).toBeVisible();
});

test("a handicap and the first capture are chosen, and follow to another surface", async ({ page }) => {
  await play(page, "size=7&level=1");
  await button(page, "Choose a game").click();
  await page.getByRole("combobox", { name: "Handicap" }).selectOption("2");
  await page.getByRole("checkbox", { name: "First capture wins" }).check();
  await button(page, "Start").click();
  await expectGame(page, /^0HA1\.2\.3ec3ce02..$/);
  await page.getByRole("radio", { name: "Torus", exact: true }).check();
  await expectGame(page, /^0HA1\.2\.3(?!ec).{5}02..$/);
  await expectParam(page, "komi", "0.5");
  await play(page, "size=3&game=baaa&rules=capture&computer=white");
  await stone(page, 1, 2).dispatchEvent("click");
  await expect(page.getByRole("heading", { name: "You win" })).toBeVisible();
});

test("between people, dead stones are marked and corrected, and a sent link opens at that move", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await play(page, "size=5&game=.3ca3cb3cc3cd3ce3ac3bc3dc3ec4aa-");
  await button(page, "Pass").click();
  await expect(stone(page, 1, 1)).toHaveText(/marked dead/);
  await expect(page.getByRole("heading", { name: "Black wins by 25" })).toBeVisible();
  await stone(page, 1, 1).evaluate((cell: HTMLElement) => [cell.click(), cell.click()]);
  await expect(page.getByRole("heading", { name: "Black wins by 20" })).toBeVisible();
  await button(page, "Send your move").click();
  await expect(page.getByRole("status")).toContainText("The link is copied");
  const friend = await context.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByRole("heading", { name: "Black wins by 20" })).toBeVisible();
});

test("a reload straight after the last pass still finds the dead stones", async ({ page }) => {
  await play(page, "size=5&game=.3ca3cb3cc3cd3ce3ac3bc3dc3ec4aa-");
  const ended = page.waitForEvent("framenavigated", (frame) => frame.url().includes("dead=auto"));
  const link = ended.then((frame) => frame.url());
  await button(page, "Pass").click();
  await expect(stone(page, 1, 1)).toHaveText(/marked dead/);
  await page.goto("about:blank");
  await page.goto(await link);
  await expect(stone(page, 1, 1)).toHaveText(/marked dead/);
  await expectParam(page, "dead", null);
});
