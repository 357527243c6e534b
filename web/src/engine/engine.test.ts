/// <reference types="node" />
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { type FakeCall, settle, takeCall, takeCalls, useFakeWorkers, workers } from "./fake-worker.js";
import { createEngine, type Engine, type JobOptions, type Part, type RangeOptions } from "./index.js";

vi.mock("./assets.js", () => ({ spawnWorker: () => new Worker("fake") }));
vi.mock("./module.js", () => ({ wasmModule: async () => "wasm" }));

const board = { surface: "disk", width: 3, height: 3 };
const fits = { fits: true, bytes: 300, budget: 900 };
const badInput = (cause: RegExp) => ({ name: "EngineError", code: "bad-input", message: expect.stringMatching(cause) });
let engine: Engine;

beforeEach(async () => {
  useFakeWorkers();
  const loading = createEngine({ memory: 900 });
  (await takeCall("surfaces")).reply({});
  engine = await loading;
});

describe("queues", () => {
  test("a long job is forecast first, with the budget, and on the request as it was", async () => {
    const request = { surface: "disk", width: 3 };
    const reply = engine.growth(request);
    request.width = 4;
    (await takeCall("growthForecast")).reply(fits);
    const job = await takeCall("growth");
    expect(job.request).toEqual({ surface: "disk", width: 3, memory: 900 });
    job.reply("grown");
    expect(await reply).toBe("grown");
  });

  test("a job that does not fit never starts", async () => {
    const reply = engine.liberties(board);
    (await takeCall("libertiesForecast")).reply({ fits: false, reason: "too wide" });
    await expect(reply).rejects.toMatchObject({ code: "too-large", message: "too wide" });
    expect(await takeCalls()).toEqual([]);
  });

  test("a long job, a forecast and a large file hold up neither each other nor a small file", async () => {
    engine.heat(board);
    engine.forecast(board);
    engine.inspect({ data: new Uint8Array(20_001) });
    engine.openGame({ data: "X." });
    const running = await takeCalls();
    expect(running).toHaveLength(4);
    expect(running.find(({ worker }) => worker === workers[0])?.name).toBe("openGame");
  });
});

describe("parts", () => {
  test("thinking has a part on each worker, joins their tallies in order, and ends them all on abort", async () => {
    const stop = new AbortController();
    const begin = async (): Promise<FakeCall[]> => {
      const plan = await takeCall("planThink");
      expect(plan.request).toMatchObject({ ...board, seconds: 2, threads: 3 });
      plan.reply({ parts: 3 });
      return takeCalls();
    };
    const reply = engine.think({ ...board, seconds: 2 });
    for (const part of (await begin()).reverse()) part.reply(part.request.part);
    const finish = await takeCall("finishThink");
    expect(finish.request.tallies).toEqual([0, 1, 2]);
    finish.reply("move");
    expect(await reply).toBe("move");

    const stopped = engine.think({ ...board, seconds: 2 }, { signal: stop.signal });
    const parts = await begin();
    stop.abort();
    await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
    expect(parts.map(({ worker }) => worker.ended)).toEqual([true, true, true]);
  });

  test.each([
    [{}, {}, 3],
    [{ threads: 2 }, {}, 2],
    [{ threads: 64 }, {}, 3],
    [{}, { background: true }, 1],
  ])("a count with %o and %o is offered %d workers", async (keys, options, offered) => {
    engine.count({ ...board, ...keys }, options);
    expect((await takeCall("forecast")).request.workers).toBe(offered);
  });

  test("a graph's count is shared out like a board's, and keeps its warning", async () => {
    const onProgress = vi.fn();
    const reply = engine.count({ graph: "a b" }, { onProgress });
    (await takeCall("readRange")).reply({ boards: 1 });
    (await takeCall("forecast")).reply({ ...fits, parts: 3 });
    const parts = await takeCalls();
    expect(parts.map(({ request }) => request.part).sort()).toEqual([1, 2, 3]);
    for (const part of parts) {
      expect(part.request).toMatchObject({ graph: "a b", parts: 3, memory: 300, threads: 1 });
      part.report({ fraction: 1, seconds: 1 });
      part.reply(part.request.part);
    }
    const combine = await takeCall("combine");
    expect(combine.request).toEqual({ parts: [1, 2, 3] });
    combine.reply({ legal: "5", warning: "a title?" });
    expect(await reply).toEqual({ legal: "5", warning: "a title?" });
    expect(onProgress.mock.calls[0]?.[0].fraction).toBe(1 / 3);
    expect(onProgress.mock.lastCall?.[0].fraction).toBe(1);
  });

  test("a part that fails stops the others", async () => {
    const reply = engine.count(board);
    (await takeCall("forecast")).reply({ ...fits, parts: 3 });
    const [first, ...others] = await takeCalls();
    first?.refuse({ code: "too-large", message: "no room" });
    await expect(reply).rejects.toThrow("no room");
    expect(others.map(({ worker }) => worker.ended)).toEqual([true, true]);
  });

  test("an estimate tries each part once, and adds up the hits", async () => {
    engine.estimate(board);
    (await takeCall("planEstimate")).reply({ parts: 5 });
    for (const atOnce of [3, 2]) {
      const parts = await takeCalls();
      expect(parts).toHaveLength(atOnce);
      for (const { request, reply } of parts) reply({ hits: 10 ** Number(request.part) });
    }
    expect((await takeCall("finishEstimate")).request.hits).toBe(11_111);
  });
});

describe("a count in pieces", () => {
  const cut = { ...fits, parts: 2, pieces: 4 };
  const part = (part: unknown, parts = 4) => ({ label: { part, parts, plan: "old" } }) as Part;
  const numbers = (calls: FakeCall[]) => calls.map(({ request }) => request.part);

  test("is cut only for a caller who keeps the parts", async () => {
    engine.count(board);
    (await takeCall("forecast")).reply({ ...fits, pieces: 4 });
    await takeCall("count");
  });

  test("hands over each part, and lets a waiting job go between them", async () => {
    const onPart = vi.fn();
    const reply = engine.count(board, { onPart });
    (await takeCall("forecast")).reply({ ...cut, bytes: 800 });
    const running = await takeCalls();
    expect(running.map(({ request }) => request)).toMatchObject(
      [1, 2].map((part) => ({ part, parts: 4, memory: 450 })),
    );
    engine.growth({ surface: "disk", width: 3 });
    (await takeCall("growthForecast")).reply(fits);
    expect(await takeCalls()).toEqual([]);
    running[1]?.reply(part(2));
    (await takeCall("growth")).reply({});
    for (const number of [3, 4]) (await takeCall("countPart")).reply(part(number));
    await settle();
    expect(onPart.mock.calls.flat()).toEqual([2, 3, 4].map((number) => part(number)));
    running[0]?.reply(part(1));
    const combine = await takeCall("combine");
    expect(combine.request.parts).toEqual([1, 2, 3, 4].map((number) => part(number)));
    combine.reply("counted");
    expect(await reply).toBe("counted");
  });

  test("goes on by the plan and number of its usable parts, with progress that allows for them", async () => {
    const now = vi.spyOn(performance, "now").mockReturnValue(0);
    const onProgress = vi.fn();
    const usable = [1, 2, 4].map((number) => part(number, 5));
    engine.count(board, { parts: [...usable, part(3)], onProgress });
    (await takeCall("forecast")).reply(cut);
    (await takeCall("usableParts")).reply({ parts: usable, bytes: 500 });
    const third = await takeCall("countPart"); // two of these would not fit
    expect(third.request).toMatchObject({ part: 3, parts: 5, plan: "old", memory: 900 });
    third.report({ fraction: 0, seconds: 0 });
    await settle();
    now.mockReturnValue(10_000);
    third.reply(part(3, 5));
    expect(numbers(await takeCalls())).toEqual([5]);
    now.mockRestore();
    expect(onProgress.mock.calls.flat()).toEqual([
      { fraction: 0.6, kept: 0.6, seconds: 0 },
      { fraction: 0.8, kept: 0.8, seconds: 10, secondsLeft: expect.closeTo(10) },
    ]);
  });

  test("starts afresh if no part is usable, and only combines if none is missing", async () => {
    engine.count(board, { parts: [part(1)], onPart() {} });
    (await takeCall("forecast")).reply(cut);
    (await takeCall("usableParts")).reply({ parts: [], bytes: 0 });
    expect(numbers(await takeCalls())).toEqual([1, 2]);

    engine.count(board, { parts: [part(1, 1)] });
    (await takeCall("forecast")).reply(fits);
    (await takeCall("usableParts")).reply({ parts: [part(1, 1)], bytes: 1 });
    await takeCall("combine");
  });

  test("has a forecast that says how much is kept", async () => {
    const forecast = engine.forecast(board, { parts: [part(1), part(2)] });
    (await takeCall("forecast")).reply(cut);
    (await takeCall("usableParts")).reply({ parts: [part(1)], bytes: 1 });
    expect(await forecast).toEqual({ ...cut, kept: 0.25 });
  });
});

describe("options", () => {
  test.each([
    [null, /options must be an object/],
    [() => {}, /options must be an object/],
    [new AbortController().signal, /options must be an object/],
    [{ signal: new AbortController() }, /signal must be an AbortSignal/],
    [{ signal: true }, /signal must be an AbortSignal/],
    [{ onProgress: "yes" }, /onProgress must be a function/],
    [{ onPart: [] }, /onPart must be a function/],
    [{ parts: 8 }, /parts must be a list/],
  ])("%o is refused before any work", async (options, cause) => {
    for (const call of [engine.count, engine.estimate, engine.board]) {
      await expect(call(board, options as JobOptions)).rejects.toMatchObject(badInput(cause));
    }
    expect(await takeCalls()).toEqual([]);
  });

  test.each([[{ signal: null, onProgress: null }], [0]])("%o means no options", async (options) => {
    const reply = engine.board(board, options as JobOptions);
    (await takeCall("board")).reply("drawn");
    expect(await reply).toBe("drawn");
  });

  test.each([
    [null, /options must be an object/],
    [{ memory: null }, /memory must be/],
    [{ memory: 3n }, /memory must be/],
  ])("createEngine refuses %o", async (options, cause) => {
    await expect(createEngine(options as never)).rejects.toMatchObject(badInput(cause));
  });

  test("a request must be plain data, and its values are left for Go to check", async () => {
    await expect(engine.count({ ...board, threads: Symbol() as never })).rejects.toMatchObject(badInput(/plain data/));
    engine.count({ ...board, threads: 3n as never });
    expect((await takeCall("forecast")).request.threads).toBe(3n);
  });

  test("a call with no request ignores its argument, as when it listens for an event", async () => {
    (engine.examples as (event: unknown) => unknown)({ preventDefault: () => {} });
    expect((await takeCall("examples")).request).toBeUndefined();
  });

  test("an aborted signal starts no job", async () => {
    await expect(engine.heat(board, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
    expect(await takeCalls()).toEqual([]);
  });

  test("the time left in a report comes from secondsLeft, not from the worker", async () => {
    const onProgress = vi.fn();
    engine.heat(board, { onProgress });
    const job = await takeCall("heat");
    job.report({ fraction: 0.001, seconds: 1, secondsLeft: 7 });
    job.report({ fraction: 0.25, seconds: 2, secondsLeft: 7 });
    await settle();
    expect(onProgress.mock.calls.flat()).toStrictEqual([
      { fraction: 0.001, seconds: 1 },
      { fraction: 0.25, seconds: 2, secondsLeft: 6 },
    ]);
  });

  test("an onProgress that throws is reported, and the job goes on", async () => {
    const reportError = vi.fn();
    vi.stubGlobal("reportError", reportError);
    const reply = engine.heat(board, { onProgress: () => JSON.parse("{") });
    const job = await takeCall("heat");
    job.report({ fraction: 0.5, seconds: 1 });
    job.reply("done");
    expect(await reply).toBe("done");
    expect(reportError).toHaveBeenCalledWith(expect.any(SyntaxError));
  });
});

describe("memory", () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage: () => void = runInNewContext("gc");

  /** Makes a call and ends it, and keeps only weak references to its options. */
  async function endedCall(name: "heat" | "board", ending: "aborted" | "answered"): Promise<WeakRef<object>[]> {
    const stop = new AbortController();
    const onProgress = (): void => {};
    const outcome = engine[name](board, { signal: stop.signal, onProgress }).catch(() => {});
    const job = await takeCall(name);
    if (ending === "aborted") stop.abort();
    else job.reply({});
    await outcome;
    return [new WeakRef(stop.signal), new WeakRef(onProgress)];
  }

  test.each([
    ["heat", "aborted"],
    ["heat", "answered"],
    ["board", "aborted"],
    ["board", "answered"],
  ] as const)("%s lets go of its signal and onProgress once %s", async (name, ending) => {
    const references = await endedCall(name, ending);
    await settle();
    collectGarbage();
    expect(references.map((reference) => reference.deref())).toEqual([undefined, undefined]);
  });
});

describe("several boards", () => {
  const squares = { surface: "disk", range: "1..3" };

  async function started(options: RangeOptions<unknown>, forecast = fits) {
    const reply = engine.count(squares, options);
    reply.catch(() => {});
    (await takeCall("countRangeForecast")).reply(forecast);
    const job = await takeCall("countRange");
    job.list("one");
    job.list("two");
    await settle();
    return { reply, job };
  }

  test("rows arrive as they come, and are all in the reply", async () => {
    const onBoard = vi.fn();
    const { reply, job } = await started({ onBoard });
    expect(onBoard.mock.calls).toEqual([
      ["one", 0],
      ["two", 1],
    ]);
    job.reply(undefined);
    expect(await reply).toEqual({ boards: ["one", "two"] });
  });

  test("a range that does not fit runs, and its refusal has the finished rows", async () => {
    const { reply, job } = await started({}, { ...fits, fits: false });
    job.refuse({ code: "too-large", message: "the range stops" });
    await expect(reply).rejects.toMatchObject({ code: "too-large", boards: ["one", "two"] });
  });

  test("so has a stop", async () => {
    const stop = new AbortController();
    const { reply, job } = await started({ signal: stop.signal });
    stop.abort();
    await expect(reply).rejects.toMatchObject({ name: "AbortError", boards: ["one", "two"] });
    expect(job.worker.ended).toBe(true);
  });

  test.each([
    [1, "libertiesForecast"],
    [2, "libertiesRangeForecast"],
  ] as const)("a text of %i graphs goes to %s", async (boards, call) => {
    engine.liberties({ graph: "text" });
    (await takeCall("readRange")).reply({ boards });
    expect((await takeCall(call)).request.graph).toBe("text");
  });
});
