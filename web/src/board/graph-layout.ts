// Any graph as a board: its points stand where the engine put them, in place of a grid's cells.
import type { GraphPoint, LatticePoint, LatticeReply } from "../engine/index";
import type { Layout } from "./geometry";

/** In cells, how far apart the nearest points are drawn: enough for the link between two stones to show, or for names. */
const spacing = { plain: 1.3, named: 1.7 };

function layoutOf(points: LatticePoint[], graph: NonNullable<Layout["graph"]>): Layout {
  const scale = graph.names ? spacing.named : spacing.plain;
  const placed = points.map(({ x, y, at, neighbours }) => ({
    x,
    y,
    neighbours,
    at: { x: at.x * scale, y: at.y * scale },
  }));
  const [xs, ys] = [placed.map(({ at }) => at.x), placed.map(({ at }) => at.y)];
  // A name stands under its point, and may be wider.
  const rim = graph.names ? 0.45 : 0.05;
  return {
    surface: "",
    width: Math.max(...points.map(({ x }) => x)) + 1,
    height: Math.max(...points.map(({ y }) => y)) + 1,
    sheets: 1,
    points: placed,
    min: { x: Math.min(...xs) - rim, y: Math.min(...ys) - rim / 2 },
    max: { x: Math.max(...xs) + rim, y: Math.max(...ys) + rim },
    lines: points.flatMap(({ neighbours }, p) => neighbours.filter((q) => q > p).map((q): [number, number] => [p, q])),
    spokes: [],
    necks: [],
    gaps: [],
    borders: [],
    ghosts: [],
    stars: [],
    tiling: { across: false, down: false, tiles: [[{ mirrorX: false, mirrorY: false }]] },
    graph,
  };
}

/** The points that were rubbed out come last, so that the others keep the engine's numbers. */
export const latticeLayout = ({ points, removed }: LatticeReply): Layout =>
  layoutOf([...points, ...removed], { present: points.length });

/** A graph has no rows of its own, so for the keyboard its drawing is cut into bands from top to bottom. */
export function graphLayout(points: GraphPoint[]): Layout {
  const perRow = Math.ceil(Math.sqrt(points.length));
  const cells = points.map((point) => ({ ...point, x: 0, y: 0 }));
  const downwards = cells.toSorted((a, b) => a.at.y - b.at.y);
  for (let y = 0; y * perRow < cells.length; y++) {
    const row = downwards.slice(y * perRow, (y + 1) * perRow).sort((a, b) => a.at.x - b.at.x);
    for (const [x, cell] of row.entries()) Object.assign(cell, { x, y });
  }
  return layoutOf(cells, { present: points.length, names: points.map(({ name }) => name) });
}
