import type { BoardRequest } from "../../engine/index";
import type { QuickEngine } from "../../engine/methods";
import { type Host, Job } from "../../jobs/job";

/** A group to show as the answer. */
export interface Answer {
  arrangement: string;
  liberties: number;
}

/** How many of the latest answers a new one must differ from. The engine's time grows with them. */
const remembered = 100;

/** The answers that the reader has been shown on one board, all with the same liberties. */
interface Series {
  board: BoardRequest;
  liberties: number;
  arrangements: string[];
  place: number;
  /** No more are to be found, so the next is the first again. */
  ended: boolean;
}

/** What Another answer last did: found one, went round to one that was shown before, or had none to show. */
export interface Turn {
  outcome: "new" | "repeated" | "none";
  /** How many different answers have been shown. */
  shown: number;
}

/** The other answers of a board, found one at a time as the reader asks. */
export class Answers {
  readonly job: Job<void>;
  private series: Series | undefined;

  constructor(host: Host) {
    this.job = new Job(host);
  }

  private seriesOf(board: BoardRequest, liberties: number): Series | undefined {
    return this.series?.board === board && this.series.liberties >= liberties ? this.series : undefined;
  }

  /** The answer that the reader has come to, unless the computer's best is now better. */
  current(board: BoardRequest, best: Answer): Answer {
    const series = this.seriesOf(board, best.liberties);
    const arrangement = series?.arrangements[series.place];
    return series && arrangement ? { arrangement, liberties: series.liberties } : best;
  }

  turn(board: BoardRequest, liberties: number): Turn | undefined {
    const series = this.seriesOf(board, liberties);
    const shown = series?.arrangements.length ?? 0;
    if (series?.ended) return { outcome: shown > 1 ? "repeated" : "none", shown };
    return shown > 1 ? { outcome: "new", shown } : undefined;
  }

  /** Moves on from the answer that is shown. */
  next(engine: QuickEngine, board: BoardRequest, { arrangement, liberties }: Answer): void {
    const known = this.seriesOf(board, liberties);
    if (known && this.job.status === "running") return;
    const series = known ?? { board, liberties, arrangements: [arrangement], place: 0, ended: false };
    this.series = series;
    this.job.start(async ({ signal }) => {
      const { arrangements } = series;
      if (!series.ended) {
        const found = await engine.anotherGroup({ ...board, seen: arrangements.slice(-remembered) }, { signal });
        if (found.arrangement) arrangements.push(found.arrangement);
        else series.ended = true;
      }
      series.place = (series.place + 1) % arrangements.length;
    });
  }
}
