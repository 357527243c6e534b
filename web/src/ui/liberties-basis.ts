import { formatDuration, formatInteger } from "./format";

/** What a reply of `liberties` says about its own standing. `player` is a group that the reader found. */
interface Standing {
  basis: "search" | "bound" | "hospel" | "conjecture" | "found" | "player";
  seconds: number;
  proven: boolean;
  upperBound: number;
}

/** How the most liberties of a board are known. */
export function basisText({ basis, seconds, proven, upperBound }: Standing): string {
  const limit = `No group can have more than ${formatInteger(upperBound)}`;
  switch (basis) {
    case "search":
      return `Proven here by exact search, in ${formatDuration(seconds)}`;
    case "bound":
      return "Proven here, by finding a group that meets the upper bound";
    case "hospel":
      return "Proven by Ton Hospel (OEIS A320666)";
    case "conjecture":
      return `By the formula in OEIS A320666, which past a side of 24 is only conjectured to be the best. The abstract of a preprint by Goto and Kobayashi (arXiv:2109.14108, 2021) says that it settles the connected domination number, the fewest stones that touch every point, of every grid. ${limit}`;
    case "found":
      return `Found here by trial and improvement, and not proven. ${limit}`;
    case "player":
      return `Found by you${proven ? "" : ", and not proven"}. ${limit}`;
  }
}
