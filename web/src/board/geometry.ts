// Where things are on the screen. This module knows no DOM, and no topology beyond the engine's layout.
import type { BoardReply, Spot } from "../engine/index";

/** Wood beyond the outermost points, in cells. */
const margin = 0.8;
/** Cell sizes in CSS pixels. A board whose cells would be under `least` is shown in part, with cells in the range `windowed`. */
const cellSizes = { most: 96, least: 5.5, clear: 14, windowed: [18, 32] } as const;

/** The engine's layout, perhaps with another number of lines copied beyond each seam than its own one. */
export interface Layout extends BoardReply {
  copies?: number;
  /** Marks a graph, whose points stand anywhere. Those from `present` on were rubbed out. */
  graph?: { present: number; names?: readonly string[] };
}

/** The part of the layout that the canvas shows. */
export interface Camera {
  /** In CSS pixels. */
  cell: number;
  width: number;
  height: number;
  /** The spot at the canvas's top left corner. */
  origin: Spot;
  /** How many cells do not fit, across and down. */
  hidden: Spot;
}

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Fits the layout to a width. The height follows from it, and `pan` says how many cells to skip of a board that does not fit. */
export function fitCamera({ min, max }: BoardReply, width: number, pan: Spot): Camera {
  const span = { x: max.x - min.x + 2 * margin, y: max.y - min.y + 2 * margin };
  const tallest = width < 480 ? width * 2.2 : width * 1.1;
  const fitting = Math.min(width / span.x, tallest / span.y, cellSizes.most);
  const shortSpan = Math.min(span.x, span.y);
  // A broad board is still readable with tiny cells. A thin one would be a sliver, so it needs larger ones.
  const whole = fitting >= (shortSpan * fitting > width / 3 ? cellSizes.least : cellSizes.clear);
  const cell = whole ? fitting : clamp(width / shortSpan, ...cellSizes.windowed);
  const shown = whole ? span : { x: Math.min(span.x, width / cell), y: Math.min(span.y, width / cell) };
  const hidden = { x: span.x - shown.x, y: span.y - shown.y };
  return {
    cell,
    width: Math.round(shown.x * cell),
    height: Math.round(shown.y * cell),
    origin: { x: min.x - margin + clamp(pan.x, 0, hidden.x), y: min.y - margin + clamp(pan.y, 0, hidden.y) },
    hidden,
  };
}

export function isVisible({ origin, width, height, cell }: Camera, { x, y }: Spot, slack = 1): boolean {
  const within = (cells: number, pixels: number): boolean => cells > -slack && cells < pixels / cell + slack;
  return within(x - origin.x, width) && within(y - origin.y, height);
}

/** The pan that brings a spot to the middle. */
export const panTo = ({ min }: BoardReply, { width, height, cell }: Camera, { x, y }: Spot): Spot => ({
  x: x - min.x + margin - width / cell / 2,
  y: y - min.y + margin - height / cell / 2,
});

/** The same view on a narrower canvas. */
export function shrinkCamera(camera: Camera, width: number): Camera {
  if (width === 0 || width >= camera.width) return camera;
  const scale = width / camera.width;
  return { ...camera, cell: camera.cell * scale, width, height: Math.round(camera.height * scale) };
}

/** Adds wood on every side, or takes it away, in cells. */
export const withRim = (layout: Layout, { x, y }: Spot): Layout => ({
  ...layout,
  min: { x: layout.min.x - x, y: layout.min.y - y },
  max: { x: layout.max.x + x, y: layout.max.y + y },
});

/** Makes room for so many lines beyond each seam. The engine's tiling says what they hold. */
export function withCopies(layout: BoardReply, copies: number): Layout {
  const { across, down } = layout.tiling;
  const more = copies - 1;
  const spread = layout.sheets > 1 ? moveSecondSheet(layout, { x: 2 * more, y: 0 }) : layout;
  return { ...withRim(spread, { x: across ? more : 0, y: down ? more : 0 }), copies };
}

/** Moves a second sheet from beside the first to below it, which doubles the size of the cells on a phone. */
export function stackSheets(layout: Layout): Layout {
  const [first, second] = [0, 1].map((sheet) => layout.borders.find((border) => border.sheet === sheet));
  if (!first || !second) return layout;
  return moveSecondSheet(layout, { x: first.from.x - second.from.x, y: layout.max.y - layout.min.y + 1.4 });
}

function moveSecondSheet(layout: Layout, shift: Spot): Layout {
  const { min, max } = layout;
  const move = (spot: Spot): Spot =>
    spot.x > (min.x + max.x) / 2 ? { x: spot.x + shift.x, y: spot.y + shift.y } : spot;
  return {
    ...layout,
    max: move(max),
    points: layout.points.map((point) => ({ ...point, at: move(point.at) })),
    ghosts: layout.ghosts.map((ghost) => ({ ...ghost, at: move(ghost.at) })),
    borders: layout.borders.map((border) => ({ ...border, from: move(border.from), to: move(border.to) })),
    gaps: layout.gaps.map(move),
  };
}

/** The corner and size, in cells, of the box that lies so far beyond the outermost points. */
export function boxRound({ points }: BoardReply, beyond: number): Spot & { width: number; height: number } {
  const [xs, ys] = [points.map(({ at }) => at.x), points.map(({ at }) => at.y)];
  const [x, y] = [Math.min(...xs) - beyond, Math.min(...ys) - beyond];
  return { x, y, width: Math.max(...xs) + beyond - x, height: Math.max(...ys) + beyond - y };
}
