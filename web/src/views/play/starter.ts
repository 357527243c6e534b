import type { BoardRequest, Color } from "../../engine/index";
import { type Host, Job } from "../../jobs/job";
import type { State } from "../../state/params";
import type { ViewInput } from "../view";
import { isFreePlay, type Match } from "./match";
import type { Shown } from "./session";

/** Starts games, with the handicap stones and the komi that the engine gives. */
export class Starter {
  readonly job: Job<void>;
  private lastBoard: BoardRequest | undefined;

  constructor(
    private readonly host: Host & { input: Pick<ViewInput, "engine" | "board" | "state"> },
    private readonly change: (patch: Partial<State>, minor?: boolean) => void,
  ) {
    this.job = new Job(host);
  }

  start(match: Match, shown: Shown): void {
    this.setOut(match, shown, (patch) => this.change(patch));
  }

  /** Call it with each game that opens. An empty one gets its handicap stones, and on another board that board's komi. */
  follow(shown: Shown): void {
    const { state } = this.host.input;
    const moved = this.lastBoard !== undefined && this.lastBoard !== shown.board;
    this.lastBoard = shown.board;
    if (shown.reply.game === "" && (state.handicap > 0 || (moved && !isFreePlay(state))))
      this.setOut(state, shown, (patch) => this.change(moved ? patch : { ...patch, komi: state.komi }, true));
  }

  /** Gives the computer a colour in a game that has just begun. If it had no komi, it gets the fair one. */
  handOver(computer: Color, shown: Shown): void {
    const { state } = this.host.input;
    this.setOut(state, shown, ({ komi }) => this.change({ computer, komi: state.komi || komi }));
  }

  private setOut(match: Match, { board, reply }: Shown, use: (patch: Partial<State>) => void): void {
    const { computer, level, rules } = match;
    const handicap = Math.min(match.handicap, reply.mostHandicap ?? 0);
    this.job.start(async ({ signal }) => {
      const started = await this.host.input.engine.newGame({ ...board, handicap, firstCapture: rules === "capture" });
      if (!signal.aborted) use({ ...started, computer, level, handicap, rules, undone: 0, mode: "play" });
    });
  }
}
