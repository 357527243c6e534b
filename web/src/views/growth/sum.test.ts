import { expect, test } from "vitest";
import { abridged, termsOf } from "./sum";

const brief = (coefficients: string[]): string =>
  abridged(termsOf(coefficients))
    .map((term) => (term === "…" ? term : `${term.sign}${term.digits}@${term.index}`))
    .join(" ");

test("zeros are left out, and the first term has no plus", () => {
  expect(brief(["0", "816", "0", "-9", "1"])).toBe("816@1 − 9@3 + 1@4");
  expect(brief(["0", "-2"])).toBe("−2@1");
});

test("a long sum keeps its first terms, and its last if that is short", () => {
  const many = Array.from({ length: 216 }, () => "7");
  expect(brief([...many, "-1"])).toBe("7@0 + 7@1 + 7@2 + 7@3 … − 1@216");
  expect(brief([...many, "9".repeat(60)])).toBe("7@0 + 7@1 + 7@2 + 7@3 …");
});
