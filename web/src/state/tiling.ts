import { initialState, type State } from "./params";

/** One of the engine's four lattices. */
export type Tiling = Exclude<State["tiling"], "auto" | "own">;

/** What the Lattices view shows. A link that brings a graph and names no tiling means that graph. */
export function chosenTiling({ tiling, lattice }: State): Tiling | "own" {
  if (tiling !== "auto") return tiling;
  return lattice === initialState.lattice ? "honeycomb" : "own";
}
