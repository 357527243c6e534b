/** A position is one character for each point, in the engine's point order. */
export type Stone = "." | "X" | "O";

export const stoneAt = (stones: string, point: number): Stone => (stones[point] ?? ".") as Stone;

export const withStone = (stones: string, point: number, stone: Stone): string =>
  stones.slice(0, point) + stone + stones.slice(point + 1);

export const stoneNames: Record<Stone, string> = { ".": "empty", X: "black", O: "white" };

/** What a click turns each into. */
export const nextStone: Record<Stone, Stone> = { ".": "X", X: "O", O: "." };
