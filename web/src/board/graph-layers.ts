// The layers that show a graph, in place of a grid.
import { clamp, isVisible } from "./geometry";
import { ink } from "./materials";
import type { Layer } from "./painter";
import { stoneAt } from "./stones";
import { gridInk } from "./surface-layers";

/** In characters. */
const longestName = 12;
/** In pixels: with smaller cells, only the pointed point is named. */
const leastNamedCell = 15;

/** The links, a dot on each point to tell it from a mere crossing, and a pale patch where one was rubbed out. */
export const linkLayer: Layer = (brush) => {
  const { pen, pixel } = brush;
  const { layout, camera } = brush.scene;
  const links = layout.lines.map(([p, q]) => [brush.spot(p), brush.spot(q)] as const);
  // A lattice's links are short, so one that starts well off the canvas never crosses it.
  const shown = layout.graph?.names ? links : links.filter(([from]) => isVisible(camera, from, 2));
  brush.lines(shown, gridInk, Math.max(0.042, pixel));
  brush.each(layout.points.keys(), (at, point) => {
    if (point < (layout.graph?.present ?? 0)) return brush.disc(at, Math.max(0.085, 1.5 * pixel), gridInk);
    brush.disc(at, 0.4, "rgb(252 244 226 / 0.55)");
    pen.setLineDash([0.08, 0.13]);
    brush.ring(at, 0.4, "rgb(107 76 34 / 0.55)", Math.max(0.02, pixel));
    pen.setLineDash([]);
  });
};

export const nameLayer: Layer = (brush) => {
  const { layout, position, camera, pointed } = brush.scene;
  const names = layout.graph?.names;
  if (!names) return;
  const size = clamp(0.4 * camera.cell, 10, 15) * brush.pixel;
  const named = camera.cell >= leastNamedCell ? names.keys() : pointed === undefined ? [] : [pointed];
  brush.each(named, ({ x, y }, point) => {
    const letters = [...(names[point] ?? "")];
    const name = letters.length > longestName ? `${letters.slice(0, longestName - 1).join("")}…` : letters.join("");
    const below = stoneAt(position.stones, point) === "." ? 0.16 : 0.52;
    brush.text({ x, y: y + below + 0.55 * size }, name, size, ink, 600, "#ebc887");
  });
};
