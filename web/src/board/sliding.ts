// Which point is drawn where, once the flat board has slid across its seams. It follows the engine's tiling.
// A frame is the box that a sheet fills before it slides. A ghost is a faint copy of a point, just outside the frame.
import type { BoardReply, Spot, Tile } from "../engine/index";
import type { Layout } from "./geometry";

export const unshifted: Spot = { x: 0, y: 0 };

/** One place where a point, or a gap, is drawn. */
export interface Place extends Tile {
  point: number | undefined;
  at: Spot;
  /** How far outside its sheet's frame it lies, in cells: 0 inside, 1 for the nearest ghosts. */
  beyond: number;
}

export interface Box {
  min: Spot;
  max: Spot;
}

/** How many lines show beyond each seam. */
export const copiesOf = ({ copies = 1 }: Layout): number => copies;

/** Past this many cells outside the frame, nothing is drawn. With no ghosts, a point shows until it is over the seam. */
export const fadeDistance = (layout: Layout): number => Math.max(copiesOf(layout) + 0.4, 0.7);

const modulo = (value: number, period: number): number => ((value % period) + period) % period;

/** The smallest shift that gives the same picture. It is 0 along an axis that has no seam. */
export function smallestShift({ tiling, width, height }: BoardReply, { x, y }: Spot): Spot {
  const nearest = (value: number, period: number): number => value - period * Math.round(value / period) || 0;
  return {
    x: tiling.across ? nearest(x, width * (tiling.tiles[0]?.length ?? 1)) : 0,
    y: tiling.down ? nearest(y, height * tiling.tiles.length) : 0,
  };
}

export function tileAt({ tiling: { tiles } }: BoardReply, across: number, down: number): Tile {
  const row = tiles[modulo(down, tiles.length)] ?? [];
  return row[modulo(across, row.length)] ?? { mirrorX: false, mirrorY: false };
}

const indexes = new WeakMap<BoardReply, number[][]>();

export function pointsByCell(layout: BoardReply): number[][] {
  let rows = indexes.get(layout);
  if (rows) return rows;
  rows = [];
  for (const [point, { x, y, pole }] of layout.points.entries()) {
    if (pole) continue;
    rows[y] ??= [];
    rows[y][x] = point;
  }
  indexes.set(layout, rows);
  return rows;
}

/** What a cell of a sheet's tiling holds. The sheet itself has the cells from [0,0]. */
export function cellAt(layout: BoardReply, sheet: number, x: number, y: number): Tile & Pick<Place, "point"> {
  const { width, height } = layout;
  const { mirrorX, mirrorY } = tileAt(layout, Math.floor(x / width), Math.floor(y / height));
  const [column, row] = [modulo(mirrorX ? -1 - x : x, width), modulo(mirrorY ? -1 - y : y, height)];
  return { mirrorX, mirrorY, point: pointsByCell(layout)[row]?.[sheet * width + column] };
}

/** The box round each sheet's outermost points when it is not shifted. */
export function framesOf(layout: BoardReply): Box[] {
  return Array.from({ length: layout.sheets }, (_, sheet) => {
    const min = layout.points[cellAt(layout, sheet, 0, 0).point ?? 0]?.at ?? unshifted;
    return { min, max: { x: min.x + layout.width - 1, y: min.y + layout.height - 1 } };
  });
}

/** The columns or rows of the tiling that lie in a frame of the given length, or within `reach` of it. */
export function linesShown(length: number, shift: number, reach: number): number[] {
  const first = Math.ceil(-reach - shift);
  return Array.from({ length: Math.floor(length - 1 + reach - shift) - first + 1 }, (_, i) => first + i);
}

const outside = (value: number, least: number, most: number): number => Math.max(0, least - value, value - most);

const latest = new WeakMap<BoardReply, { shift: Spot; places: Place[] }>();

/** Everything that shows at a shift, which need not be whole. Poles stay where they are. */
export function placesOf(layout: Layout, shift: Spot): Place[] {
  const known = latest.get(layout);
  if (known?.shift.x === shift.x && known.shift.y === shift.y) return known.places;
  const places = layout.graph ? [] : gridPlaces(layout, shift);
  for (const [point, { at, pole }] of layout.points.entries()) {
    if (pole || layout.graph) places.push({ point, at, beyond: 0, mirrorX: false, mirrorY: false });
  }
  latest.set(layout, { shift, places });
  return places;
}

function gridPlaces(layout: Layout, shift: Spot): Place[] {
  const reach = fadeDistance(layout);
  const columns = linesShown(layout.width, shift.x, layout.tiling.across ? reach : 0);
  // A single line is only the points' neighbours. Several are for reading a fight by, which needs the corners too.
  const cornered = copiesOf(layout) > 1;
  const places: Place[] = [];
  for (const [sheet, { min, max }] of framesOf(layout).entries()) {
    for (const y of linesShown(layout.height, shift.y, layout.tiling.down ? reach : 0)) {
      for (const x of columns) {
        const at = { x: min.x + x + shift.x, y: min.y + y + shift.y };
        const [across, down] = [outside(at.x, min.x, max.x), outside(at.y, min.y, max.y)];
        const beyond = cornered ? Math.max(across, down) : across + down;
        if (beyond < reach) places.push({ ...cellAt(layout, sheet, x, y), at, beyond });
      }
    }
  }
  return places;
}

/** In cells, how far from a point of a graph a click still means it. */
const graphReach = 0.8;

/** The point drawn at a spot, or shown there as a ghost. */
export function pointAt(layout: Layout, shift: Spot, spot: Spot): number | undefined {
  const places = placesOf(layout, shift);
  if (!layout.graph)
    return places.find(({ at }) => Math.abs(at.x - spot.x) <= 0.5 && Math.abs(at.y - spot.y) <= 0.5)?.point;
  const distance = ({ at }: Place): number => Math.hypot(at.x - spot.x, at.y - spot.y);
  return places.filter((place) => distance(place) <= graphReach).sort((a, b) => distance(a) - distance(b))[0]?.point;
}
