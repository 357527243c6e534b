// Works through a list of wanted results: what is cheap now, and the rest only when the reader asks.
import type { JobContext } from "./job";
import type { Jobs } from "./jobs";
import type { Cost } from "./scheduler";
import type { Want } from "./want";

/** The most that one result may take unasked, so that no link can tie up a machine. */
const unasked = { seconds: 3, bytes: 256 * 2 ** 20 };

/** In forecast seconds: what is worked out as soon as it is found, before the rest of the list is forecast. */
const instant = 0.05;

export interface Plan {
  /** In the order in which to work them out. */
  wants: Want[];
  /** The most that they may take between them, in forecast seconds. The cheapest are chosen. */
  seconds?: number;
  /** They give way to other panels' work. */
  background?: boolean;
  /** The reader has seen the cost and agreed to it. A want that has its own `within` is still held to that. */
  asked?: boolean;
  /** Is awaited before each call. A call that has begun is short, and is left to finish. */
  gate?: Gate;
}

/** Resolves when work that nobody asked for may take its next step. */
export type Gate = (signal: AbortSignal) => Promise<void>;

export interface Priced extends Cost {
  want: Want;
}

export const totalOf = (costs: Cost[], time: "expected" | "remaining"): number =>
  costs.reduce((sum, cost) => sum + cost[time], 0);

function mayStart({ want: { within }, fits, seconds, bytes }: Priced, asked = false): boolean {
  if (asked && within === undefined) return fits;
  return fits && seconds <= (within ?? unasked.seconds) && bytes <= unasked.bytes;
}

/** Works out all that the plan allows. Whatever is too costly is added to `left`, as soon as that is known. */
export async function fill(jobs: Jobs, plan: Plan, { signal, report }: JobContext, left: Priced[] = []): Promise<void> {
  const { wants, seconds: allowed = Infinity, background, asked, gate } = plan;
  const needed = (each: Want): boolean => ![each, ...(each.unless ?? [])].some((any) => jobs.results.has(any));

  const outgrown = new Set<string | undefined>();
  const candidates: Priced[] = [];
  for (const want of wants) {
    if (!needed(want) || outgrown.has(want.series)) continue;
    await gate?.(signal);
    const priced = { ...(await jobs.forecast(want, signal)), want };
    signal.throwIfAborted();
    if (!mayStart(priced, asked)) {
      left.push(priced);
      if (want.series) outgrown.add(want.series);
      report(0);
    } else if (priced.seconds < instant) {
      await gate?.(signal);
      await jobs.run(want, { signal, background });
    } else candidates.push(priced);
  }

  const chosen = new Set<string>();
  let spending = 0;
  for (const priced of candidates.toSorted((a, b) => a.seconds - b.seconds)) {
    spending += priced.seconds;
    if (spending <= allowed) chosen.add(priced.want.key);
    else left.push(priced);
  }
  const queue = candidates.filter(
    ({ want }) => chosen.has(want.key) && !want.unless?.some(({ key }) => chosen.has(key)),
  );

  const expected = totalOf(queue, "expected");
  let [done, spent] = [0, 0];
  for (const { want, expected: seconds } of queue) {
    const before = spent;
    const ofAll = (fraction: number): number => (done + fraction * seconds) / expected;
    await gate?.(signal);
    if (needed(want)) {
      await jobs.run(want, {
        signal,
        background,
        onProgress({ fraction, seconds, kept }) {
          spent = before + seconds;
          report(ofAll(fraction), { spent, expected, kept: kept && ofAll(kept) });
        },
      });
    }
    done += seconds;
  }
}
