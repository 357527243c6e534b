import { expect, test } from "vitest";
import { type GraphShare, type Loss, lossOf, lossWords } from "./share";

const loss = (value: object): Loss | undefined => lossOf(value as GraphShare);

test("the loss per point is exact even when the share is too small for a float", () => {
  expect(loss({ points: 2, legal: "4", arrangements: "9", share: 4 / 9 })?.loss).toBeCloseTo(1 / 3, 12);
  const lonePoints = { points: 900, legal: "1", arrangements: String(3n ** 900n), share: 0 };
  expect(loss(lonePoints)?.loss).toBeCloseTo(2 / 3, 12);
});

test("an estimate's loss has its interval and its digits, or is not given", () => {
  const estimate = { points: 2, samples: 1000, hits: 810, share: 0.81, low: 0.89 ** 2, high: 0.91 ** 2 };
  const found = loss(estimate) as Loss;
  expect(found.interval).toEqual([expect.closeTo(0.09), expect.closeTo(0.11)]);
  expect(lossWords({ loss: 0.02468, interval: [0.0242, 0.0251] })).toBe("2.5%");
  for (const hits of [0, 1000]) expect(loss({ ...estimate, hits })).toBeUndefined();
});
