// The car park on paper. A point is a square there, so the lines run between the points and not through them.
import { type SVGTemplateResult, svg } from "lit";
import { stoneAt } from "../../board/stones";
import { type Sketch, spanOf } from "./sketch";

/** Stones are the lane, and their liberties the cars. It covers the same span as the board's sketch. */
export function sketchCarPark({ layout, stones = "", dotted = [] }: Sketch, cell: number): SVGTemplateResult {
  const span = spanOf(layout);
  const squares = layout.points.map(
    ({ at: { x, y } }, point) =>
      svg`<rect class="square" x=${x - 0.5} y=${y - 0.5} width="1" height="1" fill=${stoneAt(stones, point) === "." ? "#fff" : "#777"} />
        ${dotted.includes(point) ? svg`<circle class="car" cx=${x} cy=${y} r="0.21" />` : ""}`,
  );
  return svg`<g transform="scale(${cell}) translate(${-span.x} ${-span.y})" fill="#000" stroke="#000" stroke-width="0.03">${squares}</g>`;
}
