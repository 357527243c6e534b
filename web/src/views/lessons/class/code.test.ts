import { expect, test } from "vitest";
import { allTasks } from "../answers";
import { type HandIn, readCode, tidyName, writeCode } from "./code";
import { Kept } from "./kept";
import { numberedTasks } from "./numbered-tasks";
import { digits } from "./packing";
import { stamp } from "./stamp";
import stored from "./version-1.json";

const examples = stored.map(({ code, answers, ...who }) => ({
  code,
  handIn: { ...who, answers: new Map(Object.entries(answers)) } as HandIn,
}));

// Pupils have handed in codes like these. If this fails, mend the code and leave the file alone.
test.each(examples)("the stored code of version 1 from $handIn.name reads whole", ({ code, handIn }) => {
  expect(readCode(code)).toEqual({ handIn, code, hasMore: false });
  expect(writeCode(handIn)).toBe(code);
});

test("a code with a task that only a later atlas numbers gives the other answers, and says so", () => {
  expect(readCode("GoA1514zg4GE5cAlgX4nfl2xTErARI")).toMatchObject({
    handIn: examples[0]?.handIn ?? {},
    hasMore: true,
  });
});

test("the examples pin the shape of every numbered task, and each of those is a task", () => {
  for (const { name } of numberedTasks) {
    expect(
      examples.some(({ handIn }) => handIn.answers.has(name)),
      name,
    ).toBe(true);
    expect(allTasks.map((task) => task.name)).toContain(name);
  }
});

test("any name and any answers come back from letters and digits", () => {
  let seed = 1;
  const below = (range: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % range;
  };
  const anyText = (range: number): string =>
    String.fromCodePoint(...Array.from({ length: below(90) }, () => below(range)));
  for (let i = 0; i < 200; i++) {
    const answers = new Map([[anyText(128), anyText(128)]]);
    for (const { name, start, symbols } of numberedTasks) {
      const rarity = 1 + below(20);
      const edited = start.replace(/./g, (old) => (below(rarity) ? old : symbols.charAt(below(symbols.length))));
      if (below(4)) answers.set(name, below(9) ? edited : anyText(128));
    }
    const name = tidyName(`A${anyText([128, 0x800, 0x110000][i % 3] ?? 0)}`);
    const handIn = { name, device: below(4096), revision: below(5000), answers };
    const code = writeCode(handIn);
    expect(code).toMatch(/^GoA1[0-9A-Za-z]+$/);
    expect(readCode(`${code}more`)).toEqual({ handIn, code, hasMore: false });
  }
});

test("no code is read with a character changed, lost or swapped, or its end cut off", () => {
  const code = examples[3]?.code ?? "";
  const damaged = [...code].flatMap((own, i) => {
    const [before, after] = [code.slice(0, i), code.slice(i + 1)];
    const changed = [...digits].map((digit) => before + digit + after);
    return [...changed, before, before + after, before + after.slice(0, 1) + own + after.slice(1)];
  });
  expect(new Set(damaged.filter((text) => "handIn" in readCode(text)))).toEqual(new Set([code]));
});

test("a name is one line that cannot reverse its neighbours", () => {
  expect(tidyName(" Zoe\u0308\t\n\u202eO\u200bNeil ")).toBe("Zoë ONeil");
});

test("a browser keeps its number, and counts a revision only when the answers change", () => {
  const kept = new Kept("stamp");
  kept.text = "damaged";
  const stamps = ["X", "X", "O", "X"].map((answer) => stamp(kept, new Map([["a.b", answer]])));
  expect(stamps).toEqual([1, 1, 2, 3].map((revision) => ({ device: stamps[0]?.device, revision })));
});
