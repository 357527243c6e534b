import { expect, test } from "vitest";
import { type Draft, Drafts } from "./drafts";

function storageOf(room: number): () => Pick<Storage, "getItem" | "setItem"> {
  let held: string | null = null;
  const setItem = (_: string, value: string): void => {
    if (value.length > room) throw new Error("full");
    held = value;
  };
  return () => ({ getItem: () => held, setItem });
}

test("drafts that were set aside come back in turn, also after a reload", () => {
  const storage = storageOf(1000);
  const before = new Drafts(storage);
  for (const list of ["a b", "b c", "c d"]) before.show("cube", { list });
  before.show("cube");

  const drafts = new Drafts(storage);
  expect(drafts.under("cube")).toBeUndefined();
  let shown: Draft = { list: "the cube" };
  for (const list of ["c d", "b c", "a b", "c d"]) {
    drafts.demote(shown);
    shown = drafts.otherThan(shown.list) as Draft;
    drafts.show("cube", shown);
    expect(drafts.under("cube")?.list).toBe(list);
  }
});

test("a list too long to store is kept, says so, and does not stop the next from being stored", () => {
  const storage = storageOf(100);
  const drafts = new Drafts(storage);
  drafts.show("cube", { list: "a b\n".repeat(100) });
  expect([drafts.stored, drafts.under("cube")?.list.length]).toEqual([false, 400]);
  drafts.show("squares", { list: "a b" });
  expect([drafts.stored, new Drafts(storage).under("squares")?.list]).toEqual([true, "a b"]);
});
