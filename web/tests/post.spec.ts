// How figures behave among other people's words: their height, printing, swipes and keys.
import { expect, type Locator, type Page, type Route } from "@playwright/test";
import { heard, justBoard, test } from "./blog";
import { digits, withoutWebGL } from "./page-helpers";

const heightsOf = (figures: Locator): Promise<number[]> =>
  figures.evaluateAll((all) => all.map((figure) => figure.clientHeight));

/** Until no figure is reserving or holding a height. */
const settled = (figures: Locator): Promise<void> => expect(figures.locator(".frame[style*='height']")).toHaveCount(0);

const screens = (count: number): string => `<div style="height: ${100 * count}vh"></div>`;

test("twenty 3D figures share one WebGL context, and outlive it", async ({ page, blog }) => {
  await page.addInitScript(() => {
    const contexts: unknown[] = [];
    const { getContext } = HTMLCanvasElement.prototype;
    Reflect.set(globalThis, "contexts", contexts);
    Reflect.set(HTMLCanvasElement.prototype, "getContext", function (this: HTMLCanvasElement, ...given: [string]) {
      const context = getContext.apply(this, given);
      if (given[0] === "webgl2") contexts.push(context);
      return context;
    });
  });
  const figure = (_: unknown, i: number): string =>
    `<go-atlas loading="eager" style="width: ${100 + i}px" view="play" surface="torus" size="3" panels="solid" controls="none" text="off"></go-atlas>`;
  await blog.post(Array.from({ length: 20 }, figure).join(""));
  const canvases = page.locator("canvas");
  const covered = (): Promise<number[]> =>
    canvases.evaluateAll((all: HTMLCanvasElement[]) =>
      all.map((canvas) => {
        const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
        return pixels?.filter((part, i) => i % 4 === 3 && part === 255).length ?? 0;
      }),
    );
  const lost = (): Promise<boolean[]> =>
    page.evaluate(() => Reflect.get(globalThis, "contexts").map((gl: WebGL2RenderingContext) => gl.isContextLost()));
  await expect.poll(async () => (await covered()).filter((pixels) => pixels > 1000).length).toBe(20);
  expect(await lost()).toEqual([false]);

  const [before = 0] = await covered();
  await page.evaluate(() => Reflect.get(globalThis, "contexts")[0].getExtension("WEBGL_lose_context").loseContext());
  await canvases.first().press("-");
  await expect.poll(async () => (await covered())[0]).toBeLessThan(0.8 * before);
  await canvases.first().press("0");
  await expect.poll(async () => (await covered())[0]).toBe(before);
  expect(await lost()).toEqual([true, false]);
  await page.evaluate(() => document.body.replaceChildren());
  expect(await lost()).toEqual([true, true]);
});

test("a figure reserves about the height that it will take", async ({ page, blog }) => {
  const kinds = [
    'size="4"',
    'view="play" surface="torus" size="5"',
    'view="play" size="9x3" panels="board controls score" controls="all"',
    'view="liberties" size="4"',
    'view="growth" size="2"',
    'view="lattices" size="3" panels="board count editor"',
    'view="lessons" lesson="legal"',
    `position="X..../....O" ${justBoard}`,
  ];
  const cases = [340, 700, 1000].flatMap((width) => kinds.map((kind) => `${kind} style="width: ${width}px"`));
  await blog.post(screens(2) + cases.map((one) => `<go-atlas ${one}></go-atlas>`).join(""));
  const figures = page.locator("go-atlas");
  const reserved = await heightsOf(figures);
  expect(await heard(page, "ready")).toEqual([]);
  await figures.evaluateAll((all) => all.map((figure) => figure.setAttribute("loading", "eager")));
  await settled(figures);
  const misses = async (): Promise<string[]> =>
    (await heightsOf(figures)).flatMap((height, i) =>
      Math.abs(height - (reserved[i] ?? 0)) > 0.2 * height ? [`${cases[i]}: ${reserved[i]} for ${height}`] : [],
    );
  await expect.poll(misses).toEqual([]);
});

test("a contents link lands on its heading, whatever the figures before it do", async ({ page, blog }) => {
  await withoutWebGL(page);
  // The mistake adds a notice for which nothing is reserved. Safari has no scroll anchoring.
  const figure = '<go-atlas view="play" size="5" thme="dark"></go-atlas>';
  await blog.post(`<style>html { scroll-behavior: smooth; overflow-anchor: none } body { width: 400px }</style>
    <a href="#end">Contents</a>${figure.repeat(8)}<h2 id="end">End</h2>${screens(2)}`);
  await page.getByRole("link", { name: "Contents" }).click();
  const figures = page.locator("go-atlas");
  await expect(figures.last().getByRole("grid")).toBeAttached();
  await expect(figures.last().locator(".frame")).toHaveCSS("min-height", "0px");
  await expect.poll(async () => Math.abs((await page.locator("#end").boundingBox())?.y ?? 99)).toBeLessThan(2);

  await figures.last().evaluate((last) => last.scrollIntoView({ behavior: "instant" }));
  await settled(figures.last());
});

for (const [surface, height] of [
  ["torus", 561],
  ["double-torus", 800],
] as const) {
  test(`the ${surface} fits an iframe that is too short, and asks for its full height`, async ({
    page,
    blog,
    baseURL,
  }) => {
    const src = `${baseURL}index.html#view=play&surface=${surface}&size=5&embed=1`;
    await blog.post(
      `<script>asked = []; onmessage = ({ data }) => asked.push(data.height)</script>
    <iframe width="320" height="${height}" style="border: 0" src="${src}"></iframe>`,
      false,
    );
    const frame = page.locator("iframe");
    const app = frame.contentFrame().locator("atlas-app");
    const asked = (): Promise<number> => page.evaluate(() => Reflect.get(globalThis, "asked").at(-1));
    await expect(app.locator(".stage")).toHaveAttribute("aria-busy", "false");
    for (const part of [app.locator("atlas-solid"), app.getByRole("link")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await asked()).toBeGreaterThan(1.2 * height);

    await frame.evaluate(
      (element, full) => {
        element.style.height = `${full}px`;
        addEventListener("message", ({ data }) => element.style.setProperty("height", `${data.height}px`));
      },
      await asked(),
    );
    await expect(app).toHaveCSS("scale", "none");
    await expect.poll(async () => Math.abs((await asked()) - ((await heightsOf(app))[0] ?? 0))).toBeLessThan(2);
  });
}

test("a figure that was never scrolled to prints a stand-in, and the next time itself", async ({ page, blog }) => {
  await blog.post(`${screens(3)}<go-atlas size="2" panels="count"></go-atlas>`);
  const engine = new Promise<Route>((resolve) => page.route("**/*.wasm", resolve));
  await page.pdf();
  const standIn = page.getByText("Interactive figure: Count, 2×2 disk");
  await expect(standIn).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(standIn).toBeVisible();
  await expect(page.getByRole("link", { name: /index.html#view=count/ })).toBeVisible();
  await (await engine).continue();
  await expect(digits(page)).toHaveText("57");
  await expect(standIn).toBeHidden();
});

test("keys that a figure uses stay in it, and the others reach the post", async ({ page, blog }) => {
  await blog.post(`<go-atlas view="play" size="5" panels="board controls" controls="size"></go-atlas>
    <script>keys = []; onkeydown = onkeypress = onkeyup = ({ type, key }) => void keys.push(type + " " + key)</script>`);
  for (const key of ["s", "Backspace", "ArrowLeft"]) await page.getByRole("textbox", { name: "Size" }).press(key);
  await page.getByRole("slider").press("End");
  for (const key of ["ArrowRight", " ", "j", "Tab"]) await page.getByRole("grid").press(key);
  const passed = ["keydown j", "keypress j", "keyup j", "keydown Tab", "keyup Tab"];
  expect(await page.evaluate(() => Reflect.get(globalThis, "keys"))).toEqual(passed);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 700 }, hasTouch: true });

  /** From a quarter of the way across an element. */
  async function swipe(page: Page, over: Locator, right: number, down: number): Promise<void> {
    await over.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const { x = 0, y = 0, width = 0, height = 0 } = (await over.boundingBox()) ?? {};
    const session = await page.context().newCDPSession(page);
    // The finger stops before it lifts, so that the page does not coast.
    for (const [i, share] of [0, 0.2, 0.6, 1, 1].entries()) {
      const touchPoints = [{ x: x + width / 4 + share * right, y: y + height / 2 + share * down }];
      await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
      await page.waitForTimeout(i === 3 ? 150 : 0);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a swipe that scrolls changes nothing, while a tap or a sideways drag does", async ({ page, blog }) => {
    await blog.post(
      `<go-atlas view="play" surface="torus" position="(;SZ[5];B[aa];W[bb];B[cc])" panels="board solid controls"></go-atlas>${screens(2)}`,
    );
    await expect(page.locator(".stage")).toHaveAttribute("aria-busy", "false");
    const [step, bend] = [page.getByRole("slider", { name: "Step" }), page.getByRole("slider", { name: "Bend" })];
    const flat = page.locator("atlas-board canvas");
    for (const part of [flat, page.locator("atlas-solid canvas"), step, bend]) {
      await part.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const top = await page.evaluate(() => scrollY);
      await swipe(page, part, 12, -100);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    }
    expect([await step.inputValue(), await bend.inputValue(), await heard(page, "change")]).toEqual(["3", "100", []]);

    const latest = () => expect.poll(async () => (await heard(page, "change")).at(-1)?.attributes);
    await step.tap({ position: { x: 4, y: 15 } });
    await latest().toMatchObject({ undone: "3" });
    await swipe(page, bend, -70, 4);
    await latest().toMatchObject({ bend: "0" });
    await swipe(page, flat, 80, 4);
    await latest().toMatchObject({ shift: "2_0" });
  });
});
