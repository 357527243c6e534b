// The layers that show the empty board.
import type { Spot } from "../engine/index";
import type { Layout } from "./geometry";
import { fillWood, ink, neckColor } from "./materials";
import type { Brush, Layer } from "./painter";
import { copiesOf, linesShown } from "./sliding";
import { stoneAt } from "./stones";

export const gridInk = "#6b4c22";
const ghostInk = "rgb(107 76 34 / 0.25)";

/** The grain is the slowest thing to draw, so each canvas keeps its own. */
const slabs = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>();

function slabFor(canvas: HTMLCanvasElement, density: number): HTMLCanvasElement {
  const known = slabs.get(canvas);
  if (known?.width === canvas.width && known.height === canvas.height) return known;
  const slab = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
  const pen = slab.getContext("2d");
  pen?.scale(density, density);
  if (pen) fillWood(pen, slab.width / density + 1, slab.height / density + 1);
  slabs.set(canvas, slab);
  return slab;
}

/** The wood, paler outside the frames, where it holds only copies. */
export const woodLayer: Layer = (brush) => {
  const { pen, pixel } = brush;
  const { camera, layout, density } = brush.scene;
  if (pen.canvas.width === 0 || pen.canvas.height === 0) return;
  pen.save();
  pen.resetTransform();
  pen.drawImage(slabFor(pen.canvas, density), 0, 0);
  pen.restore();
  if (layout.ghosts.length === 0) return;
  pen.beginPath();
  pen.rect(camera.origin.x, camera.origin.y, (camera.width + 1) * pixel, (camera.height + 1) * pixel);
  brush.traceFrames(brush.frames, 0.5);
  pen.fillStyle = "rgb(252 244 226 / 0.48)";
  pen.fill("evenodd");
};

/** The columns and rows within `spread` cells of the frames, each running `reach` cells past a side that has a seam. */
function gridLines({ frames, shift, scene }: Brush, reach: number, spread = 0.5): [Spot, Spot][] {
  const { width, height, tiling } = scene.layout;
  const shown = (length: number, offset: number, glued: boolean): number[] =>
    linesShown(length, offset, glued ? spread : 0).map((line) => line + offset);
  const [across, down] = [tiling.across ? reach : 0, tiling.down ? reach : 0];
  return frames.flatMap(({ min, max }) => [
    ...shown(width, shift.x, tiling.across).map((x): [Spot, Spot] => [
      { x: min.x + x, y: min.y - down },
      { x: min.x + x, y: max.y + down },
    ]),
    ...shown(height, shift.y, tiling.down).map((y): [Spot, Spot] => [
      { x: min.x - across, y: min.y + y },
      { x: max.x + across, y: min.y + y },
    ]),
  ]);
}

/** The hard edges, each running `reach` cells past the seams at its ends. */
const hardEdges = ({ borders }: Layout, reach: number): [Spot, Spot][] =>
  borders
    .filter(({ gluing }) => gluing === "edge")
    .map(({ from, to }) => [
      { x: from.x - reach, y: from.y },
      { x: to.x + reach, y: to.y },
    ]);

/** A ghost beside a pole has a spoke too, or its row would look like a hard edge. */
function ghostSpokes(brush: Brush): [Spot, Spot][] {
  return brush.scene.layout.spokes.flatMap(([point, pole]) =>
    brush.places
      .filter((place) => place.point === point && place.beyond > 0.5)
      .map(({ at }): [Spot, Spot] => [at, brush.spot(pole)]),
  );
}

/** Grid lines, spokes, hard edges, poles and gaps. */
export const gridLayer: Layer = (brush) => {
  const { layout } = brush.scene;
  const [thin, thick] = [Math.max(0.02, brush.pixel * 0.8), Math.max(0.065, 2 * brush.pixel)];
  const spokes = layout.spokes.map(([point, pole]) => [brush.spot(point), brush.spot(pole)] as const);
  const copies = layout.ghosts.length > 0 ? copiesOf(layout) : 0;
  if (copies === 1) brush.lines(gridLines(brush, 1), ghostInk, thin);
  if (copies > 1) {
    const reach = copies + 0.3;
    brush.lines([...gridLines(brush, reach, reach), ...ghostSpokes(brush)], ghostInk, thin);
    brush.lines(hardEdges(layout, reach), ghostInk, thick);
  }
  brush.lines([...gridLines(brush, 0.5), ...spokes], gridInk, thin);
  brush.lines(hardEdges(layout, layout.ghosts.length > 0 ? 0.47 : 0), ink, thick);

  for (const { at, pole } of layout.points) {
    if (pole || layout.points.length === 1) brush.disc(at, 0.12, ink);
  }
  for (const place of brush.places) {
    if (place.point !== undefined) continue;
    brush.at(place, (gap) => {
      brush.disc(gap, 0.4, neckColor);
      brush.pen.setLineDash([0.1, 0.11]);
      brush.ring(gap, 0.4, ink, 1.5 * thin);
      brush.pen.setLineDash([]);
    });
  }
};

export const starLayer: Layer = (brush) =>
  brush.each(brush.scene.layout.stars, (at) => brush.disc(at, Math.max(0.085, 2 * brush.pixel), gridInk));

export const neckLetter = (pair: number): string => String.fromCharCode(65 + pair);

/** Gives both points of each linked pair the same letter, drawn off centre where the point is `taken`. */
export const neckLetters =
  (taken: (point: number) => boolean): Layer =>
  (brush) => {
    const radius = Math.max(0.24, 6 * brush.pixel);
    for (const [i, pair] of brush.scene.layout.necks.entries()) {
      brush.each(pair, ({ x, y }, point) => {
        const aside = taken(point) ? 0.3 : 0;
        const at = { x: x + aside, y: y - aside };
        brush.disc(at, radius + brush.pixel, "#fbf1dc");
        brush.disc(at, radius, "#7a4a0c");
        brush.text(at, neckLetter(i), 1.45 * radius, "#fff");
      });
    }
  };

export const neckLayer: Layer = (brush) =>
  neckLetters((point) => stoneAt(brush.scene.position.stones, point) !== ".")(brush);
