import { expect, test } from "@playwright/test";
import { setSize } from "./page-helpers";

test("the 57 positions of 2×2 fall into 13 and then 8, and a costly board waits for a click", async ({ page }) => {
  await page.goto("./#view=count&size=2");
  const classes = page.locator("atlas-classes");
  await classes.getByText("13 are really different").click();
  const piles = classes.getByRole("img");
  await expect(piles).toHaveCount(13);
  await classes.getByRole("radio", { name: "8 with swap" }).check();
  await expect(piles).toHaveCount(8);
  await expect(piles.last()).toHaveAccessibleName("black, black, white, empty: 16 positions");
  await classes.getByRole("radio", { name: "All 57" }).check();
  await expect(piles).toHaveCount(57);

  await setSize(page, "10");
  await classes.getByRole("button", { name: "How many are really different?" }).click({ timeout: 20_000 });
  await expect(classes.locator(".digits").first()).toHaveText(/^12062303562738706823\d{27}$/, { timeout: 20_000 });
});
