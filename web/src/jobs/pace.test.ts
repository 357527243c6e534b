import { beforeEach, expect, test, vi } from "vitest";
import { disk, fakeApp, fakeEngine, fakePanel, fakeStorage, pass } from "../../tests/fake-jobs";
import { Pace, timeLeft } from "./pace";
import { Scheduler } from "./scheduler";
import { want } from "./want";

beforeEach(() => void vi.useFakeTimers());

const proof = want("liberties", { ...disk(9).request, search: true });

test.each([
  [[], 1],
  [[4], 2],
  [[3, 3], 3],
  [[3, 900, 3], 3],
  [[1, 1, 900], 1],
  [[900, 900], 8],
  [[0.001, 0.001], 0.25],
  [[6, 6, 6, 6, 6, 0.5, 0.5, 0.5, 0.5], 0.5],
])("jobs that took %j times their forecasts give a factor of %d", (ratios, factor) => {
  const pace = new Pace();
  for (const ratio of ratios) pace.learn(disk(9), 10, 10 * ratio);
  expect(pace.factor(disk(12))).toBeCloseTo(factor);
});

test("searches go by counts until they have been timed, and short jobs teach nothing", () => {
  const pace = new Pace();
  pace.learn(disk(9), 10, 40);
  pace.learn(proof, 0.01, 1);
  expect([proof, want("estimate", disk(9).request)].map((each) => pace.factor(each))).toEqual([2, 1]);
  pace.learn(proof, 40, 10);
  expect([proof, disk(9)].map((each) => pace.factor(each))).toEqual([0.5, 2]);
});

test("the pace is remembered for the same build, if it is not damaged", async () => {
  const storage = fakeStorage();
  const visit = async (build) => {
    const pace = new Pace();
    await pace.connect(storage, build);
    return pace;
  };
  (await visit("a")).learn(disk(9), 10, 40);
  await pass(1);
  expect([(await visit("a")).factor(disk(9)), (await visit("b")).factor(disk(9))]).toEqual([2, 1]);
  for (const junk of [null, { build: "a", ratios: 7 }, { build: "a", ratios: [Number.NaN, "9", null] }]) {
    storage.held.set("sweep", junk);
    expect((await visit("a")).factor(disk(9))).toBe(1);
  }
});

/** Every job is forecast at 2 s, and takes 8. */
function slowDevice(isHidden?) {
  const { engine, log } = fakeEngine(() => 8);
  engine.forecast.mockResolvedValue({ seconds: 2, bytes: 1, fits: true });
  const scheduler = new Scheduler(engine, undefined, undefined, undefined, isHidden);
  const start = (side) => fakePanel(fakeApp(scheduler).jobs, "count", { wants: [disk(side)] }).work;
  return { scheduler, log, start };
}

test("a slow device is told longer times, but starts the same jobs unasked", async () => {
  const { scheduler, log, start } = slowDevice();
  for (const side of [5, 6, 7]) {
    start(side);
    await pass(9);
  }
  expect(log).toHaveLength(3);
  expect(await scheduler.forecast(disk(8))).toMatchObject({ seconds: 2, remaining: 8 });
});

test("a job in a hidden tab, or beside another, teaches nothing", async () => {
  const [hidden, shared] = [slowDevice(() => true), slowDevice()];
  const works = [hidden.start(5), shared.start(5), shared.start(6)];
  await pass(9);
  expect(works.map(({ job }) => job.status)).toEqual(["done", "done", "done"]);
  expect([hidden, shared].map(({ scheduler }) => scheduler.pace.factor(disk(8)))).toEqual([1, 1]);
});

test("an hour asleep is in neither the time left, nor the time taken, nor the pace", async () => {
  const { scheduler, log, start } = slowDevice();
  const work = start(5);
  await pass(4);
  const awake = performance.now.bind(performance);
  const now = vi.spyOn(performance, "now").mockImplementation(() => awake() + 3_600_000);
  log[0].onProgress({ fraction: 0.5, seconds: 3604 });
  expect(work.job.secondsLeft).toBe(4);
  await pass(4);
  now.mockRestore();
  expect([work.result(disk(5)).seconds, scheduler.pace.factor(disk(8))]).toEqual([8, 1]);
});

test("the time left moves from the forecast to the pace seen", () => {
  // Forecast at 100 s, the job takes 400.
  const totals = [0, 1, 10, 20, 300].map((spent) => Math.round(spent + timeLeft(spent / 400, spent, 100)));
  expect(totals).toEqual([100, 101, 205, 400, 400]);
  expect([timeLeft(0.25, 10), timeLeft(0, 10), timeLeft(1, 10, 100)]).toEqual([30, undefined, undefined]);
});
