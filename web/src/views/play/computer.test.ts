import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { PlayReply, ThinkReply, ThinkRequest } from "../../engine/index";
import { initialState, type State } from "../../state/params";
import { answerSentence, answerTints } from "./answers";
import { Computer, shortestTurn } from "./computer";
import { DoubleClick, inTurn } from "./match";
import type { Command, Shown } from "./session";

const board = { surface: "disk", width: 3, height: 3 };
const match: State = { ...initialState, computer: "white", level: 1 };
const people: State = { ...match, computer: "off" };
const replyOf = (keys: object) => ({ game: "aa", undone: 0, toPlay: "white", dead: [], ...keys }) as PlayReply;
const ended = { game: "aa--", end: {} };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const thoughts: { request: ThinkRequest; signal: AbortSignal }[] = [];
  const sent: ReturnType<Command>[] = [];
  const game = { reply: replyOf({}) };
  const computer = new Computer(
    { isConnected: true, addController() {}, requestUpdate() {} },
    async (request, signal) => {
      thoughts.push({ request, signal });
      return { decision: "move", point: 4, dead: [0] } as ThinkReply;
    },
    async (command) => void sent.push(command(game.reply)),
  );
  const show = (keys: object, who = match, before?: object): void => {
    game.reply = replyOf(keys);
    computer.follow({ board, komi: 7.5, reply: game.reply, before: before && replyOf(before) } as Shown, who);
  };
  return { computer, thoughts, sent, game, show };
}

test("the computer moves once in its turn, at its level, and not too soon", async () => {
  const { thoughts, sent, show } = setUp();
  show({});
  show({ refusal: "occupied" });
  await vi.advanceTimersByTimeAsync(shortestTurn - 1);
  expect(sent).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(sent).toEqual([{ action: "move", point: 4, player: "white" }]);
  expect(thoughts.map(({ request }) => request)).toMatchObject([{ game: "aa", komi: 7.5, level: 1, seconds: 2 }]);
});

test.each([
  ["in the reader's turn", { toPlay: "black" }, match],
  ["among undone steps", { undone: 1 }, match],
  ["after a resignation", { result: {} }, match],
  ["between people", {}, people],
  ["at the end of a link's game", ended, match],
])("it does not think %s", (_, keys, who) => {
  const { thoughts, show } = setUp();
  show(keys, who);
  expect(thoughts).toEqual([]);
});

test("Undo stops it, and its move is dropped if Undo was ahead in the queue", async () => {
  const { thoughts, sent, game, show } = setUp();
  show({});
  show({ undone: 1, toPlay: "black" });
  expect(thoughts[0]?.signal.aborted).toBe(true);
  show({});
  game.reply = replyOf({ undone: 1 });
  await vi.runAllTimersAsync();
  expect(sent).toEqual([undefined]);
});

test("it marks dead stones once, and leaves the reader's corrections", async () => {
  const { sent, show } = setUp();
  show(ended, people, { game: "aa-" });
  await vi.runAllTimersAsync();
  show({ ...ended, game: "aa--6aa", dead: [0] }, people, ended);
  show(ended, people, { ...ended, game: "aa--6aa" });
  await vi.runAllTimersAsync();
  expect(sent).toEqual([{ action: "mark", dead: [0] }]);
});

test("a link that asks for dead stones gets them once, unless it has its own", async () => {
  const { computer, sent, show } = setUp();
  const asking: State = { ...match, dead: "auto" };
  show({ ...ended, game: "bb--6bb", dead: [4] }, asking);
  expect(computer.marked).toBe(true);
  show(ended, asking);
  expect(computer.marked).toBe(false);
  await vi.runAllTimersAsync();
  expect([computer.marked, sent]).toEqual([true, [{ action: "mark", dead: [0] }]]);
});

test("an answer is at full strength, plays nothing, and lasts until the position changes", async () => {
  const { computer, thoughts, sent, show } = setUp();
  show({ toPlay: "black" });
  computer.ask("hint");
  await vi.runAllTimersAsync();
  expect([computer.answer?.point, thoughts[0]?.request.level, sent]).toEqual([4, undefined, []]);
  show({ game: "aabb" });
  computer.ask("ahead");
  expect([computer.answer, computer.doing]).toEqual([undefined, "move"]);
});

test("the reader moves only in turn, and may always step back", () => {
  const move: Command = () => ({ action: "move", point: 1 });
  expect(inTurn("black", move)(replyOf({}))).toBeUndefined();
  expect(inTurn("white", move)(replyOf({ result: {} }))).toBeUndefined();
  expect(inTurn("white", move)(replyOf({}))).toEqual({ action: "move", point: 1, dropUndone: true });
  expect(inTurn(undefined, move)(replyOf({}))).toEqual({ action: "move", point: 1 });
  expect(inTurn("black", () => ({ undone: 1 }))(replyOf({}))).toEqual({ undone: 1 });
});

test("only a quick second click on the same point is a double click", () => {
  const clicks = new DoubleClick();
  const seen = [clicks.repeats(1, 0), clicks.repeats(1, 200), clicks.repeats(2, 300), clicks.repeats(2, 900)];
  expect(seen).toEqual([false, true, false, false]);
});

test("an estimate shades by likely owner, leaves open points bare, and says what it is", () => {
  const thought = { owners: [1, 0.05, -0.5], lead: -4.4 } as ThinkReply;
  expect(answerTints("ahead", thought).filter(({ points }) => points.length > 0)).toEqual([
    { points: [0], color: "rgba(24, 28, 44, 0.6)" },
    { points: [2], color: "rgba(255, 255, 255, 0.4)" },
  ]);
  expect(answerSentence("ahead", thought, board as never)).toMatch(/^An estimate: White is about 4 points ahead/);
});
