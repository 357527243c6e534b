import { beforeEach, expect, test, vi } from "vitest";
import { disk, fakeStorage, pass } from "../../tests/fake-jobs";
import { connectArchive, mostEntries } from "./archive";
import { Results } from "./results";
import { patience } from "./storage";
import { want } from "./want";

beforeEach(() => void vi.useFakeTimers());

async function visit(storage, build, work = (_results) => {}) {
  const results = new Results();
  await connectArchive(results, storage, build);
  work(results);
  await pass(1);
  return results;
}

test("a result is there on the next visit, says so, and is not saved again", async () => {
  const storage = fakeStorage();
  const first = await visit(storage, "a", (results) => results.put(disk(2), { legal: "57", seconds: 1 }));
  const next = await visit(storage, "a");
  expect(first.get(disk(2))).toEqual({ legal: "57", seconds: 1 });
  expect([next.get(disk(2)), next.has(disk(2))]).toEqual([{ legal: "57", seconds: 1, earlier: true }, true]);
  expect(storage.set).toHaveBeenCalledOnce();
});

test("another build's results are dropped, as is anything else in the store", async () => {
  const storage = fakeStorage();
  await visit(storage, "a", (results) => results.put(disk(2), { legal: "57" }));
  storage.held.set("junk", null);
  expect([(await visit(storage, "b")).has(disk(2)), storage.held.size]).toEqual([false, 0]);
});

test("a stopped search keeps its best group, and is not taken for finished", async () => {
  const storage = fakeStorage();
  const search = want("liberties", { ...disk(9).request, search: true });
  await visit(storage, "a", (results) => results.put(search, { liberties: 50, basis: "found", proven: false }, true));
  const next = await visit(storage, "a");
  expect([next.get(search).liberties, next.has(search)]).toEqual([50, false]);
});

test("only the newest are kept, and no long edge list", async () => {
  const storage = fakeStorage();
  await visit(storage, "a", (results) => results.put(disk(0), {}));
  await visit(storage, "a", (results) => {
    for (let side = 1; side <= mostEntries; side++) results.put(disk(side), {});
    results.put(want("count", { graph: "a b\n".repeat(20_000) }), {});
  });
  const next = await visit(storage, "a");
  expect([storage.held.size, next.has(disk(0)), next.has(disk(1))]).toEqual([mostEntries, false, true]);
});

test("storage that refuses, or never answers, holds nothing up", async () => {
  const refuse = () => {
    throw new DOMException("denied", "SecurityError");
  };
  const results = await visit({ entries: refuse, set: refuse }, "a", (results) => results.put(disk(2), {}));
  expect(results.has(disk(2))).toBe(true);
  const started = vi.fn();
  void connectArchive(new Results(), { entries: () => new Promise(() => {}) }, "a").then(started);
  await pass(patience / 1000);
  expect(started).toHaveBeenCalled();
});
