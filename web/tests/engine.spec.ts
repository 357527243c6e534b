import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect, type Page } from "@playwright/test";
import type { CountRequest, Engine, EngineOptions, JobOptions } from "../src/goatlas";
import { DIST, type Host, startHost } from "./host";

declare const engine: Engine;
/** Starts a count that outlasts any test, and resolves once it is under way. */
declare function startLong(options?: JobOptions): Promise<{ outcome: Promise<string>; stop(): void }>;

const SMALL: CountRequest = { surface: "disk", width: 3, height: 3 };
const LONG: CountRequest = { surface: "disk", width: 7, height: 1000 };

const test = base.extend<{ host: Host }>({
  host: async ({ page }, use): Promise<void> => {
    const host = await startHost();
    await use(host);
    await page.close();
    host.close();
  },
});

/** Sets the page's `engine`, and returns "loaded" or the error. */
function load(page: Page, options?: EngineOptions, script = "./dist/goatlas.js"): Promise<string> {
  return page.evaluate(
    async ({ options, script, long }) => {
      const { createEngine } = await import(new URL(script, location.href).href);
      const startLong = (more?: JobOptions): Promise<unknown> =>
        new Promise((started, failed) => {
          const controller = new AbortController();
          const onProgress = (): void => started({ outcome, stop: () => controller.abort() });
          const count = engine.count(long, { ...more, signal: controller.signal, onProgress });
          const outcome = count.then(
            () => "finished",
            (error) => (error.name === "EngineError" ? error.code : error.name),
          );
          count.catch(failed);
        });
      return createEngine(options).then(
        (engine: Engine) => Object.assign(globalThis, { engine, startLong }) && "loaded",
        (error: Error & { code: string }) => `${error.code}: ${error.message}`,
      );
    },
    { options, script, long: LONG },
  );
}

async function open(page: Page, url: string, options?: EngineOptions): Promise<void> {
  await page.goto(url);
  expect(await load(page, options)).toBe("loaded");
}

/** The number of legal positions, or the error. */
function count(page: Page, request: unknown): Promise<string> {
  return page.evaluate(
    (request) =>
      engine.count(request as CountRequest).then(
        ({ legal }) => legal,
        (error) => `${error.code}: ${error.message}`,
      ),
    request,
  );
}

test("counts under a sub-path, with progress, fetching the wasm once", async ({ page, host }) => {
  await open(page, `${host.url}blog/atlas/`);
  const { reply, fractions } = await page.evaluate(async () => {
    const fractions: number[] = [];
    const request = { surface: "Disk", width: 2, height: 2, method: "rows" } as const;
    return { reply: await engine.count(request, { onProgress: (p) => fractions.push(p.fraction) }), fractions };
  });
  const board = { surface: "disk", width: 2, height: 2, points: 4 };
  const oeis = expect.arrayContaining([expect.objectContaining({ id: "A094777", index: [2], published: true })]);
  expect(reply).toEqual({
    ...board,
    legal: "57",
    arrangements: "81",
    share: 57 / 81,
    method: "rows",
    states: 17,
    oeis,
  });
  expect(fractions.at(-1)).toBe(1);
  expect(await count(page, { surface: "disk", width: 9, height: 9 })).toBe("103919148791293834318983090438798793469");
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toEqual([expect.stringMatching(/^\/blog\/atlas\//)]);
});

test("a count with cases is shared among the workers, and Stop ends them all", async ({ page, host }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  await open(page, host.url);
  const seen = await page.evaluate(async () => {
    const board = { surface: "torus", width: 6, height: 16 };
    const fractions: number[] = [];
    const shared = await engine.count(board, { onProgress: ({ fraction }) => fractions.push(fraction) });
    const stopper = new AbortController();
    const options = { signal: stopper.signal, onProgress: () => stopper.abort() };
    const stopped = await engine.count({ ...board, width: 7, height: 7 }, options).catch((error) => error.name);
    const parts = [(await engine.forecast(board)).parts, (await engine.forecast({ ...board, threads: 1 })).parts];
    return { shared, alone: await engine.count({ ...board, threads: 1 }), fractions, stopped, parts };
  });
  expect(seen.parts).toEqual([3, undefined]);
  expect(seen.shared).toEqual(seen.alone);
  expect(seen.fractions).toEqual(seen.fractions.toSorted((a, b) => a - b));
  expect([seen.fractions.at(-1), seen.stopped]).toEqual([1, "AbortError"]);
});

test("a disk is counted by a team of workers, which Stop ends in mid-trade", async ({ page, host }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  await open(page, host.url);
  const seen = await page.evaluate(async () => {
    const board = { surface: "disk", width: 11, height: 11 };
    const stopper = new AbortController();
    const onProgress: JobOptions["onProgress"] = ({ fraction }) => fraction > 0.3 && stopper.abort();
    const stopped = await engine.count(board, { signal: stopper.signal, onProgress }).catch((error) => error.name);
    const { legal } = await engine.count(board);
    return { stopped, legal, team: (await engine.forecast(board)).team, isolated: crossOriginIsolated };
  });
  const legal = "793474866816582266820936671790189132321673383112185151899";
  expect(seen).toEqual({ stopped: "AbortError", legal, team: 3, isolated: false });
});

test("refuses with a code and the cause", async ({ page, host }) => {
  await open(page, host.url, { memory: 2 ** 20 });
  const refusals: [unknown, RegExp][] = [
    [undefined, /^bad-input: surface is missing/],
    [{ ...SMALL, surface: "cube" }, /^bad-input: unknown surface "cube"/],
    [{ ...SMALL, width: 2.5 }, /^bad-input: width must be a whole number/],
    [{ ...SMALL, threads: 3n }, /^bad-input: threads must be a whole number/],
    [{ graph: "" }, /^bad-input: .*is empty/],
    [{ graph: "a b\nc" }, /^bad-input: cannot read line 2/],
    [{ graph: "#".repeat(10_000_001) }, /^too-large: .*10 MB/],
    [{ ...SMALL, graph: "a b" }, /^bad-input: .*not both/],
    [{ ...SMALL, width: 0 }, /^bad-input: .*too small/],
    [{ ...SMALL, width: 1e30 }, /^too-large: .*1000/],
    [{ ...SMALL, height: 7, method: "exhaustive", memory: "1GiB" }, /^too-large: .*20 points/],
    [{ ...SMALL, width: 19, height: 19 }, /^too-large: .*needs about .* the budget is 1 MiB/],
  ];
  for (const [request, message] of refusals) expect(await count(page, request)).toMatch(message);
  expect(await count(page, { ...SMALL, memory: "1GiB" })).toBe("12675");
});

test("an abort rejects before the next task, and the engine stays usable", async ({ page, host }) => {
  await open(page, host.url);
  const outcomes = await page.evaluate(async (small) => {
    const { outcome, stop } = await startLong();
    stop();
    const running = await Promise.race([outcome, new Promise((late) => setTimeout(late, 0, "late"))]);
    return [running, await engine.count(small, { signal: AbortSignal.abort() }).catch((error) => error.name)];
  }, SMALL);
  expect(outcomes).toEqual(["AbortError", "AbortError"]);
  expect(await count(page, SMALL)).toBe("12675");
});

test("a long count holds up neither the board nor another count, and close ends it", async ({ page, host }) => {
  await open(page, host.url);
  const seen = await page.evaluate(async (small) => {
    const { outcome } = await startLong({ background: true });
    const verdict = await engine.judge({ ...small, stones: "XO.O....." });
    const { legal } = await engine.count(small);
    engine.close();
    return [verdict.legal, legal, await outcome];
  }, SMALL);
  expect(seen).toEqual([false, "12675", "AbortError"]);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("loads wasm that has the wrong MIME type", async ({ page, host }) => {
  host.wasmType = "text/plain";
  const response = page.waitForResponse(/\.wasm$/);
  await open(page, host.url);
  expect((await response).headers()["content-type"]).toBe("text/plain");
  expect(await count(page, SMALL)).toBe("12675");
});

test("runs under a security policy that forbids Blob workers", async ({ page, host }) => {
  host.headers["Content-Security-Policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  await open(page, host.url);
  expect(await count(page, SMALL)).toBe("12675");
});

test("runs from another origin", async ({ page, host }) => {
  host.headers["Access-Control-Allow-Origin"] = "*";
  const blog = await startHost();
  await page.goto(blog.url);
  expect(await load(page, {}, `${host.url}dist/goatlas.js`)).toBe("loaded");
  expect(await count(page, SMALL)).toBe("12675");
  blog.close();
});

for (const [part, missing, message] of [
  ["wasm", /\.wasm$/, /^engine-failed: The engine could not be loaded .*404/],
  ["worker", /goatlas-worker/, /^engine-failed: The engine's worker could not start/],
] as const) {
  test(`says when the ${part} does not load, and a retry works`, async ({ page, host }) => {
    host.missing = missing;
    await page.goto(host.url);
    expect(await load(page)).toMatch(message);
    host.missing = undefined;
    expect(await load(page)).toBe("loaded");
    expect(await count(page, SMALL)).toBe("12675");
  });
}

for (const [death, replacement, message] of [
  ["Go exits", "() => undefined", /^engine-failed: The engine's worker stopped/],
  [
    "memory runs out",
    "() => void fs.writeSync(2, new TextEncoder().encode('runtime: out of memory\\n'))",
    /^too-large: .*ran out of memory/,
  ],
  ["a worker closes silently", "() => { postMessage = () => {}; close(); return '{}'; }", /^engine-failed: .*closed/],
] as const) {
  test(`rejects when ${death}, and the next call starts afresh`, async ({ page, host }) => {
    await open(page, host.url);
    await count(page, SMALL);
    await page.workers().at(-1)?.evaluate(`void (goatlasCall = ${replacement})`);
    expect(await count(page, SMALL)).toMatch(message);
    expect(await count(page, SMALL)).toBe("12675");
  });
}

base("the wasm is at most 1.35 MB gzipped, and declarations ship beside the script", () => {
  const files = readdirSync(DIST);
  const sizes = files
    .filter((name) => name.endsWith(".wasm"))
    .map((name) => gzipSync(readFileSync(join(DIST, name))).length);
  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeLessThanOrEqual(1_350_000);
  expect(files).toContain("goatlas.d.ts");
});
