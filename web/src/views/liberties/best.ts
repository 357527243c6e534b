import type { Basis, BoardRequest } from "../../engine/index";
import type { Jobs } from "../../jobs/jobs";
import { type ResultOf, want } from "../../jobs/want";

/** The computer's best group on a board. */
export type Best = ResultOf<"liberties">;

/** The most liberties that are known on a board, whoever found them. */
export type Known = Pick<Best, "liberties" | "upperBound" | "proven" | "seconds" | "bestGroups" | "oeis"> & {
  basis: Basis | "player";
};

export const bestKnown = (best: Best, record = 0): Known =>
  record > best.liberties ? { ...best, liberties: record, proven: record === best.upperBound, basis: "player" } : best;

/** How many steps of the local search should take so long on a board. */
export async function stepsFor(jobs: Jobs, board: BoardRequest, seconds: number): Promise<number> {
  const steps = 100_000_000;
  const cost = await jobs.forecast(want("liberties", { ...board, steps }));
  return Math.ceil((steps * seconds) / Math.max(cost.seconds, 1));
}
