import { expect, test } from "vitest";
import { fromFragment } from "../../state/params";
import { rubbedOn, toggled, withoutLast } from "./rubbed";

test("a point is rubbed out and put back, however a link spells it", () => {
  expect(toggled(toggled("", { x: 1, y: 10 }), { x: 1, y: 1 })).toBe("1.10_1.1");
  expect(toggled("1.10_01.1_1.1", { x: 1, y: 1 })).toBe("1.10");
  expect(fromFragment("#rubbed=1.2_x").rubbed).toBe("");
});

test("points off a smaller board are passed over, and kept", () => {
  const size = { width: 3, height: 2 };
  expect(rubbedOn("2.1_3.0_0.2", size)).toEqual([[2, 1]]);
  expect(withoutLast("0.0_2.1_3.0", size)).toBe("0.0_3.0");
  expect(withoutLast("3.0", size)).toBe("3.0");
});
