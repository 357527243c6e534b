// The layers that show loops, territory and the last move, from the same marks as the 3D board.
import type { Hop, Side, Spot } from "../engine/index";
import type { Marks } from "./marks";
import { stoneSprite } from "./materials";
import { Brush, type Layer } from "./painter";
import { copiesOf } from "./sliding";
import { stoneLayer } from "./stone-layers";
import { type Stone, stoneAt } from "./stones";

/** Goes under the stones. */
export const tintLayer =
  ({ tints = [] }: Marks): Layer =>
  (brush) => {
    const { pen, pixel } = brush;
    for (const { points, color, shape = "wash" } of tints) {
      pen.fillStyle = color;
      if (shape === "wash") {
        // One path, so that no hairline shows between cells.
        const wanted = new Set<number | undefined>(points);
        brush.within(brush.frames, 0.5, () => {
          pen.beginPath();
          for (const { at, point } of brush.places) if (wanted.has(point)) pen.rect(at.x - 0.5, at.y - 0.5, 1, 1);
          pen.fill();
        });
      } else if (shape === "square") brush.each(points, ({ x, y }) => pen.fillRect(x - 0.14, y - 0.14, 0.28, 0.28));
      else if (shape === "dot") brush.each(points, (at) => brush.disc(at, 0.1, color));
      else brush.each(points, (at) => brush.ring(at, 0.13, color, Math.max(0.04, pixel)));
    }
  };

/** Goes over the stones. It dims the rest of the board, and outlines each run of ringed stones as one. */
export const haloLayer =
  ({ halos = [] }: Marks): Layer =>
  (brush) => {
    const { pen, scene } = brush;
    const { origin, width, height, cell } = scene.camera;
    pen.fillStyle = "rgb(232 196 134 / 0.22)";
    pen.fillRect(origin.x, origin.y, width / cell, height / cell);
    const ringed = new Set(halos.flatMap(({ points }) => points));
    for (const { points, color } of halos) brush.each(points, (at) => brush.disc(at, 0.76, color));
    const stones = [...scene.position.stones].map((stone, point) => (ringed.has(point) ? stone : ".")).join("");
    stoneLayer(new Brush(pen, { ...scene, position: { ...scene.position, stones } }));
  };

const offsets: Record<Side, Spot> = {
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** Each end of a link is drawn from wherever its point shows, so a loop meets itself across any seam. */
function traceLoop(brush: Brush, hops: readonly Hop[]): void {
  const { pen } = brush;
  const arms = new Map<number | undefined, Spot[]>();
  const line = (from: Spot, to: Spot): void => {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  };
  const arm = (point: number, side: Side | undefined, length: number): void => {
    if (side)
      arms.set(point, [...(arms.get(point) ?? []), { x: offsets[side].x * length, y: offsets[side].y * length }]);
  };
  pen.beginPath();
  for (const { from, to, via, leaves, arrives } of hops) {
    if (via === "spoke") line(brush.spot(from), brush.spot(to));
    else {
      // A link through the neck is drawn as far as the gap.
      const length = via === "neck" ? 0.8 : 0.5;
      arm(from, leaves, length);
      arm(to, arrives, length);
    }
  }
  for (const { point, at, mirrorX, mirrorY } of brush.places) {
    for (const { x, y } of arms.get(point) ?? [])
      line(at, { x: at.x + (mirrorX ? -x : x), y: at.y + (mirrorY ? -y : y) });
  }
}

/** Goes over the stones. */
export const loopLayer =
  ({ loops = [] }: Marks): Layer =>
  (brush) => {
    const { pen, pixel } = brush;
    const width = Math.max(0.11, 2 * pixel);
    const draw = (outline: string): void => {
      for (const { hops, color = "#ffb224" } of loops) {
        traceLoop(brush, hops);
        brush.stroke(outline, width + 2 * pixel);
        brush.stroke(color, width);
      }
    };
    pen.lineCap = "round";
    // First faintly, as far as the ghosts.
    pen.globalAlpha = 0.5;
    brush.within(brush.frames, copiesOf(brush.scene.layout) + 0.1, () => draw("transparent"));
    pen.globalAlpha = 1;
    brush.within(brush.frames, 0.5, () => draw("rgb(30 20 8 / 0.75)"));
  };

export const lastMoveLayer =
  ({ lastMove }: Marks): Layer =>
  (brush) => {
    if (lastMove === undefined) return;
    const color = stoneAt(brush.scene.position.stones, lastMove) === "X" ? "#fff" : "#1b1b1d";
    brush.each([lastMove], (at) => brush.ring(at, 0.22, color, Math.max(0.055, 1.2 * brush.pixel)));
  };

/** Shows faintly the stone that a click on the pointed point would place. */
export const previewLayer =
  (stone: Exclude<Stone, ".">): Layer =>
  (brush) => {
    const { pointed, position, camera, density } = brush.scene;
    if (pointed === undefined || stoneAt(position.stones, pointed) !== ".") return;
    const sprite = stoneSprite(stone, camera.cell * density);
    const size = sprite.width / (camera.cell * density);
    brush.pen.globalAlpha = stone === "X" ? 0.5 : 0.7;
    brush.each([pointed], ({ x, y }) => brush.pen.drawImage(sprite, x - size / 2, y - size / 2, size, size));
  };
