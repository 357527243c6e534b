import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import jsQR from "jsqr";
import { writeCode } from "../src/views/lessons/class/code";
import { DIST } from "./host";
import { button, stone } from "./page-helpers";

const codeOf = (name: string, answers: Record<string, string>): string =>
  writeCode({ name, device: 1, revision: 1, answers: new Map(Object.entries(answers)) });

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

/** Reads the QR code as the browser draws it. */
async function scan(page: Page): Promise<string | undefined> {
  const side = 400;
  const pixels = await page.getByRole("img", { name: "QR code" }).evaluate(async (svg, side) => {
    const image = new Image(side, side);
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context?.drawImage(image, 0, 0, side, side);
    return context?.getImageData(0, 0, side, side).data.join() ?? "";
  }, side);
  return jsQR(Uint8ClampedArray.from(pixels.split(","), Number), side, side)?.data;
}

test("a pupil hands in from the offline file, and the teacher's table checks the pile again", async ({
  page,
}, info) => {
  const file = info.outputPath("atlas.html");
  await copyFile(join(DIST, "goatlas-offline.html"), file);
  await page.goto(`${pathToFileURL(file)}#view=lessons&lesson=rare&task=spoil`);
  await stone(page, 2, 1).dispatchEvent("click");
  await button(page, "Check").click();
  await link(page, "All lessons").click();
  await link(page, "Hand in your work").click();
  await expect(page.getByRole("heading", { name: /Your work: 1 of \d+/ })).toBeVisible();
  await page.getByLabel("Your name").fill("=Zoë <b>");
  await expect(button(page, "Copy a link")).toHaveCount(0);
  const code = await page.getByLabel("Your code").inputValue();

  await link(page, "All lessons").click();
  await link(page, "For teachers").click();
  await link(page, "QR code").first().click();
  await expect(page.getByText("It is a file on this computer")).toBeVisible();
  await page.getByLabel("Public address").fill("https://example.com/go");
  await page.getByLabel("It opens").selectOption("loops");
  await expect.poll(() => scan(page)).toBe("https://example.com/go/index.html#view=lessons&lesson=loops");

  await link(page, "Hand-ins").click();
  const other = codeOf("Sam", { "rare.spoil": "XX", "legal.crowd": "X.O......", "later.task": "1" });
  await page.getByLabel("Paste your pupils").fill(`Time,Code\n9:41,"${code}"\n9:42,${code.slice(0, -2)}`);
  const buffer = Buffer.from(`\ufeff9:43\t${other}\r\n`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "form.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("heading", { name: "2 pupils" })).toBeVisible();
  await page.reload();
  await expect(page.locator("tbody tr")).toHaveText(["=Zoë <b>1··✓·", "Sam0✗·✗·"]);
  await expect(page.getByText("Line 3: the code, which seems to be from =Zoë <b>, is cut short")).toBeVisible();
  await expect(page.getByText("The code of Sam also has answers")).toBeVisible();
  expect(page.url()).not.toContain("GoA");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.getByRole("button", { name: "Sam, Crowd a board" }).click();
  await expect(stone(page, 3, 1)).toHaveAccessibleName(/white/);
  await page.keyboard.press("Escape");
  const saving = page.waitForEvent("download");
  await button(page, "Save as CSV").click();
  expect(await readFile(await (await saving).path(), "utf8")).toContain(`\r\n'=Zoë <b>,1,,,1,,1,2,${code}\r\n`);
});

test("a pupil's link shows their work and leaves the opener's alone", async ({ page }) => {
  await page.goto("./#view=lessons&sheet=summary");
  await page.getByLabel("Your name").fill("Teacher");
  const own = await page.getByLabel("Your code").inputValue();
  const theirs = codeOf("李雷", {
    "legal.crowd": "XXOX.OXOO",
    "legal.pick": "100000000000",
    "recurrence.mix": "3,1,1",
  });
  await page.goto(`./#view=lessons&sheet=summary&handin=${theirs}).`);
  await expect(page.getByRole("heading", { name: /李雷: 1 of/ })).toBeVisible();
  for (const [task, says] of [
    ["Crowd a board", "✓ Right."],
    ["Spot the illegal boards", "Not right. The board in the red frame is legal"],
    ["Find the coefficients", "Not right."],
  ]) {
    await button(page, task).click();
    await expect(page.getByRole("dialog")).toContainText(says);
    await button(page, "Close").click();
  }
  await link(page, "Your own work").click();
  await expect(page.getByLabel("Your code")).toHaveValue(own);
  await page.goto(`./#view=lessons&sheet=summary&handin=${theirs.slice(0, -1)}`);
  await expect(page.getByRole("alert")).toContainText("seems to be from 李雷");
});

test("each plan prints on one side, a key is a click away, and Share has a QR code", async ({ page }) => {
  await page.goto("./#view=lessons&sheet=teacher");
  for (const plan of ["School plan", "University plan"]) {
    await link(page, plan).click();
    await expect(page.locator(".plan ol > li").last()).toContainText("–45");
    const margin = { top: "0.5in", bottom: "0.5in", left: "0.5in", right: "0.5in" };
    expect((await page.pdf({ format: "Letter", margin })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await link(page, "Answer keys").click();
  await link(page, "Answer key for lesson 1").click();
  await expect(page.locator(".key")).toContainText("57 of the 81");
  await button(page, "Share").click();
  await button(page, "QR code").click();
  expect(await scan(page)).toBe(await page.getByRole("textbox", { name: "Link" }).inputValue());
});
