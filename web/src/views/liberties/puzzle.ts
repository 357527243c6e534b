import type { ReactiveControllerHost } from "lit";
import { stoneAt, withStone } from "../../board/stones";
import type { BoardReply, BoardRequest } from "../../engine/index";
import type { QuickEngine } from "../../engine/methods";
import { Job } from "../../jobs/job";
import type { Answer } from "./answers";
import { readGroup, type Standing, standingOf, writeGroup } from "./standing";

export interface Shown {
  board: BoardRequest;
  layout: BoardReply;
  standing: Standing;
  /** Whether these are the answer's stones, and not the player's. */
  revealed: boolean;
  /** The best that the player has built on this board, in one piece. */
  record: Standing | undefined;
}

/** The stones on the board, as the engine judged them, and the player's edits with their undoing. */
export class Puzzle {
  readonly job: Job<Shown>;
  private board: BoardRequest | undefined;
  /** As the link writes it. It is ahead of the picture when clicks come faster than verdicts. */
  private group = "";
  private earlier: string[] = [];
  /** The drag that made the last edit. All of it is one step to undo. */
  private stroke: readonly number[] | undefined;

  constructor(
    host: ReactiveControllerHost & Node,
    private readonly keep: (group: string) => void,
  ) {
    this.job = new Job(host);
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** Shows the player's group or, if one is given, the answer. The player's record takes the place of a lesser answer. */
  show(engine: QuickEngine, board: BoardRequest, group: string, answer: Answer | undefined): void {
    if (board !== this.board || group !== this.group) this.earlier = [];
    this.board = board;
    this.group = group;
    const before = this.job.value;
    const load = async (): Promise<Shown> => {
      // The forecast goes first, since it refuses a board that is too large before any is laid out.
      const layout =
        before?.board === board
          ? before.layout
          : await engine.libertiesForecast({ ...board, steps: 0 }).then(() => engine.board(board));
      const judge = async (stones: string): Promise<Standing> => standingOf(await engine.judge({ ...board, stones }));
      const own = await judge(readGroup(layout, group));
      const earlier = before?.board === board ? before.record : undefined;
      const record = own.pieces.length === 1 && own.liberties.length > (earlier?.liberties.length ?? 0) ? own : earlier;
      if (!answer) return { board, layout, standing: own, revealed: false, record };
      const standing = record && record.liberties.length > answer.liberties ? record : await judge(answer.arrangement);
      return { board, layout, standing, revealed: true, record };
    };
    this.job.start(load, { keep: true });
  }

  /** Fills the points, or empties them if they begin along stones. A drag gives the same list again as it grows. */
  paint(points: readonly number[]): void {
    const shown = this.job.value;
    if (!shown || shown.board !== this.board) return;
    if (points !== this.stroke) this.earlier.push(this.group);
    this.stroke = points;
    const before = readGroup(shown.layout, this.earlier.at(-1) ?? this.group);
    const stone = points.slice(0, 2).every((point) => stoneAt(before, point) === "X") ? "." : "X";
    this.set(writeGroup(points.reduce((stones, point) => withStone(stones, point, stone), before)));
  }

  clear(): void {
    if (this.group === writeGroup("")) return;
    this.earlier.push(this.group);
    this.set(writeGroup(""));
  }

  undo(): void {
    const group = this.earlier.pop();
    this.stroke = undefined;
    if (group !== undefined) this.set(group);
  }

  private set(group: string): void {
    this.group = group;
    this.keep(group);
  }
}
