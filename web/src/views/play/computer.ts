import type { Color, ThinkReply, ThinkRequest } from "../../engine/index";
import { type Host, Job } from "../../jobs/job";
import type { State } from "../../state/params";
import { isComputersTurn, type Match, readerOf } from "./match";
import type { Command, Shown } from "./session";

/** What the reader can ask about a position. */
export type Question = "hint" | "ahead";
/** It also moves in its turn, and marks the dead stones at the end. */
export type Task = Question | "move" | "mark";

const efforts = {
  move: { seconds: 2 },
  hint: { seconds: 1 },
  ahead: { seconds: 1, playouts: 2000 },
  mark: { seconds: 1, playouts: 2000 },
} satisfies Record<Task, Partial<ThinkRequest>>;

/** In milliseconds. A quicker answer would seem to be part of the reader's own click. */
export const shortestTurn = 500;

const lacksMarks = ({ reply, firstCapture }: Shown): boolean =>
  Boolean(reply.end) && !(firstCapture || reply.result || reply.dead.length > 0);

/** Whether a new pass has just ended the game, so that its dead stones are to be marked. */
export function justEnded(shown: Shown): boolean {
  const { before, reply } = shown;
  return before !== undefined && !before.end && before.game !== reply.game && lacksMarks(shown);
}

function commandOf(task: Task, { decision, point, dead }: ThinkReply, player: Color): ReturnType<Command> {
  return task === "mark" ? { action: "mark", dead } : { action: decision, point: point ?? undefined, player };
}

/** The computer's part in a game. It has one task at a time, which stops when the position changes. */
export class Computer {
  private readonly job: Job<ThinkReply>;
  private task: Task | undefined;
  private position: { shown: Shown; level: number; key: string } | undefined;
  /** The game whose dead stones are still to be marked. */
  private unmarked: string | undefined;

  constructor(
    host: Host,
    private readonly think: (request: ThinkRequest, signal: AbortSignal) => Promise<ThinkReply>,
    private readonly send: (command: Command) => Promise<void>,
  ) {
    this.job = new Job(host);
  }

  get doing(): Task | undefined {
    return this.job.status === "running" ? this.task : undefined;
  }

  /** The question that is being answered, or has been. */
  get asked(): Question | undefined {
    return this.task === "hint" || this.task === "ahead" ? this.task : undefined;
  }

  get answer(): ThinkReply | undefined {
    return this.asked && this.job.value;
  }

  /** Whether it has no dead stones left to look for. */
  get marked(): boolean {
    return this.unmarked === undefined;
  }

  get error(): Error | undefined {
    return this.job.error;
  }

  readonly retry = (): void => this.job.retry();

  /** Call it with the game on show, or with none while the computer is to keep out. */
  follow(shown: Shown | undefined, { computer, level, dead }: Match & Pick<State, "dead">): void {
    const key =
      shown &&
      JSON.stringify([
        shown.board,
        shown.reply.game,
        shown.reply.undone,
        shown.komi,
        shown.firstCapture,
        computer,
        level,
      ]);
    if (key === this.position?.key) return;
    this.position = shown && key ? { shown, level, key } : undefined;
    // A link keeps the marks that it came with, even none, unless it asks for them.
    const asks = shown && !shown.before && dead === "auto" && lacksMarks(shown);
    if (shown && (asks || justEnded(shown))) this.unmarked = shown.reply.game;
    else if (this.unmarked !== shown?.reply.game) this.unmarked = undefined;
    // Among undone steps the reader is only looking back.
    if (!shown || shown.reply.undone > 0) this.start(undefined);
    else if (this.unmarked !== undefined) this.start("mark");
    else this.start(isComputersTurn(shown.reply, readerOf({ computer })) ? "move" : undefined);
  }

  /** Asking the same again puts the answer away. */
  ask(question: Question): void {
    if (this.doing !== "move" && this.doing !== "mark") this.start(this.task === question ? undefined : question);
  }

  private start(task: Task | undefined): void {
    this.task = task;
    if (task && this.position) {
      const { shown, level } = this.position;
      this.job.start(({ signal }) => this.work(task, shown, level, signal));
    } else if (this.job.status !== "idle") this.job.reset();
  }

  private async work(task: Task, shown: Shown, level: number, signal: AbortSignal): Promise<ThinkReply> {
    const { board, komi, firstCapture } = shown;
    const { game, undone, toPlay } = shown.reply;
    // A new seed each time, or every game would open alike.
    const seed = Math.floor(Math.random() * 2 ** 31);
    const request = { ...board, game, undone, komi, firstCapture, seed, ...efforts[task] };
    const [thought] = await Promise.all([
      this.think(task === "move" ? { ...request, level } : request, signal),
      task === "move" && new Promise((resolve) => setTimeout(resolve, shortestTurn)),
    ]);
    if (signal.aborted || task === "hint" || task === "ahead") return thought;
    // The reader's Undo may be ahead of this in the queue.
    await this.send((now) => {
      if (now.game !== game || now.undone !== undone) return undefined;
      this.unmarked = undefined;
      return commandOf(task, thought, toPlay);
    });
    return thought;
  }
}
