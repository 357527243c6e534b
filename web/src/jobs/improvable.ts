// Most results are exact, and belong to one request. These two get better with more work, so only the best is kept.

import type { Basis } from "../engine/index";
import type { LongCall } from "../engine/methods";
import type { RequestOf, ResultOf } from "./want";

export interface Improvable<Call extends LongCall> {
  /** The keys of a request that say only how hard to work. */
  effort: (keyof RequestOf<Call>)[];
  better(old: ResultOf<Call>, fresh: ResultOf<Call>): ResultOf<Call>;
  /** Whether the request could add nothing to the result. */
  answers(result: ResultOf<Call>, request: RequestOf<Call>): boolean;
}

/** Of two groups with as many liberties, the one whose value is more surely known counts as better. */
const certainty: Record<Basis, number> = { found: 0, conjecture: 1, bound: 2, hospel: 3, search: 4 };

export const improvable: { [Call in LongCall]?: Improvable<Call> } = {
  estimate: {
    effort: ["samples"],
    better: (old, fresh) => (fresh.samples > old.samples ? fresh : old),
    answers: (result, { samples }) => result.samples >= (samples ?? Infinity),
  },
  liberties: {
    effort: ["search", "seed", "steps", "count"],
    better(old, fresh) {
      if (fresh.liberties !== old.liberties) return fresh.liberties > old.liberties ? fresh : old;
      // The reader may be looking at the old group, so it changes only for one with more liberties.
      const { stones, arrangement } = old;
      const surer = certainty[fresh.basis] > certainty[old.basis] ? { ...fresh, stones, arrangement } : old;
      const { bestGroups, oeis = [] } = old.bestGroups ? old : fresh;
      return bestGroups && !surer.bestGroups ? { ...surer, bestGroups, oeis } : surer;
    },
    answers({ proven, basis, bestGroups }, { search, steps, count }) {
      if (count) return bestGroups !== undefined;
      return search ? proven && basis !== "hospel" : proven || steps === 0;
    },
  },
};
