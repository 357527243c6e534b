import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { button, digits, linkParam, open } from "./page-helpers";

const said = (page: Page, text: RegExp): Promise<void> =>
  expect(page.getByRole("status").filter({ hasText: text })).toHaveCount(1);

/** Each link, and how the keyboard alone brings it to a state worth checking. */
const screens: Record<string, [link: string, use: (page: Page) => Promise<void>]> = {
  count: [
    "surface=sphere&size=3",
    async (page) => {
      await page.locator("atlas-share-chart").getByText("The data as a table").press("Enter");
      await expect(button(page, "Sphere 25×25")).toBeVisible();
      await said(page, /^Counted the 3×3 sphere: [\d.]+% legal/);
      await expect(page.locator("atlas-exact-count sup").last()).toMatchAriaSnapshot("- superscript: to the power 11");
      await button(page, "Shuffle 10,000 times").press("Enter");
      await said(page, /of 10,001 shuffles were legal/);
    },
  ],
  "a known value and a heat map": [
    "size=15&show=heat&panels=count,board,verdict",
    async (page) => {
      await page.getByRole("grid").press("ArrowRight");
      await said(page, /This point: .*%, with \d neighbours/);
      await said(page, /^The 15×15 disk: [\d.]+% legal/);
    },
  ],
  growth: [
    "view=growth&size=4&fit=5&area=12",
    async (page) => {
      await page.locator("atlas-equal-areas").scrollIntoViewIfNeeded();
      for (const fold of ["Twelve digits", "Test it on every shape", "Find the recipe", "Check the paper"])
        await page.getByText(fold).press("Enter");
      await said(page, /All \d+ figures agree with the paper/);
      await expect(page.getByRole("cell", { name: "25.445014706" })).toHaveText(/6\s*printed: 25\.445014706/);
      await page.getByText("All 57 terms").press("Enter");
    },
  ],
  play: [
    "view=play&surface=torus&size=3&game=.3aa3ba3cabb72.hi",
    async (page) => {
      await button(page, "Pass").press("Enter");
      await said(page, /passe[sd]/i);
      await expect(page.getByRole("img", { name: "in 3D" })).toBeVisible();
      await expect(button(page, "A diamond eye")).toBeVisible();
    },
  ],
  liberties: [
    "view=liberties&size=3&group=...XX&picture=cars",
    async (page) => {
      await page.locator("atlas-best-chart").scrollIntoViewIfNeeded();
      await expect(button(page, "Search further")).toBeVisible();
      await page.getByRole("grid").focus();
      for (const key of ["PageUp", "End", "ArrowDown", "Enter"]) await page.keyboard.press(key);
      await said(page, /You found the best!/);
    },
  ],
  lattices: [
    "view=lattices&size=3&rubbed=1.1&placed=XO.O.....",
    async (page) => {
      await said(page, /not legal/);
      await page.getByRole("grid").press("Enter");
      await said(page, /This one is legal/);
      await page.getByText("Find its best group").press("Enter");
      await page.locator("atlas-lattice-chart").getByText("The data as a table").press("Enter");
      await expect(button(page, "King, no rim 6×6")).toBeVisible();
    },
  ],
  lessons: [
    "view=lessons",
    async (page) => {
      await page.getByRole("link", { name: "What makes a position legal?" }).press("Enter");
      await page.getByRole("group", { name: "Your guess" }).getByRole("button").first().press("Enter");
      await button(page, "Show the answer").press("Enter");
      await expect(page.getByRole("grid")).toBeAttached();
      await expect(page.getByRole("progressbar")).toHaveCount(0);
    },
  ],
  share: [
    "size=2&panels=count,board",
    async (page) => {
      await button(page, "Share").press("Enter");
      await expect(page.getByRole("textbox", { name: "Element" })).toHaveValue(/<img/);
    },
  ],
};

declare const watched: { outlined: Set<Element>; motions: string[] };

/** Runs in the page. Notes every animation, and every control whose focus shows, on it or on a box round it. */
function watchPage(): void {
  Object.assign(window, { watched: { outlined: new Set(), motions: [] } });
  addEventListener("keyup", (event) => {
    const near = event.composedPath().slice(0, 3);
    const outlined = near.some((box) => box instanceof Element && getComputedStyle(box).outlineStyle !== "none");
    if (outlined) watched.outlined.add(near[0] as Element);
  });
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (this: Element, options: ShadowRootInit): ShadowRoot {
    const root = attachShadow.call(this, options);
    for (const type of ["animationstart", "transitionrun"]) {
      root.addEventListener(type, () => watched.motions.push(`${type} in ${this.localName}`));
    }
    return root;
  };
}

/** Tabs once round the page, and returns the controls that it missed. Rows of tables are many, and all alike. */
async function missedByTab(page: Page): Promise<string[]> {
  for (const table of await page.locator("details[open]:has(tbody button) > summary").all()) await table.press("Enter");
  const within = (await page.getByRole("dialog").isVisible()) ? page.getByRole("dialog") : page;
  const kinds = 'a[href], button, summary, select, textarea, input:not([type="radio"]), input:checked, [tabindex="0"]';
  const controls = within.locator(`:is(${kinds}):not(:disabled):visible`);
  const count = await controls.count();
  expect(count).toBeGreaterThan(2);
  for (let stop = 0; stop < count + 3; stop++) await page.keyboard.press("Tab");
  return controls.evaluateAll((all) => {
    const inert = (element?: Element): boolean =>
      !!element && (!!element.closest("[inert]") || inert((element.getRootNode() as ShadowRoot).host));
    return all.filter((one) => !inert(one) && !watched.outlined.has(one)).map((one) => one.outerHTML);
  });
}

test.use({ viewport: { width: 1000, height: 700 }, contextOptions: { reducedMotion: "reduce" } });

for (const [name, [link, use]] of Object.entries(screens)) {
  test(`${name}: works by keyboard, keeps still, fits 360 px and passes axe in both themes`, async ({ page }) => {
    await page.addInitScript(watchPage);
    await page.goto(`./#${link}`);
    await use(page);
    await expect(page.locator(":focus").last()).toBeVisible();
    // A control that arrives in the middle of a round is reached in the next.
    await expect.poll(() => missedByTab(page)).toEqual([]);

    for (const [colorScheme, width] of [
      ["light", 1000],
      ["dark", 360],
    ] as const) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 700 });
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      // There are no frames, and the details of what passes are most of axe's time.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
      expect((await axe.analyze()).violations, colorScheme).toEqual([]);
    }
    expect(await page.evaluate(() => watched.motions)).toEqual([]);
  });
}

test("the focus passes to what takes a control's place", async ({ page }) => {
  await open(page, "size=9x1000", "count");
  await button(page, "Count it").press("Enter");
  await expect(button(page, "Stop")).toBeFocused();
  await open(page, "size=4", "count");
  await expect(digits(page)).toHaveText("24318165");
  await expect(page.locator("atlas-exact-count .answer :focus").last()).toBeVisible();

  await open(page, "view=growth&size=2&area=12", "areas");
  await page.getByRole("link", { name: "4×3 disk" }).press("Enter");
  await expect(page.getByRole("heading", { name: "legal on the ordinary 4×3 board" })).toBeFocused();
  await expect(digits(page)).toHaveText("321689");
  await expect(page.getByRole("grid")).toBeAttached();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "OEIS A268113" })).toBeFocused();
});

test("a row of a chart's table keeps the focus while others arrive above it", async ({ page }) => {
  await open(page, "view=growth&surface=torus&size=3&surfaces=none", "widths");
  await page.getByText("The data as a table").press("Enter");
  await button(page, "Torus, width 2").focus();
  await page.evaluate(() => location.assign(location.hash.replace("none", "disk")));
  await expect(button(page, "Disk, width 2")).toBeAttached();
  await page.keyboard.press("Enter");
  await expect.poll(() => [linkParam(page, "surface"), linkParam(page, "size")]).toEqual(["torus", "2x2"]);
});
