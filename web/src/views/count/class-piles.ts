import type { PositionClass } from "../../engine/index";

/** How far the positions are gathered: not at all, into classes, or into classes together with their colour swaps. */
export type Gathering = "none" | "classes" | "swap";

/** Some positions that count as one. The first is on top. */
export type Pile = string[];

/** The piles, in runs that stay side by side: the members of a class, or a class and its colour swap. */
export function runsOf(classes: PositionClass[], gathering: Gathering): Pile[][] {
  if (gathering === "none") return classes.map(({ members }) => members.map((stones) => [stones]));
  return classes.flatMap(({ members, swapped }, i) => {
    if (swapped < i) return [];
    const pair = swapped === i ? [members] : [members, classes[swapped]?.members ?? []];
    return [gathering === "swap" ? [pair.flat()] : pair];
  });
}
