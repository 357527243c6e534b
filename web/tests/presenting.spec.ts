import { expect, type Page } from "@playwright/test";
import { test } from "./blog";
import { button, expectParam, stone } from "./page-helpers";

const pagesPrinted = async (page: Page): Promise<number | undefined> =>
  (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)?.length;

async function present(page: Page): Promise<void> {
  await button(page, "Present").click();
  await expect(page.locator(":fullscreen")).toBeAttached();
}

const screen = { x: 0, y: 0, width: 1280, height: 720 };

// Scrollbars take room, as they do on a classroom's computer.
test.use({
  reducedMotion: "reduce",
  launchOptions: ({ launchOptions }, use) => use({ ...launchOptions, ignoreDefaultArgs: ["--hide-scrollbars"] }),
});

test("full screen has no strip down the side, and a worksheet prints whole from it", async ({ page }) => {
  await page.goto("./#view=lessons&lesson=legal&sheet=worksheet");
  await expect(button(page, "Print")).toHaveAttribute("aria-disabled", "false");
  const pages = await pagesPrinted(page);
  expect(pages).toBeGreaterThan(1);
  await present(page);
  expect(await page.locator(".tokens").boundingBox()).toEqual(screen);
  expect(await pagesPrinted(page)).toBe(pages);
  expect(await page.locator(".tokens").boundingBox()).toEqual(screen);
});

test("a figure presents from inside a transformed box, prints whole, and gives the post back", async ({
  page,
  blog,
}) => {
  await blog.post(`<style>html { scrollbar-gutter: stable; }</style><div style="height: 900px"></div>
    <div style="width: 800px; transform: scale(1)"><go-atlas view="lessons" lesson="legal" loading="eager"></go-atlas></div>`);
  await button(page, "Present").scrollIntoViewIfNeeded();
  await expect(page.locator("canvas")).toBeVisible();
  await present(page);
  expect(await page.locator(".tokens").boundingBox()).toEqual(screen);
  await page.locator("go-atlas").evaluate((figure) => figure.setAttribute("sheet", "worksheet"));
  await expect(button(page, "Print")).toHaveAttribute("aria-disabled", "false");
  expect(await pagesPrinted(page)).toBeGreaterThan(1);
  await page.keyboard.press("Escape");
  await expect(page.locator("html")).toHaveCSS("overflow", "visible");
  await expect(page.locator("go-atlas")).toBeInViewport();
});

test("Space and Enter go on, even after Reset, and leaving gives the focus back", async ({ page }) => {
  await page.goto("./#view=lessons&lesson=legal");
  await expect(button(page, "Show the answer")).toBeVisible();
  await present(page);
  await page.keyboard.press("Space");
  await expectParam(page, "answer", "on");
  await page.keyboard.press("Enter");
  await expectParam(page, "step", "2");
  await button(page, "Reset").click();
  await expectParam(page, "step", null);
  await button(page, "7").press("Space");
  await expect(page.locator(".answer")).toHaveText("Now see whether you are right.");
  await button(page, "Reset").click();
  await page.keyboard.press("Space");
  await expect(page.locator(".headline")).toHaveText("7 liberties.");
  await page.keyboard.press("Escape");
  await expect(button(page, "Present")).toBeFocused();
});

test("the class's group outlasts the answer, which nobody hears early", async ({ page }) => {
  await page.goto("./#view=lessons&lesson=liberties&step=2&present=on");
  const caption = page.locator(".caption strong");
  await stone(page, 3, 2).dispatchEvent("click");
  await expect(page.locator("article > figure").getByRole("status")).toHaveText("Your group: 8 liberties.");
  await page.keyboard.press("PageDown");
  await expect(caption).toHaveText("Yours: 8 liberties.");
  await expect(page.getByRole("gridcell", { name: "black" })).not.toHaveCount(4);
  await button(page, "Show yours").click();
  await expect(page.getByRole("gridcell", { name: "black" })).toHaveCount(4);

  await page.getByRole("link", { name: "Question 1" }).click();
  await expect(caption).toHaveCount(0);
  await page.getByRole("link", { name: "Question 2" }).click();
  await expect(stone(page, 3, 2)).toHaveAccessibleName(/black/);
  await button(page, "Reset").click();
  await page.getByRole("link", { name: "Question 2" }).click();
  await expect(page.getByRole("gridcell", { name: "black" })).toHaveCount(3);
});

test("a projector shows the puzzle with its buttons, and each surface's name clear of its border", async ({ page }) => {
  await page.goto("./#view=liberties&picture=cars&surface=double-torus&present=on&panels=intro,board,score,controls");
  for (const surface of ["double torus", "disk"]) {
    await page.getByRole("radio", { name: surface }).check();
    await expect(page.getByRole("grid", { name: surface })).toBeAttached();
    for (const size of [{ width: 1024, height: 768 }, screen]) {
      await page.setViewportSize(size);
      await expect(page.locator("canvas")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".controls")).toBeInViewport({ ratio: 1 });
      const margins = await page.locator(".surfaces label").evaluateAll((labels) =>
        labels.map((label) => {
          const name = new Range();
          name.selectNode([...label.childNodes].find((node) => node instanceof Text && node.data.trim()) ?? label);
          return name.getBoundingClientRect().left - label.getBoundingClientRect().left;
        }),
      );
      expect(Math.min(...margins)).toBeGreaterThan(5);
    }
  }
});

test("on 19×19 the mark on a smothered stone is as wide as the stone", async ({ page }) => {
  await page.goto("./#view=count&size=19&panels=board&present=on&stones=OX.................X".concat(".".repeat(341)));
  const redCells = (): Promise<number> =>
    page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const data = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
      const columns = new Set<number>();
      for (let i = 0; i < data.length; i += 4)
        if ((data[i] ?? 0) > 150 && (data[i + 1] ?? 0) < 80) columns.add((i / 4) % width);
      return columns.size / (width / 19);
    });
  await expect.poll(redCells).toBeGreaterThan(0.9);
});

test("on a phone an answer comes into sight with the button that follows it", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const step of ["lesson=liberties&step=3", "lesson=rare&step=3", "lesson=legal&present=on"]) {
    await page.goto(`./#view=lessons&${step}`);
    await expect(page.locator("canvas")).toBeVisible();
    await button(page, "Show the answer").click();
    await expect(page.locator(".headline")).toBeVisible();
    await expect(page.locator("canvas")).toHaveAttribute("width");
    await expect(page.locator(".answer")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator("nav .primary")).toBeInViewport({ ratio: 0.99 });
  }
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("heading", { name: "Is this position legal?" })).toBeInViewport();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".headline")).toBeInViewport();
});
