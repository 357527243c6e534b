import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { Engine, LibertiesRequest, Progress } from "../src/goatlas";
import { loadEngine } from "./page-helpers";

declare const engine: Engine;

test.beforeEach(({ page }) => loadEngine(page));

test("the local search gives the command line's group, and reports it on the way", async ({ page }) => {
  // The command line's own test holds it to the same reply.
  const script = readFileSync(new URL("../../core/cmd/goatlas/testdata/liberties.txtar", import.meta.url), "utf8");
  const expected = JSON.parse(script.split("-- klein.json --")[1] ?? "");
  const { reply, reports } = await page.evaluate(async () => {
    const reports: Progress[] = [];
    const request = { surface: "klein", width: 10, height: 10, seed: 945, steps: 300_001 };
    return { reply: await engine.liberties(request, { onProgress: (report) => reports.push(report) }), reports };
  });
  expect(reply).toEqual(expected);
  expect(reports[0]?.best?.liberties).toBeLessThan(reply.liberties);
  expect(reports.at(-1)).toMatchObject({ fraction: 1, best: expected });
});

test("the exact search proves what the formula gives", async ({ page }) => {
  const [formula, search, bounds] = await page.evaluate(() => {
    const board = { surface: "disk", width: 7, height: 7 };
    return Promise.all([
      engine.liberties(board),
      engine.liberties({ ...board, search: true }),
      engine.libertiesBounds({ surface: "disk" }),
    ]);
  });
  expect(formula).toMatchObject({ liberties: 29, proven: true, method: "formula", basis: "hospel" });
  expect(search).toMatchObject({ liberties: 29, upperBound: 29, proven: true, method: "search" });
  expect(bounds.boards[6]).toMatchObject({ width: 7, formula: 29, upperBound: 32 });
});

test("the best groups of a board or a graph are counted", async ({ page }) => {
  const [disk, graph] = await page.evaluate(() =>
    Promise.all([
      engine.liberties({ surface: "disk", width: 11, height: 11, count: true }),
      engine.liberties({ graph: "a b\nb c", count: true }),
    ]),
  );
  expect(disk.bestGroups).toBe("3554000");
  expect(graph).toMatchObject({ stones: ["b"], bestGroups: "1" });
});

test("liberties refuses what it cannot do, and the engine outlives an abort", async ({ page }) => {
  const outcomes = await page.evaluate(async () => {
    const stop = new AbortController();
    const outcome = (more: Partial<LibertiesRequest>, options = {}): Promise<unknown> =>
      engine.liberties({ surface: "torus", width: 7, height: 7, ...more }, options).then(
        ({ liberties }) => liberties,
        (error) => (error.name === "AbortError" ? error.name : error.code),
      );
    return [
      await outcome({ steps: -1 }),
      await outcome({ width: 53 }),
      await outcome({ search: true, memory: 1000 }),
      await outcome({ search: true, width: 52, height: 52 }),
      await outcome({ steps: 1e12 }, { signal: stop.signal, onProgress: () => stop.abort() }),
      await outcome({ width: 5, height: 5 }),
    ];
  });
  expect(outcomes).toEqual(["bad-input", "too-large", "too-large", "too-large", "AbortError", 16]);
});
