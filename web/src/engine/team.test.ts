import { beforeEach, expect, test, vi } from "vitest";
import { Dispatcher } from "./dispatcher.js";
import { settle, takeCall, takeCalls, useFakeWorkers, workers } from "./fake-worker.js";
import { tradesAmong } from "./team.js";

vi.mock("./assets.js", () => ({ spawnWorker: () => new Worker("fake") }));
vi.mock("./module.js", () => ({ wasmModule: async () => "wasm" }));
beforeEach(useFakeWorkers);

const disk = { surface: "disk", width: 11, height: 11 };
const forecast = { fits: true, bytes: 60, seconds: 2, budget: 900, method: "transfer" };

test("a round of trade waits for every member, and gives each its own parcels", async () => {
  const trades = tradesAmong(3);
  for (const round of [0, 1]) {
    const got: number[][][] = [];
    for (const from of [2, 0, 1]) {
      expect(got).toEqual([]);
      void trades[from]?.([0, 1, 2].map((to) => Uint8Array.of(round, from, to))).then((parcels) => {
        got[from] = parcels.map((parcel) => [...parcel]);
      });
      await settle();
    }
    expect(got).toEqual([0, 1, 2].map((to) => [0, 1, 2].map((from) => [round, from, to])));
  }
});

test("a team's members share the budget, and their parts are combined", async () => {
  const counted = new Dispatcher(900).run("count", disk, {});
  (await takeCall("forecast")).reply({ ...forecast, team: 3 });
  const members = await takeCalls();
  expect(members.map(({ name, request }) => [name, request.part, request.parts, request.memory]).sort()).toEqual(
    [1, 2, 3].map((part) => ["countTogether", part, 3, 300]),
  );
  for (const member of members) member.reply({ of: member.request.part });
  const combine = await takeCall("combine");
  expect(combine.request.parts).toEqual([{ of: 1 }, { of: 2 }, { of: 3 }]);
  combine.reply({ legal: "57" });
  expect(await counted).toEqual({ legal: "57" });
});

test("when one member fails, the others do not wait for it for ever", async () => {
  const counted = new Dispatcher(900).run("count", disk, {});
  (await takeCall("forecast")).reply({ ...forecast, team: 2 });
  const [first, second] = await takeCalls();
  first?.refuse({ code: "too-large", message: "no room" });
  await expect(counted).rejects.toThrow("no room");
  expect(second?.worker.ended).toBe(true);
});

test("a team takes only the workers that other jobs leave free", async () => {
  const dispatcher = new Dispatcher(900);
  for (const _ of [1, 2, 3]) void dispatcher.run("paper", {}, {});
  expect(await takeCalls()).toHaveLength(3);
  void dispatcher.run("count", disk, {});
  (await takeCall("forecast")).reply({ ...forecast, team: 3 });
  const again = await takeCall("forecast");
  expect(again.request.workers).toBe(1);
  again.reply(forecast);
  await takeCall("count");
  expect(workers.filter(({ ended }) => ended)).toEqual([]);
});
