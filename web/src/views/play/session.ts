import type { ReactiveControllerHost } from "lit";
import type { BoardReply, BoardRequest, PlayReply, PlayRequest } from "../../engine/index";
import type { QuickEngine } from "../../engine/methods";
import type { State } from "../../state/params";

/** The part of the state that says which position to show. */
export type GameState = Pick<State, "game" | "undone" | "komi">;

/** What to ask of the engine. It is called just before it is sent, with the game as it then stands, and may then ask nothing. */
export type Command = (reply: PlayReply) => Omit<PlayRequest, keyof BoardRequest | "game" | "firstCapture"> | undefined;

export interface Shown {
  board: BoardRequest;
  layout: BoardReply;
  komi: number;
  firstCapture: boolean;
  reply: PlayReply;
  /** The game before the reader's latest command, unless it came from a link. */
  before?: PlayReply;
}

/** The game being played. Commands go to the engine one at a time, so that quick clicks are neither lost nor reordered. */
export class GameSession {
  shown: Shown | undefined;
  error: Error | undefined;
  private queue: Promise<void> = Promise.resolve();
  /** Counts the games opened. Work for an earlier one is dropped. */
  private opened = 0;
  /** Whether `shown` is about to give way to another game. */
  loading = false;

  /** `onChange` gets each new state, and whether the change threw away steps that had been undone. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onChange: (state: GameState, discards: boolean) => void,
  ) {}

  /** Shows the game of a link, unless it is the one already there. */
  open(engine: QuickEngine, board: BoardRequest, { game, undone, komi }: GameState, firstCapture = false): void {
    const { shown } = this;
    const same = shown?.board === board && shown.reply.game === game && shown.reply.undone === undone;
    if (same && shown.komi === komi && shown.firstCapture === firstCapture && !this.loading && !this.error) return;
    this.opened++;
    this.loading = true;
    this.error = undefined;
    this.enqueue(async () => {
      // The game goes first, since it refuses a board that is too large before any is laid out.
      const reply = await engine.play({ ...board, game, undone, komi, firstCapture });
      return {
        board,
        komi,
        firstCapture,
        reply,
        layout: shown?.board === board ? shown.layout : await engine.board(board),
      };
    });
  }

  /** Resolves once the command's outcome is on show. */
  send(engine: QuickEngine, command: Command): Promise<void> {
    const board = this.shown?.board;
    this.enqueue(async () => {
      const { shown } = this;
      if (!shown || shown.board !== board) return undefined;
      const asked = command(shown.reply);
      if (!asked) return undefined;
      const { game, undone } = shown.reply;
      const request = { ...board, game, undone, komi: shown.komi, firstCapture: shown.firstCapture, ...asked };
      return { ...shown, komi: request.komi ?? 0, before: shown.reply, reply: await engine.play(request) };
    });
    return this.queue;
  }

  private enqueue(work: () => Promise<Shown | undefined>): void {
    const { opened } = this;
    this.queue = this.queue.then(async () => {
      if (opened !== this.opened) return;
      try {
        const shown = await work();
        if (opened !== this.opened || !shown) return;
        this.show(shown);
      } catch (error) {
        if (opened !== this.opened) return;
        this.shown = undefined;
        this.error = error instanceof Error ? error : new Error(String(error));
      }
      this.loading = false;
      this.host.requestUpdate();
    });
  }

  private show(shown: Shown): void {
    this.shown = shown;
    const { before, reply, komi } = shown;
    if (before)
      this.onChange({ game: reply.game, undone: reply.undone, komi }, before.undone > 0 && reply.game !== before.game);
  }
}
