// Short journeys, run in both Firefox and WebKit. Chromium's tests cover the details.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { DIST } from "../host";
import { type Tab, test, withProbe } from "./tab";

const site: string = readFileSync(new URL("../../../index.html", import.meta.url), "utf8");

const light = { paper: "rgb(250, 247, 241)", ink: "rgb(37, 33, 27)", torus: "rgb(0, 102, 166)" };
const dark = { paper: "rgb(25, 23, 20)", ink: "rgb(236, 230, 218)", torus: "rgb(75, 148, 230)" };

const CHART_LINE = "svg g[aria-label=line] path";
const TORUS = "surface=torus&size=4x3";
const TORUS_COUNT = /474\D?585/;

async function playInTheMiddle(tab: Tab): Promise<void> {
  const blackStones = (): Promise<number> =>
    tab.read((probe) => probe.all("[role=gridcell]").filter((cell) => /black/.test(cell.outerHTML)).length);
  await expect.poll(() => tab.read((probe) => probe.all("[role=gridcell]").length)).toBe(25);
  expect(await blackStones()).toBe(0);
  await tab.click(".slab canvas[width]");
  await expect.poll(blackStones).toBe(1);
}

test("Count counts, and draws its chart in both themes", async ({ tab }) => {
  await tab.show(site, `view=count&${TORUS}&theme=light`);
  await tab.expectText(TORUS_COUNT);
  for (const { paper, ink, torus } of [light, dark]) {
    await tab.expectStyle("html", "background-color", paper);
    await tab.expectStyle(".tokens", "color", ink);
    await tab.read((probe) => probe.all("atlas-share-chart")[0]?.scrollIntoView());
    await tab.expectStyle(CHART_LINE, "stroke", torus);
    await tab.click("button.theme");
  }
});

test("workers trade counts to count a large disk", async ({ tab }) => {
  await tab.show(site, "view=count&size=11&panels=count");
  await tab.expectText(/793\D?474\D?866/);
});

test("Growth finds the limit of the narrowest board", async ({ tab }) => {
  await tab.show(site, "view=growth&size=1&panels=ratio&theme=light");
  await tab.expectText(/2\.76929/);
  await tab.expectStyle(CHART_LINE, "stroke", "rgb(51, 46, 38)");
});

test("Liberties finds the best group", async ({ tab }) => {
  await tab.show(site, "view=liberties&size=5");
  await tab.expectText(/best[^.]{0,30}\b14(?!\d)/i);
});

test("Lattices draws and counts a lattice with a point rubbed out", async ({ tab }) => {
  await tab.show(site, "view=lattices&size=3&tiling=square&rubbed=1.1&panels=compare,board,count");
  await tab.expectText(/3\D?457/);
});

test("Play takes a move, and has the board in 3D wherever there is WebGL", async ({ tab }) => {
  await tab.show(site, "view=play&surface=torus&size=5");
  await playInTheMiddle(tab);
  expect(await tab.read(() => location.hash)).toMatch(/game=[^&]/);
  if (await tab.read(() => document.createElement("canvas").getContext("webgl2") !== null)) {
    await tab.expectStyle(".stage[aria-busy=false] canvas", "visibility", "visible");
  }
});

test("a lesson works out its answer", async ({ tab }) => {
  await tab.show(site, "view=lessons&lesson=rows&step=2&answer=on&theme=dark");
  await tab.expectText(/A has 4 ways/);
});

test("an embed counts, and keeps its colours in a page with others", async ({ tab }) => {
  await tab.show(`<title>A post</title>
    <style>html { color-scheme: dark; } * { color: lime; --ink: red; --paper: red; }</style>
    <script type="module" src="dist/goatlas.js"></script>
    <go-atlas surface="torus" size="4x3" panels="count,board" theme="light"></go-atlas>`);
  await tab.expectText(TORUS_COUNT);
  expect(await tab.read(() => "any" in AbortSignal), "the probe hides what Safari 16.4 lacks").toBe(false);
  await tab.expectStyle(".tokens", "color", light.ink);
  await tab.read(() => document.querySelector("go-atlas")?.setAttribute("theme", "dark"));
  await tab.expectStyle(".tokens", "color", dark.ink);
});

test("the offline file counts and plays from file://", async ({ tab }, info) => {
  const copy = info.outputPath("offline.html");
  writeFileSync(copy, withProbe(readFileSync(join(DIST, "goatlas-offline.html"), "utf8")));
  await tab.browser.open(`${pathToFileURL(copy)}#${TORUS}&panels=count`);
  await tab.expectText(TORUS_COUNT);
  await tab.read(() => location.assign("#view=play&size=5"));
  await playInTheMiddle(tab);
});
