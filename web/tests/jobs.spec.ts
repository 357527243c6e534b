import { expect, type Page, test } from "@playwright/test";
import { button, digits, expectParam, open, setSize } from "./page-helpers";

test("a count that was asked for goes on through another view and the same size typed again", async ({ page }) => {
  await open(page, "size=9x1000", "count");
  await button(page, "Count it").click();
  const percent = async (within: string) =>
    Number.parseInt(
      await page
        .locator(within)
        .getByText(/\d+%, about .* left/)
        .innerText(),
      10,
    );
  const before = await percent("atlas-exact-count");
  await page.getByRole("link", { name: "Lessons" }).click();
  await expect(page.locator(".other-jobs")).toContainText("Counting the 9×1000 disk");
  await expect.poll(() => percent(".other-jobs")).toBeGreaterThan(before);
  await page.goBack();
  await setSize(page, "9 x 1000");
  await expect(page.locator(".other-jobs")).toHaveCount(0);
  expect(await percent("atlas-exact-count")).toBeGreaterThan(before);

  await setSize(page, "2");
  await expect(digits(page)).toHaveText("57");
  await page.locator(".other-jobs").getByRole("button", { name: "Stop" }).click();
  await expect(page.locator(".other-jobs")).toHaveCount(0);
});

test("views that are left in mid-job are not kept in memory", async ({ page }) => {
  await page.goto("./#size=11");
  const left = await page.evaluateHandle(() => [] as WeakRef<Element>[]);
  for (let round = 0; round < 4; round++) {
    for (const name of ["Growth", "Liberties", "Count"]) {
      await page.getByRole("link", { name, exact: true }).dispatchEvent("click");
      const view = page.locator(`atlas-${name.toLowerCase()}-view`);
      await expect(view.locator("h2").first()).toBeAttached();
      await view.evaluate((element, refs) => void refs.push(new WeakRef(element)), left);
    }
  }
  const alive = async () => {
    await page.requestGC();
    return left.evaluate((refs) => refs.filter((ref) => ref.deref()).length);
  };
  // The one that is showing, and one that the browser may hold as the last to have had the focus or a style.
  await expect.poll(alive).toBeLessThanOrEqual(2);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a typed size and a tap on a surface or + both take effect", async ({ page }) => {
    await open(page, "size=2", "board");
    const size = page.getByRole("textbox", { name: "Size" });
    await size.fill("5x4");
    await page.getByRole("radio", { name: "Torus", exact: true }).tap();
    await expectParam(page, "surface", "torus");
    await expectParam(page, "size", "5x4");
    await size.fill("7");
    await button(page, "Larger board").tap();
    await expectParam(page, "size", "8x8");
    await expect(size).toHaveValue("8×8");
  });
});

/** From the next load on, lists the names of the calls that the page makes to its workers. */
async function recordCalls(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(() => {
    const calls: unknown[] = [];
    const { postMessage } = Worker.prototype;
    Object.assign(globalThis, { calls });
    Worker.prototype.postMessage = function (message) {
      const [name, request] = message.argumentList?.map(({ value }) => value) ?? [];
      calls.push(request?.graph ? `${name} of a graph` : String(name));
      postMessage.call(this, message);
    };
  });
  return () => page.evaluate(() => Reflect.get(globalThis, "calls"));
}

test("a count is kept for the next visit, and made again where storage is refused", async ({ page }) => {
  const calls = await recordCalls(page);
  await open(page, "size=4", "count");
  await expect(digits(page)).toHaveText("24318165");
  await expect(async () => {
    await page.reload();
    await expect(digits(page)).toHaveText("24318165");
    expect(await calls()).not.toContain("count");
  }).toPass();

  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await page.reload();
  await expect(digits(page)).toHaveText("24318165");
  expect(await calls()).toContain("count");
});

/** From the next load on, any count is forecast as long and in four pieces, and only the given parts ever start. */
async function allowOnlyParts(page: Page): Promise<(parts: number[]) => Promise<void>> {
  await page.addInitScript(() => {
    globalThis.Worker = class extends Worker {
      private call = "";
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        this.addEventListener("message", ({ data: { value } }) => {
          if (this.call !== "forecast" || !value?.json) return;
          value.json = JSON.stringify({ reply: { ...JSON.parse(value.json).reply, seconds: 40, parts: 1, pieces: 4 } });
        });
      }
      override postMessage(message): void {
        const [call, request] = message.argumentList?.map(({ value }) => value) ?? [];
        this.call = call;
        if (call !== "countPart" || Reflect.get(globalThis, "allowed").includes(request.part))
          super.postMessage(message);
      }
    };
  });
  return (allowed) => page.evaluate((allowed) => void Object.assign(globalThis, { allowed }), allowed);
}

test("a long count continues from its finished parts, after Stop and after a reload", async ({ page }) => {
  const allow = await allowOnlyParts(page);
  const panel = page.locator("atlas-exact-count");
  await open(page, "surface=torus&size=5", "count");
  await allow([1]);
  await panel.getByRole("button", { name: /Count it|Recount here/ }).dblclick();
  await expect(panel).toContainText(/25%, about .* left/);
  await button(page, "Stop").dblclick();
  await expect(panel).toContainText(/Stopped.\s+25% done/);
  await allow([2]);
  await button(page, "Continue").click();
  await expect(panel).toContainText(/50%, about .* left/);

  await page.reload();
  await expect(panel).toContainText("is 50% done, and the rest should take about");
  await allow([3, 4]);
  await button(page, "Continue").click();
  await expect(panel.locator("[data-provenance=counted]")).toBeVisible();
  await expect(digits(page)).toHaveText("691688595361");
});

test("nothing is counted in a hidden tab, nor for a panel far from the window", async ({ page }) => {
  const calls = await recordCalls(page);
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  await page.setViewportSize({ width: 400, height: 300 });
  await open(page, "size=4", "count,board,verdict,lattice");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  expect(await calls()).not.toContain("forecast");
  await page.evaluate(() => {
    Reflect.deleteProperty(document, "hidden");
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.locator("atlas-exact-count").scrollIntoViewIfNeeded();
  await expect(digits(page)).toHaveText("24318165");
  expect(await calls()).not.toContain("forecast of a graph");
  await page.locator("atlas-lattice").scrollIntoViewIfNeeded();
  await expect(page.locator("atlas-lattice .digits")).toBeVisible();
});
