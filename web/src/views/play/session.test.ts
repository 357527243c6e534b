import type { ReactiveControllerHost } from "lit";
import { expect, test, vi } from "vitest";
import type { Engine, PlayRequest } from "../../engine/index";
import { GameSession } from "./session";

const board = { surface: "disk", width: 9, height: 9 };
const link = (game: string, undone = 0) => ({ game, undone, komi: 0 });
const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The engine's games are one digit for each move. */
function setUp() {
  const play = vi.fn(async ({ game = "", undone = 0, point }: PlayRequest) => {
    if (game === "?") throw new Error("unreadable");
    return point === undefined ? { game, undone } : { game: game.slice(0, game.length - undone) + point, undone: 0 };
  });
  const engine = { play, board: async () => board } as unknown as Engine;
  const onChange = vi.fn();
  const session = new GameSession({ requestUpdate() {} } as ReactiveControllerHost, onChange);
  const open = (game: string, undone = 0): void => session.open(engine, board, link(game, undone));
  const move = (point: number): void => void session.send(engine, () => ({ action: "move", point }));
  return { session, play, onChange, open, move };
}

test("quick moves are played in order, and the first reports the undone steps that it replaced", async () => {
  const { onChange, open, move } = setUp();
  open("19", 1);
  await settle();
  move(2);
  move(3);
  await settle();
  expect(onChange.mock.calls).toEqual([
    [link("12"), true],
    [link("123"), false],
  ]);
});

test("opening another game drops the moves that were waiting", async () => {
  const { session, onChange, open, move } = setUp();
  open("1");
  await settle();
  move(2);
  open("7");
  await settle();
  expect(session.shown?.reply.game).toBe("7");
  expect(onChange).not.toHaveBeenCalled();
});

test("the game on show is not asked for twice, and an error lasts until the next game", async () => {
  const { session, play, open } = setUp();
  const errors = [];
  for (const game of ["1", "1", "?", "1"]) {
    open(game);
    await settle();
    errors.push(session.error?.message);
  }
  expect(errors).toEqual([undefined, undefined, "unreadable", undefined]);
  expect(play).toHaveBeenCalledTimes(3);
});
