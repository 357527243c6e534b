// A board as SVG, for figures that hold many boards and for paper.

import { css, nothing, type SVGTemplateResult, svg } from "lit";
import { boxRound } from "../../board/geometry";
import { neckColor, seamColors } from "../../board/materials";
import { groupsWithoutLiberty } from "../../board/stone-layers";
import { stoneAt } from "../../board/stones";
import { neckLetter } from "../../board/surface-layers";
import type { BoardReply, Border, JudgeReply, Spot } from "../../engine/index";

export interface Sketch {
  layout: BoardReply;
  stones?: string | undefined;
  /** Stones that are crossed out, stones that wait for a liberty, and liberties. */
  crossed?: readonly number[];
  waiting?: readonly number[];
  dotted?: readonly number[];
  ringed?: readonly number[];
  /** Points whose cells are darkened. */
  shaded?: readonly number[];
  /** A letter or two to write on a point. */
  written?: ReadonlyMap<number, string>;
  /** Its last row is framed. */
  framed?: boolean;
  /** Drawn without its wood, as one that does not count. */
  unlit?: boolean;
}

/** Paper sets the variables, to draw in black and white. */
export const sketchStyles = css`
  .drawing { display: block; width: 100%; height: auto; overflow: visible; font-family: var(--sans); font-variant-numeric: tabular-nums; fill: var(--ink); }
  .drawing .soft { fill: var(--muted); }
  .drawing .strong { font-weight: 650; }
  .sketch { stroke-linecap: round; stroke-linejoin: round; }
  .sketch .wood { fill: var(--wood, #e8c484); stroke: var(--wood-rim, none); stroke-width: 0.07; }
  .sketch .shade { fill: #000; opacity: 0.24; }
  .sketch .lines { fill: none; stroke: var(--grid, #6b4c22); }
  .sketch .X { fill: #19191b; }
  .sketch .O { fill: #fff; stroke: var(--grid, #6b4c22); stroke-width: 0.04; }
  .sketch .shine { fill: #fff; opacity: var(--shine, 0.16); }
  .sketch .dot { fill: var(--mark, #00788c); stroke: #fff; stroke-width: 0.05; }
  .sketch .frame { fill: none; stroke: var(--mark, #00788c); stroke-width: 0.08; }
  .sketch text { text-anchor: middle; font-weight: 700; fill: #19191b; }
  .sketch .on-X { fill: #fff; }
  .sketch .cross { stroke: var(--mark, #c92f12); stroke-width: 0.12; }
  .sketch .cross.on-X { stroke: var(--light-mark, #ff8a6e); }
  .sketch .halo { fill: var(--wood, #e8c484); }
  .sketch.unlit { opacity: 0.62; }
  .sketch.unlit .wood { fill: var(--unlit); stroke: none; }
`;

export const stonesWithoutLiberty = (position: JudgeReply): number[] =>
  groupsWithoutLiberty(position).flatMap(({ stones }) => stones);

export const libertyPoints = ({ groups }: JudgeReply): number[] => groups.flatMap(({ liberties }) => liberties);

/** The wood's corner and size, in cells. */
export const spanOf = (layout: BoardReply): ReturnType<typeof boxRound> =>
  boxRound(layout, layout.ghosts.length > 0 ? 0.95 : 0.62);

/** Sides that are glued have as many arrowheads as each other, so the colour is not needed. */
function seam({ from, to, gluing, pair }: Border): SVGTemplateResult | typeof nothing {
  if (gluing === "edge" || gluing === "pole") return nothing;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const heads = Array.from(
    { length: pair + 1 },
    (_, i) => `M${Math.round(0.3 * length) - 0.13 + 0.3 * (i - pair / 2)} -0.22l0.26 0.22l-0.26 0.22`,
  );
  return svg`<g transform="translate(${from.x} ${from.y}) rotate(${degrees})" fill="none" stroke="var(--mark, ${seamColors[pair]})"><path d="M0 0H${length}" stroke-width="0.05" stroke-dasharray="0.03 0.14" /><path d=${heads.join("")} stroke-width="0.11" /></g>`;
}

/** Draws a board with the top left of its wood at `left` and `top`, and its lines `cell` apart. */
export function sketch(board: Sketch, left: number, top: number, cell: number): SVGTemplateResult {
  const { layout, stones = "", crossed = [], waiting = [], dotted = [], written = new Map<number, string>() } = board;
  const span = spanOf(layout);
  const at = (point: number): Spot => layout.points[point]?.at ?? span;
  // Between figures on every empty point, the lines would read as minus signs.
  const tabular = written.size > 0 && layout.points.every((_, i) => written.has(i) || stoneAt(stones, i) !== ".");
  const line = (from: Spot, to: Spot): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const grid = [
    ...[...layout.lines, ...layout.spokes].map(([from, to]) => line(at(from), at(to))),
    ...layout.ghosts.map(({ beside, at: beyond }) => {
      const from = at(beside);
      return line(from, { x: from.x + 0.8 * (beyond.x - from.x), y: from.y + 0.8 * (beyond.y - from.y) });
    }),
  ];
  const stone = ({ x, y }: Spot, point: number): SVGTemplateResult | typeof nothing => {
    const kind = stoneAt(stones, point);
    if (kind === ".") return tabular ? nothing : svg`<circle cx=${x} cy=${y} r="0.07" fill="var(--grid, #6b4c22)" />`;
    return svg`<circle class=${kind} cx=${x} cy=${y} r="0.46" /><circle class="shine" cx=${x - 0.14} cy=${y - 0.16} r="0.15" />`;
  };
  const write = (point: number, words: string, size: number): SVGTemplateResult => {
    const [{ x, y }, on] = [at(point), stoneAt(stones, point)];
    return svg`${on === "." && !tabular ? svg`<circle class="halo" cx=${x} cy=${y} r="0.36" />` : nothing}
      <text class="on-${on}" transform="translate(${x} ${y}) scale(0.05)" y=${7.2 * size} font-size=${20 * size}>${words}</text>`;
  };
  return svg`<g class="sketch ${board.unlit ? "unlit" : ""}" transform="translate(${left} ${top}) scale(${cell}) translate(${-span.x} ${-span.y})">
    <rect class="wood" x=${span.x} y=${span.y} width=${span.width} height=${span.height} rx="0.22" />
    ${board.shaded ? svg`<path class="shade" d=${board.shaded.map((point) => `M${at(point).x - 0.5} ${at(point).y - 0.5}h1v1h-1z`).join("")} />` : nothing}
    ${tabular ? nothing : svg`<path class="lines" d=${grid.join("")} stroke-width=${Math.max(0.03, 1 / cell)} />`}
    ${layout.borders.map(seam)}
    ${layout.gaps.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="0.4" fill="var(--unlit, ${neckColor})" stroke="#19191b" stroke-width="0.05" stroke-dasharray="0.1 0.12" />`)}
    ${layout.points.map(({ at }, point) => stone(at, point))}
    ${dotted.map((point) => svg`<circle class="dot" cx=${at(point).x} cy=${at(point).y} r="0.21" />`)}
    ${crossed.map((point) => svg`<path class="cross on-${stoneAt(stones, point)}" d="M${at(point).x - 0.2} ${at(point).y - 0.2}l0.4 0.4m0 -0.4l-0.4 0.4" />`)}
    ${board.ringed?.map((point) => svg`<circle class="cross on-${stoneAt(stones, point)}" fill="none" cx=${at(point).x} cy=${at(point).y} r="0.24" />`)}
    ${waiting.map((point) => write(point, "?", 0.74))}
    ${[...written].map(([point, words]) => write(point, words, words.length > 1 ? 0.42 : 0.6))}
    ${layout.necks.flatMap((pair, i) => pair.map((point) => write(point, neckLetter(i), 0.66)))}
    ${board.framed ? svg`<rect class="frame" x="-0.55" y=${layout.height - 1.53} width=${layout.width + 0.1} height="1.08" rx="0.3" />` : nothing}
  </g>`;
}

const pointWords = { ".": "empty", X: "black", O: "white" };

/** A small board's stones, row by row, for a screen reader. */
export function spoken({ layout, stones = "", waiting = [] }: Sketch): string {
  if (!/[XO]/.test(stones)) return "empty";
  const words = layout.points.map(({ x }, point) => {
    const pause = point === 0 ? "" : x === 0 ? "; " : ", ";
    return `${pause}${waiting.includes(point) ? "waiting " : ""}${pointWords[stoneAt(stones, point)]}`;
  });
  return words.join("");
}
