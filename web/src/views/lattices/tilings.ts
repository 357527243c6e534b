// How the page words and colours the engine's four lattices.
import type { Tiling } from "../../state/tiling";
import type { Marker } from "../../ui/markers";
import { surfaceLook } from "../../ui/surface-look";

const { shape, color } = surfaceLook("disk");

/** From the fewest neighbours to the most. The square lattice is the ordinary board, and looks like it in a chart. */
export const tilings: Record<Tiling, Marker & { title: string }> = {
  honeycomb: { title: "Honeycomb", shape: "diamond", color: "var(--lattice-honeycomb)" },
  square: { title: "Square", shape, color },
  triangular: { title: "Triangular", shape: "triangle", color: "var(--lattice-triangular)" },
  king: { title: "King", shape: "star", color: "var(--lattice-king)" },
};

export const tilingNames = Object.keys(tilings) as Tiling[];
