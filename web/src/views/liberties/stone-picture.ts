// The puzzle as stones on wood, flat and in 3D, and what a screen reader says in its place.
import { previewLayer } from "../../board/mark-layers";
import type { Marks } from "../../board/marks";
import { libertyColor, stoneRadius } from "../../board/materials";
import type { Layer } from "../../board/painter";
import { seamLayer } from "../../board/seam-layer";
import { libertyLayer, stoneLayer } from "../../board/stone-layers";
import { stoneAt } from "../../board/stones";
import { gridLayer, neckLetters, woodLayer } from "../../board/surface-layers";
import type { Standing } from "./standing";

const strayColor = "#cf3a17";

/** Marks the pieces that do not count, each with its number. */
export const piecesLayer =
  ({ pieces }: Standing): Layer =>
  (brush) => {
    const numbers = new Map(pieces.slice(1).flatMap(({ stones }, i) => stones.map((point) => [point, i + 2])));
    brush.each(numbers.keys(), (at, point) => {
      brush.disc(at, 0.27 + brush.pixel, "#fff");
      brush.disc(at, 0.27, strayColor);
      if (brush.pixel < 1 / 20) brush.text(at, String(numbers.get(point)), 0.34, "#fff");
    });
  };

/** The neck's letters step aside from stones and liberties. */
export const lettersLayer = ({ wasted }: Standing): Layer => neckLetters((point) => !wasted.includes(point));

/** Frames the pointed point, and more lightly its neighbours, which may be across a seam. */
export const reachLayer: Layer = (brush) => {
  const { layout, pointed } = brush.scene;
  if (pointed === undefined) return;
  const width = Math.max(0.035, brush.pixel);
  brush.each([pointed], (at) => brush.ring(at, stoneRadius, "#fff", 1.6 * width));
  const empty = layout.points[pointed]?.neighbours.filter(
    (point) => stoneAt(brush.scene.position.stones, point) === ".",
  );
  brush.pen.setLineDash([0.1, 0.1]);
  brush.each(empty ?? [], (at) => brush.ring(at, 0.36, "#fff", width));
};

export const stoneLayers = (standing: Standing, editable: boolean): Layer[] => [
  woodLayer,
  gridLayer,
  libertyLayer(standing.liberties),
  stoneLayer,
  seamLayer,
  piecesLayer(standing),
  ...(editable ? [previewLayer("X")] : []),
  lettersLayer(standing),
  reachLayer,
];

export const solidMarks = ({ liberties, pieces }: Standing): Marks => ({
  tints: [
    { points: liberties, color: "rgba(120, 214, 226, 0.6)", shape: "wash" },
    { points: liberties, color: libertyColor, shape: "dot" },
    { points: pieces.slice(1).flatMap(({ stones }) => stones), color: strayColor, shape: "wash" },
  ],
});

export function notesOf({ liberties, pieces, wasted }: Standing, cars: boolean): Map<number, string> {
  const notes = new Map(liberties.map((point) => [point, cars ? "a parked car" : "a liberty"]));
  if (cars) for (const point of wasted) notes.set(point, "wasted");
  for (const [i, { stones }] of pieces.entries()) {
    const words = [cars ? "lane" : "", pieces.length > 1 ? `piece ${i + 1}` : ""].filter(Boolean).join(", ");
    if (words) for (const point of stones) notes.set(point, words);
  }
  return notes;
}
