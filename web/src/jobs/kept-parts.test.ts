import { beforeEach, expect, test, vi } from "vitest";
import { disk, fakeApp, fakePanel, fakeStorage, pass } from "../../tests/fake-jobs";
import { KeptParts, mostCounts } from "./kept-parts";
import { Scheduler } from "./scheduler";
import { range } from "./want";

beforeEach(() => void vi.useFakeTimers());

const wanted = disk(9);
const partOf = (part, plan = "today's") => ({ label: { part, parts: 4, plan } });
const usable = (parts = []) => parts.filter(({ label }) => label.plan === "today's");

/** A page whose engine counts in four parts of 10 s each, though it forecasts 80 s. */
async function visit(storage) {
  const counted = [];
  const engine = {
    forecast: async (_, { parts }) => ({
      seconds: 80,
      bytes: 1,
      fits: true,
      pieces: 4,
      kept: usable(parts).length / 4,
    }),
    async count(_, { parts, signal, onProgress, onPart }) {
      const done = usable(parts).map(({ label }) => label.part);
      let seconds = 0;
      const report = (share) => onProgress({ fraction: (done.length + share) / 4, kept: done.length / 4, seconds });
      for (const part of range(1, 4).filter((part) => !done.includes(part))) {
        for (let tenth = 0; tenth < 10; tenth++, seconds++) {
          report(tenth / 10);
          await new Promise((resolve) => setTimeout(resolve, 1000));
          signal.throwIfAborted();
        }
        done.push(part);
        counted.push(part);
        report(0);
        onPart(partOf(part));
      }
      if (parts.some(({ wrong }) => wrong)) throw Object.assign(new Error("no sum"), { code: "bad-input" });
      return { legal: "57" };
    },
  };
  const parts = new KeptParts();
  await parts.connect(storage);
  const { work } = fakePanel(fakeApp(new Scheduler(engine, undefined, undefined, parts)).jobs, "count", {
    wants: [wanted],
  });
  await pass(0);
  const count = (seconds) => {
    work.ask("Counting", { wants: [wanted] });
    return pass(seconds);
  };
  return { work, counted, count };
}

async function stoppedAfter(seconds, storage = fakeStorage()) {
  const page = await visit(storage);
  await page.count(seconds);
  page.work.job.stop();
  return { ...page, storage };
}

const refuse = async () => {
  throw new DOMException("full", "QuotaExceededError");
};

test.each([
  ["working", fakeStorage],
  ["full", () => ({ ...fakeStorage(), set: refuse })],
  ["missing", () => ({ entries: refuse, set: refuse, delete: refuse })],
])("Stop costs only the part under way, with storage that is %s", async (_, storage) => {
  const { work, counted } = await stoppedAfter(25, storage());
  expect(work.job).toMatchObject({ fraction: 0.5, kept: 0.5, secondsLeft: expect.closeTo(20) });
  work.job.retry();
  expect(work.job.fraction).toBe(0.5);
  await pass(5);
  expect(work.job.secondsLeft).toBeCloseTo(15);
  await pass(15);
  expect([counted, work.result(wanted)]).toEqual([[1, 2, 3, 4], { legal: "57", seconds: 40 }]);
});

test("the next visit offers the rest at the pace seen, and deletes the parts at the end", async () => {
  const { storage } = await stoppedAfter(35);
  const { work, counted, count } = await visit(storage);
  expect(work.costOf(wanted)).toMatchObject({ kept: 0.75, seconds: 80, remaining: expect.closeTo(10) });
  const counting = count(10);
  expect(work.job.fraction).toBe(0.75);
  await counting;
  expect([counted, work.result(wanted).seconds, storage.held.size]).toEqual([[4], 40, 0]);
});

test("a tab takes up another's parts, and goes on when the other has deleted them", async () => {
  const storage = fakeStorage();
  const [first, second] = [await visit(storage), await visit(storage)];
  await first.count(25);
  await second.count(16);
  expect([first.work.result(wanted).legal, storage.held.size]).toEqual(["57", 0]);
  await pass(4);
  expect([second.counted, second.work.result(wanted).legal, storage.held.size]).toEqual([[3, 4], "57", 0]);
});

test("parts that the engine cannot use are not offered, and go with the rest", async () => {
  const storage = fakeStorage();
  const earlier = new KeptParts();
  await earlier.connect(storage);
  earlier.add(wanted.key, partOf(1, "an earlier release's"), 999);
  await pass(0);
  const { work, counted, count } = await visit(storage);
  expect([storage.held.size, work.costOf(wanted)]).toMatchObject([1, { kept: 0, remaining: 80 }]);
  await count(40);
  expect([counted, work.result(wanted).seconds, storage.held.size]).toEqual([[1, 2, 3, 4], 40, 0]);
});

test("parts that do not add up are counted again", async () => {
  const { storage } = await stoppedAfter(35);
  for (const { part } of storage.held.values()) part.wrong = true;
  const { work, counted, count } = await visit(storage);
  await count(50);
  expect([counted, work.result(wanted).legal, storage.held.size]).toEqual([[4, 1, 2, 3, 4], "57", 0]);
});

test("only the latest counts are stored, and nothing huge or damaged", async () => {
  const storage = fakeStorage();
  const first = new KeptParts();
  await first.connect(storage);
  for (const count of range(0, mostCounts)) {
    first.add(`count ${count}`, partOf(1), 40);
    await pass(1);
  }
  first.add("a b\n".repeat(100_000), partOf(1), 40);
  for (const junk of [null, { part: {} }, { count: "x", part: partOf(1) }])
    storage.held.set(JSON.stringify(junk), junk);
  const next = new KeptParts();
  await next.connect(storage);
  await pass(1);
  expect([storage.held.size, next.has("count 0"), next.has("count 1")]).toEqual([mostCounts, false, true]);
});
