import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Locator, type Page } from "@playwright/test";
import { panelTops } from "../src/shell/landing";
import { test } from "./blog";
import { DIST } from "./host";
import { cell, expectParam, open } from "./page-helpers";

const box = (page: Page, name: string): Locator => page.getByRole("dialog").getByRole("textbox", { name, exact: true });

const share = (page: Page): Promise<void> => page.getByRole("button", { name: "Share", exact: true }).click();

/** The width of a picture, and how many of its pixels are those of a black stone. */
const measure = (page: Page, src: string): Promise<{ width: number; black: number }> =>
  page.evaluate(async (address) => {
    const picture = await createImageBitmap(await (await fetch(address)).blob());
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen?.drawImage(picture, 0, 0);
    const data = pen?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
    const isBlack = (red: number, i: number) => i % 4 === 0 && red < 40 && data[i + 3] === 255;
    return { width, black: data.filter(isBlack).length };
  }, src);

test("the link, the element and the iframe each show the game, with its comment as text", async ({
  page,
  blog,
  context,
}) => {
  const comment = `"><img src=x>&amp;\n\n'`;
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = encodeURIComponent(`bb7${comment.length}.${comment}`);
  await open(page, `view=play&surface=Klein&size=3&seed=5&game=${game}`, "board,controls");
  await share(page);
  await expect(page.getByRole("dialog")).toContainText("Others cannot open these links");
  await expect(box(page, "Element")).toHaveValue(/<img alt="Game on the 3×3 Klein bottle"/);
  const copy = async (name: string): Promise<string> => {
    await page.getByRole("button", { name: `Copy the ${name}` }).click();
    await expect(page.locator(".text", { hasText: "Copied." }).locator("label")).toHaveText(name, { ignoreCase: true });
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const [link, element, frame] = [await copy("link"), await copy("element"), await copy("iframe")];
  expect(element.length).toBeLessThan(13_000);
  expect(element + link).not.toMatch(/seed=|\n\n/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();

  await blog.post(element.replace(/<script.*<\/script>/, ""), false);
  expect((await measure(page, String(await page.locator("a img").getAttribute("src")))).black).toBeGreaterThan(300);
  await page.getByRole("link").click();
  await expect(page.getByRole("note", { name: "Comment" })).toHaveText(comment);
  await blog.post(element, false);
  await expect(page.getByRole("note", { name: "Comment" })).toHaveText(comment);
  await expect(page.locator("img:visible")).toHaveCount(0);
  await blog.post(frame, false);
  const inside = page.locator("iframe").contentFrame();
  await expect(inside.getByRole("note", { name: "Comment" })).toHaveText(comment);
  await expect
    .poll(() => inside.locator("atlas-app").evaluate((app) => Math.abs(innerHeight - app.clientHeight)))
    .toBeLessThan(3);
  await page.goto(link);
  await expect(cell(page, 2, 2)).toHaveText(/black/);
});

test("its settings make a figure of just a chart, at an address that is typed", async ({ page }) => {
  await open(page, "size=2", "count");
  await share(page);
  await expect(box(page, "Element")).toHaveValue(/<img alt="Legal positions on the 2×2 disk"/);
  await box(page, "Public address").fill("https://example.com/atlas/index.html");
  await expect(page.getByRole("checkbox")).toHaveCount(0);
  await page.getByText("Choose what the figure shows").click();
  await page.getByRole("checkbox", { name: "Chart by stones" }).check();
  for (const name of ["Count", "Switches", "Link to the atlas"])
    await page.getByRole("checkbox", { name, exact: true }).uncheck();
  await page.getByRole("radio", { name: "Hidden" }).check();
  await expect(page.getByRole("dialog")).not.toContainText("Others cannot");
  await expect(box(page, "Element")).toHaveValue(
    /src="https:\/\/example.com\/atlas\/dist\/goatlas.js".*\n<go-atlas [^>]* panels="filling" controls="data" text="off">\n.*<img alt="The legal share as the 2×2 disk fills"/,
  );
  await expect(box(page, "Link")).toHaveValue(/^https:\/\/example.com\/atlas\/index.html#view=count/);
});

test("a Copy that comes early waits for the finished figure, and a lesson has its own title", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "size=3&boards=strips&strip=2", "count");
  await share(page);
  await expect(box(page, "Element")).toHaveValue(/<img /);
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/dist/plot-*.js", (route) => held.then(() => route.continue()));
  await page.getByText("Choose what the figure shows").click();
  await page.getByRole("checkbox", { name: "Chart by size" }).check();
  await page.getByRole("checkbox", { name: "Count", exact: true }).uncheck();
  await page.getByRole("button", { name: "Copy the element" }).click();
  await expect(page.getByText("Waiting to copy")).toBeVisible();
  await expect(box(page, "Iframe")).toHaveValue("");
  release();
  await expect(page.getByText("Copied.")).toBeVisible();
  await expect(page.locator("atlas-share-preview .job")).toHaveCount(0);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/panels="chart".*<img alt="[^"]*share/s);

  await page.goto("./#view=lessons&lesson=legal");
  await expect(box(page, "Iframe")).toHaveValue(/title="Lesson 1: [^"]*\(question 1\)"/);
});

test("the 3D board is shared as it was turned", async ({ page }) => {
  await page.setViewportSize({ width: 500, height: 800 });
  await open(page, "view=play&surface=torus&size=4", "solid");
  await expect(page.locator("atlas-solid .stage")).toHaveAttribute("aria-busy", "false");
  const picture = async (): Promise<string | undefined> => {
    await share(page);
    await expect(box(page, "Element")).toHaveValue(/<img /);
    const element = await box(page, "Element").inputValue();
    await page.keyboard.press("Escape");
    return element.match(/src="data:[^"]*"/)?.[0];
  };
  const unturned = await picture();
  await page.locator("atlas-solid canvas").press("ArrowDown");
  await page.keyboard.press("+");
  await expectParam(page, "camera", "11_0_0_130");
  const turned = await picture();
  expect(turned).not.toBe(unturned);
  await page.reload();
  expect(await picture()).toBe(turned);
  await page.getByRole("button", { name: "Reset the view" }).click();
  await expectParam(page, "camera", null);
});

test("a figure's mark leaves its host in place, and its link lands on its panel", async ({ page, blog }) => {
  await blog.post(`<go-atlas view="growth" size="2" panels="ratio widths"></go-atlas>
    <go-atlas view="growth" size="2" panels="recurrence" loading="eager"></go-atlas>`);
  await page.locator("atlas-growth-widths summary").click();
  const mark = page.locator("atlas-growth-widths table button").first();
  await mark.scrollIntoViewIfNeeded();
  const top = async (place: Locator): Promise<number> => Math.round((await place.boundingBox())?.y ?? NaN);
  await mark.click();
  await expect(page.getByRole("button", { name: "Reset the figure" })).toBeAttached();
  await expect(mark).toBeInViewport();
  await page.goto(String(await page.getByRole("link", { name: "Open in Goban Atlas" }).last().getAttribute("href")));
  await expect(page.locator("atlas-recurrence .formula")).toBeInViewport();
  await page.goto("./#view=growth&size=2&at=neighbours");
  await expect.poll(() => top(page.locator(".test"))).toBe(20);
});

test("every panel has a place to land on", async ({ page }) => {
  for (const [view, tops] of Object.entries(panelTops)) {
    // Only a game that has information shows that panel.
    const game = view === "play" ? "&position=(;SZ[2]DT[2020-01-01])" : "";
    await page.goto(`./#view=${view}&size=2${game}&panels=${Object.keys(tops)}`);
    for (const selector of Object.values(tops)) await expect(page.locator(selector).last()).toBeAttached();
  }
});

test("a download that fails says what to do", async ({ page }) => {
  await open(page, "size=2", "filling");
  await page.route("**/dist/download-*.js", (route) => route.abort());
  await page.getByRole("button", { name: "Download the data as CSV" }).click();
  await expect(page.getByRole("alert")).toContainText("did not download. Check your connection, then reload the page.");
});

test("it saves the flat board and the 3D board as images", async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 800 });
  await open(page, "view=play&size=5&game=cc", "board,solid");
  await expect(page.locator("atlas-solid .stage")).toHaveAttribute("aria-busy", "false");
  await share(page);
  for (const [what, name, width] of [
    ["the board", "disk-5x5.png", 1000],
    ["the 3D board", "disk-5x5-3d.png", 200],
  ] as const) {
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: `Save ${what} as an image` }).click();
    const file = await saving;
    const picture = await measure(page, `data:image/png;base64,${readFileSync(await file.path(), "base64")}`);
    expect(file.suggestedFilename()).toBe(name);
    expect(picture.width).toBeGreaterThan(width);
    expect(picture.black).toBeGreaterThan(20);
  }
});

test("in the offline file it says that others cannot open its link, and offers no snippet", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${DIST}/goatlas-offline.html`)}#size=2&panels=board`);
  await share(page);
  await expect(page.getByRole("dialog")).toContainText("Others cannot open these links. They point to this copy");
  await expect(box(page, "Element")).toHaveCount(0);
  await box(page, "Public address").fill("https://example.com");
  await expect(box(page, "Element")).toHaveValue(/"https:\/\/example.com\/dist\/goatlas.js".*<img /s);

  await page.route("**/renamed.html", (route) => route.fulfill({ path: `${DIST}/goatlas-offline.html` }));
  await page.goto("./renamed.html#size=2&panels=board");
  await share(page);
  await expect(page.getByRole("dialog")).toContainText("A post needs a published atlas");
});

test("a public address set at build time goes into every link", async ({ page }, { outputDir }) => {
  // The site's scripts are built again, and the wasm and the worker are those of the usual build.
  const build = `import { readdirSync } from "node:fs";
    import { compile } from "./scripts/compile.mjs";
    const built = (pattern) => JSON.stringify(readdirSync(process.argv[1]).find((name) => pattern.test(name)));
    await compile({ entryPoints: ["src/site.ts"], outdir: process.argv[2], loader: { ".woff2": "file" },
      define: { ENGINE_BUILD: "0", WASM_FILE: built(/\\.wasm$/), WORKER_FILE: built(/^goatlas-worker/) } });`;
  const buildFor = (PUBLIC_URL: string) =>
    execFileSync("node", ["--input-type=module", "-e", build, DIST, outputDir], {
      env: { ...process.env, PUBLIC_URL },
      stdio: "pipe",
    });
  expect(() => buildFor("example.com")).toThrow("PUBLIC_URL must be an address such as");
  buildFor("https://example.com/atlas");
  await page.route("**/dist/site.js", (route) => route.fulfill({ path: `${outputDir}/site.js` }));
  await open(page, "size=2", "board");
  await share(page);
  await expect(box(page, "Link")).toHaveValue(/^https:\/\/example.com\/atlas\/index.html#/);
  await expect(box(page, "Iframe")).toHaveValue(/src="https:\/\/example.com\/atlas\/index.html#.*embed=1"/);
  await expect(page.getByRole("dialog")).not.toContainText("Others cannot");
});
