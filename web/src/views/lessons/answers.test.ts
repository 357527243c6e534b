import { expect, test } from "vitest";
import { Answers, type KeptText } from "./answers";

function storage(kept = new Map<string, string>()): () => KeptText {
  return () => ({
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => void kept.set(key, text),
    removeItem: (key) => void kept.delete(key),
  });
}

test("work survives a reload, and two tabs keep each other's", () => {
  const shared = storage();
  const [one, other] = [new Answers(shared), new Answers(shared)];
  one.setDraft("rows.piles", "19,,,,");
  other.setSolution("legal.pick", "010100110101");
  const reloaded = new Answers(shared);
  expect([reloaded.answer("rows.piles"), reloaded.isSolved("rows.piles")]).toEqual(["19,,,,", false]);
  expect([reloaded.isSolved("legal.pick"), reloaded.atRisk]).toEqual([true, false]);
});

test("playing on after a right answer does not lose it", () => {
  const answers = new Answers(storage());
  answers.setSolution("rows.label", "XOXOXO");
  answers.setDraft("rows.label", "X.....");
  expect([answers.draft("rows.label"), answers.answer("rows.label")]).toEqual(["X.....", "XOXOXO"]);
});

test("starting afresh clears the pupil's work and name, and nothing else", () => {
  const kept = new Map([["theme", "dark"]]);
  const answers = new Answers(storage(kept));
  answers.name = "A pupil";
  answers.setDraft("rows.label", "X.....");
  answers.setSolution("rows.label", "XOXOXO");
  expect(answers.isEmpty).toBe(false);
  answers.clear();
  expect([answers.isEmpty, [...kept.keys()]]).toEqual([true, ["theme"]]);
});

const refuse = (): never => {
  throw new Error("refused");
};

test.each([
  ["refused", refuse],
  ["full", (): KeptText => ({ getItem: () => "stale", setItem: refuse, removeItem: refuse })],
])("with storage %s, work lasts as long as the page, and is known to be at risk", (_, failing) => {
  const answers = new Answers(failing);
  answers.setDraft("rows.label", "X.....");
  expect([answers.draft("rows.label"), answers.atRisk]).toEqual(["X.....", true]);
  answers.clear();
  expect([answers.isEmpty, answers.atRisk]).toEqual([true, false]);
});
