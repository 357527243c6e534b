import type { ReactiveControllerHost } from "lit";
import { beforeEach, expect, test, vi } from "vitest";
import { fakeApp, fakeHost, pass } from "../../../tests/fake-jobs";
import type { Engine, JudgeRequest, LibertiesRequest } from "../../engine/index";
import { PanelWork } from "../../jobs/panel-work";
import { Results } from "../../jobs/results";
import { Scheduler } from "../../jobs/scheduler";
import { want } from "../../jobs/want";
import type { View } from "../view";
import { Answers } from "./answers";
import type { Best } from "./best";
import { Puzzle } from "./puzzle";
import { SearchPanel } from "./search-panel";

beforeEach(() => void vi.useFakeTimers());

const board = { surface: "torus", width: 4, height: 1 };

/** A search never ends, unless it has no steps. Stones make one group, with a liberty for each. */
const engine = {
  board: async () => ({ points: Array(4) }),
  judge: async ({ stones }: JudgeRequest) => ({ stones, groups: [{ liberties: stones.match(/X/g) }] }),
  libertiesForecast: async ({ steps }: LibertiesRequest) => ({ seconds: steps === 0 ? 0 : 1, bytes: 1, fits: true }),
  liberties: ({ steps }: LibertiesRequest) => new Promise((resolve) => steps === 0 && resolve({ liberties: 2 })),
} as unknown as Engine;

test("a search that was stopped before its first result still has an answer to show", async () => {
  let revealing = false;
  const { jobs } = fakeApp(new Scheduler(engine));
  const host = Object.assign(
    fakeHost(() => search.update(revealing)),
    { input: { jobs, board } },
  );
  const work = new PanelWork(host);
  const search: SearchPanel = new SearchPanel(Object.assign(host, { work }) as unknown as View);
  host.requestUpdate();
  await pass(1);
  work.job.stop();
  await pass(1);
  expect(search.best).toBeUndefined();
  revealing = true;
  host.requestUpdate();
  await pass(1);
  expect([search.best?.liberties, search.busy]).toEqual([2, false]);
});

test("the answer is the player's best group so far, until the computer's is as good", async () => {
  const puzzle = new Puzzle(fakeHost() as unknown as ReactiveControllerHost & Node, () => {});
  const answer = async (group: string, liberties: number): Promise<string | undefined> => {
    puzzle.show(engine, board, group, { liberties, arrangement: "X".repeat(liberties).padStart(4, ".") } as Best);
    await pass(1);
    return puzzle.job.value?.standing.position.stones;
  };
  expect([await answer("X", 2), await answer("XXX", 2), await answer("X", 2), await answer("X", 3)]).toEqual([
    "..XX",
    "XXX.",
    "XXX.",
    ".XXX",
  ]);
});

test("other answers come one at a time, then go round, and give way to a better group", async () => {
  const others = ["B", "C"];
  const anotherGroup = vi.fn(async () => ({ arrangement: others.shift() }));
  const answers = new Answers(fakeHost());
  const best = { arrangement: "A", liberties: 2 };
  const click = (): void => answers.next({ anotherGroup } as unknown as Engine, board, answers.current(board, best));
  const shown: string[] = [];
  for (let i = 0; i < 4; i++) {
    click();
    click();
    await pass(1);
    shown.push(`${answers.current(board, best).arrangement} ${answers.turn(board, 2)?.outcome}`);
  }
  expect(shown).toEqual(["B new", "C new", "A repeated", "B repeated"]);
  expect(anotherGroup).toHaveBeenCalledTimes(3);
  expect(answers.current({ ...board }, best)).toBe(best);
  expect(answers.current(board, { arrangement: "D", liberties: 3 }).arrangement).toBe("D");
});

test("a count of best groups is still wanted after a proof, and leaves the group that is shown", () => {
  const results = new Results();
  const count = want("liberties", { ...board, count: true });
  const proven = { liberties: 2, proven: true, basis: "hospel", arrangement: "A" } as Best;
  results.put(count, proven, true);
  expect(results.has(count)).toBe(false);
  results.put(count, { ...proven, arrangement: "B", bestGroups: "4" });
  results.put(want("liberties", { ...board, search: true }), { ...proven, basis: "search" });
  expect(results.get(want("liberties", board))).toMatchObject({ arrangement: "A", basis: "search", bestGroups: "4" });
});
