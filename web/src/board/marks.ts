import type { Hop } from "../engine/index";

/** Colours are CSS colours. Points are indices in the board's points. */
export interface Marks {
  /** Loops to trace along their links, over the stones. */
  loops?: readonly { hops: readonly Hop[]; color?: string }[];
  /** Points to mark: a `wash` fills the point's whole cell, and is the default. */
  tints?: readonly { points: readonly number[]; color: string; shape?: "wash" | "square" | "dot" | "ring" }[];
  /** Stones to show faded. */
  dead?: readonly number[];
  lastMove?: number | undefined;
  /** A suggested move, which the 3D board turns to in place of the last one. */
  hint?: number | undefined;
  /** Stones to ring, so that they stand out of a crowded board. */
  halos?: readonly { points: readonly number[]; color: string }[];
  /** Stones to cross out in 3D. The flat board takes them from its position. */
  crossed?: readonly number[];
}

/** Rings the stones that lack a liberty `now` in red, and the others that lacked one `before` in teal. */
export const libertyMarks = (before: readonly number[], now: readonly number[]): Marks => ({
  crossed: now,
  halos: [
    { points: now, color: "#e5311a" },
    { points: before.filter((point) => !now.includes(point)), color: "#00b4c4" },
  ],
});
