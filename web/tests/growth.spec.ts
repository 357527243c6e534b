import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./blog";
import { digits, open } from "./page-helpers";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const figure = (page: Page, label: string): Locator => page.locator(".figure", { hasText: label }).locator(".value");

test("it opens on one ratio, and unfolds its digits, the recurrence and the limit", async ({ page }) => {
  await page.goto("./#view=growth&size=4&area=12&fit=4");
  await expect(page.locator("[data-leading]")).toHaveText(/^×\s75\.71$/);
  await expect(page.locator("[data-provenance=limit]")).toContainText(/limit of exact counts.*error 10⁻¹/);
  await expect(page.locator("atlas-paper-tables, atlas-recurrence")).toHaveCount(0);
  await page.getByText("Twelve digits").click();
  await expect(figure(page, "Share factor")).toHaveText(/^0\.98325\d{7}$/);
  await page.getByText("The exact count at each height").click();
  await expect(page.getByRole("row", { name: /^3 / })).toHaveText(/321 689/);

  await page.getByText("Find the recipe").click();
  await expect(page).toHaveURL(/recurrences=surface/);
  await page.getByText("All 57 terms").click();
  await expect(page.locator(".all .term").last()).toContainText("L(n−57)");

  // The link names a fit, so that panel is open, and it stays so when the fit returns to the usual one.
  await page.getByRole("combobox").scrollIntoViewIfNeeded();
  await expect(figure(page, "Growth per point")).toHaveText(/2\.9\d{1,4}$/);
  await page.getByRole("combobox").selectOption("9");
  const fitted = page.locator("[data-provenance=extrapolated]", { hasText: /9×\d/ });
  const offer = page.getByRole("button", { name: "Count width 9" });
  await expect(fitted.or(offer)).toBeVisible();
  if (await offer.isVisible()) await offer.click();
  await expect(figure(page, "19×19")).toHaveText(/^2\.08168\d\d\s×\s10170$/, { timeout: 60_000 });
});

test("a costly width shows its first rows or a narrower board, and is counted on a click", async ({ page }) => {
  await open(page, "view=growth&surface=mobius&size=19", "ratio");
  await expect(page.getByRole("alert")).toHaveText(/Width 19 is too wide.*Width \d stands in/s);
  await expect(page.getByText(/^The Möbius strip, \d wide$/)).toBeVisible();
  await expect(page.getByText(/memory|budget/)).toBeHidden();

  await open(page, "view=growth&size=11", "ratio");
  await expect(page.getByText(/should take about .* first rows/)).toBeVisible();
  await expect(figure(page, "ordinary board, 11 wide")).toHaveText(/^×\s15\d,\d{3}$/);
  await page.getByRole("button", { name: "Count width 11" }).click();
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Start again" }).click();
  await page.goto("./#view=count&size=2&panels=board");
  await expect(page.locator(".other-jobs")).toContainText("Counting width 11");
});

test("a chart's row and a card each land on their board", async ({ page }) => {
  await page.goto("./#view=growth&size=2&narrowest=1&area=12");
  await page.locator("atlas-growth-widths").getByText("The data as a table").click();
  await expect(page.getByRole("row", { name: "Disk, width 1 " })).toHaveText(/0\.923097/);
  await page.getByRole("button", { name: "Torus, width 3", exact: true }).press("Enter");
  await expect(page.getByText("The torus, 3 wide")).toBeInViewport();

  await page.locator("atlas-equal-areas").scrollIntoViewIfNeeded();
  await expect(page.locator("atlas-equal-areas li strong")).toContainText(["26.6%", "56.4%", "60.5%"]);
  await page.getByText("Test it on every shape").click();
  await expect(page.getByText(/These 41 boards make \d+ pairs/)).toBeVisible();
  await page.getByRole("link", { name: "4×3 disk" }).click();
  await expect(page.locator("atlas-board").first()).toBeInViewport();
  await expect(digits(page)).toHaveText("321689");
});

test("a figure's link leaves the post where it is", async ({ page, blog }) => {
  await blog.post(
    '<go-atlas view="growth" size="2" panels="ratio widths" surfaces="none"></go-atlas><p style="height: 200vh"></p>',
  );
  await page.locator("atlas-growth-widths").getByText("The data as a table").click();
  const row = page.getByRole("button", { name: "Disk, width 3", exact: true });
  await row.focus();
  await row.press("Enter");
  await expect(page.getByText("The ordinary board, 3 wide")).toBeAttached();
  await expect(page.getByRole("heading", { name: "Each new row" })).not.toBeInViewport();
});

test("a misprint in the paper would be marked", async ({ page, context }) => {
  await context.route("**/*.wasm", async (route) => {
    const body = await (await route.fetch()).body();
    body.write("25.445014707", body.indexOf("25.445014706"));
    await route.fulfill({ contentType: "application/wasm", body });
  });
  await open(page, "view=growth", "paper");
  await expect(page.getByText(/1 of \d+ figures differs/)).toBeVisible();
  await expect(page.getByRole("cell", { name: "differs" })).toHaveText(/25\.445014706\s*printed: 25\.445014707/);
});

test("the recurrence follows the surface, is copied whole, and waits for a click if it is costly", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (name: string): Promise<string> => {
    await page.getByRole("button", { name }).click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.goto("./#view=growth&surface=torus&size=9&panels=recurrence");
  // As in the first release, a link shows the disk's unless it asks for more.
  await expect(page.getByText("It looks back 3 rows")).toBeVisible();
  await page.getByRole("button", { name: "Show it for the torus" }).click();
  await expect(page.getByRole("link", { name: "OEIS A327821" })).toHaveAttribute("href", "https://oeis.org/A327821");
  await page.getByText("The generating function").click();
  expect(await copied("Copy the generating function as plain text")).toBe(
    "(x + x^2 + 3*x^3 - x^4)/(1 - 4*x + 4*x^2 - 2*x^3 + x^4)",
  );

  await page.getByRole("radio", { name: "3" }).check();
  await expect(page.getByText("It looks back 31 rows")).toBeVisible();
  await expect(page.locator(".formula .term")).toHaveCount(5);
  expect((await copied("Copy the recurrence as LaTeX")).match(/L\(n-\d+\)/g)).toHaveLength(31);

  await page.getByRole("radio", { name: "4" }).check();
  await page.getByRole("button", { name: "Count width 4" }).click();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("Stopped.")).toBeVisible();
});
