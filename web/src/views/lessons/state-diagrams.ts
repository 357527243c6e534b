// The states of the 1×n board, as stones joined by arrows.
import { type SVGTemplateResult, svg } from "lit";
import type { LineRecurrenceReply, Spot } from "../../engine/index";
import type { QuickEngine } from "../../engine/methods";
import { plural } from "../../ui/format";
import { disk, type Working } from "./course/lesson";
import { letters, stateNames } from "./course/line";
import type { Verdict } from "./course/task";
import { type Drawing, label, usualWidth } from "./drawing";
import { type Sketch, sketch, spanOf, spoken, stonesWithoutLiberty } from "./sketch";

interface Node extends Spot {
  /** The last points that it stands for. */
  ends: Sketch[];
  name: string;
  /** The direction of its arrow to itself, in degrees clockwise from the right. */
  loop: number;
  nameAbove: boolean;
}

interface Arrow {
  from: Node;
  to: Node;
  ways?: number;
  look?: "faint" | "bold" | undefined;
}

const radius = 50;

/** The five states, each as a board of one point. */
async function lastPoints(engine: QuickEngine): Promise<Sketch[]> {
  const [layout, { states }] = await Promise.all([engine.board(disk(1)), engine.piles({ width: 1, height: 1 })]);
  return states.map(({ stones, waiting }) => ({ layout, stones, waiting }));
}

/** For each merged state, the last points that it stands for. */
export async function mergedEnds(engine: QuickEngine, { merged }: LineRecurrenceReply): Promise<Sketch[][]> {
  const ends = await lastPoints(engine);
  return stateNames.map((_, state) => ends.filter((_, i) => merged[i] === state));
}

/** A state's last points side by side, centred on a spot. */
export const drawEnds = (ends: Sketch[], { x, y }: Spot, cell: number): SVGTemplateResult[] =>
  ends.map((end, i) => {
    const side = cell * spanOf(end.layout).width;
    return sketch(end, x + side * (i - ends.length / 2), y - side / 2, cell);
  });

const away = ({ x, y }: Spot, angle: number, distance: number): Spot => ({
  x: x + distance * Math.cos(angle),
  y: y + distance * Math.sin(angle),
});

const xy = ({ x, y }: Spot): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** An arrow bows aside if another comes back the same way. */
function drawArrow({ from, to, ways, look }: Arrow, bowed: boolean): SVGTemplateResult {
  const loops = from === to;
  const along = loops ? (from.loop * Math.PI) / 180 : Math.atan2(to.y - from.y, to.x - from.x);
  const bow = loops ? 0.5 : bowed ? 0.33 : 0;
  const [leaves, arrives] = [along - bow, (loops ? along : along + Math.PI) + bow];
  const pull = radius + (loops ? 72 : 30);
  const [tip, neck] = [away(to, arrives, radius + 3), away(to, arrives, radius + 18)];
  const barbs = [1, -1].map((side) => xy(away(neck, arrives + (side * Math.PI) / 2, 8)));
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const beside = loops ? away(from, along, radius + 64) : away(halfway, along - Math.PI / 2, bowed ? 46 : 22);
  return svg`<g class="arrow ${look}" opacity=${look === "faint" ? 0.18 : 1}><path d="M${xy(away(from, leaves, radius + 3))}C${xy(away(from, leaves, pull))} ${xy(away(to, arrives, pull))} ${xy(neck)}" fill="none" stroke="var(--accent)" stroke-width=${look === "bold" ? 6 : 3} />
    <path d="M${xy(tip)}L${barbs.join("L")}z" fill="var(--accent)" />${ways ? label(beside.x, beside.y + 10, String(ways), "strong", "middle", 30) : ""}</g>`;
}

function diagram(nodes: Node[], arrows: Arrow[]): Drawing {
  const circles = nodes.map(
    (
      node,
    ) => svg`<circle cx=${node.x} cy=${node.y} r=${radius} fill="var(--sunken)" stroke="var(--outline)" stroke-width="2" />
      ${drawEnds(node.ends, node, node.ends.length > 1 ? 35 : 56)}
      ${label(node.x, node.y + (node.nameAbove ? -radius - 14 : radius + 32), node.name, "", "middle", 28)}`,
  );
  const comesBack = ({ from, to }: Arrow): boolean => arrows.some((other) => other.from === to && other.to === from);
  const told = nodes.map((node) => {
    const onward = arrows
      .filter(({ from }) => from === node)
      .map(
        ({ to, ways, look }) =>
          `to ${to.name}${ways ? ` in ${plural(ways, "way")}` : ""}${look === "bold" ? " (bold)" : ""}`,
      );
    return `${node.name}${onward.length > 0 ? ` leads ${onward.join(", ")}` : ""}.`;
  });
  return {
    width: usualWidth,
    height: 410,
    art: [arrows.map((arrow) => drawArrow(arrow, comesBack(arrow))), circles],
    description: `${nodes.length} states. ${told.join(" ")}`,
  };
}

/** Swapping the colours mirrors it. Each safe stone stands over the waiting one that it leads to, so no arrows cross. */
export async function drawFiveStates(
  engine: QuickEngine,
  { asked }: Pick<Working, "asked">,
  look?: (from: number, to: number) => Arrow["look"],
): Promise<Drawing> {
  const [ends, { moves }] = await Promise.all([lastPoints(engine), engine.piles({ width: 1, height: 1 })]);
  const nodes = ends.map((end): Node => {
    const shared = { ends: [end], name: spoken(end) };
    if (end.stones === ".") return { ...shared, x: 300, y: 205, loop: -90, nameAbove: false };
    const safe = end.waiting?.length === 0;
    const left = (end.stones === "X") === safe;
    const name = safe ? `safe ${shared.name}` : shared.name;
    return { ...shared, name, x: left ? 102 : 498, y: safe ? 90 : 320, loop: left ? 180 : 0, nameAbove: safe };
  });
  const arrows = moves.flatMap(([a, b]) => {
    const [from, to] = [nodes[a], nodes[b]];
    return from && to && !asked ? [{ from, to, look: look?.(a, b) }] : [];
  });
  return diagram(nodes, arrows);
}

/** The five states, in which the arrows that make up the first wrong cell of a pupil's matrix are bold. */
export async function drawWaysOfCell(engine: QuickEngine, verdict: Verdict | undefined): Promise<Drawing> {
  const cell = verdict?.reason === "wrong-number" ? verdict.faults[0] : undefined;
  if (cell === undefined) return drawFiveStates(engine, {});
  const { merged, matrix } = await engine.lineRecurrence();
  const [start, row] = [merged.indexOf(cell % matrix.length), Math.floor(cell / matrix.length)];
  return drawFiveStates(engine, {}, (from, to) => (from === start && merged[to] === row ? "bold" : "faint"));
}

const mergedPlaces = [
  { x: 126, y: 205, loop: 180, nameAbove: false },
  { x: 470, y: 90, loop: 0, nameAbove: true },
  { x: 470, y: 320, loop: 0, nameAbove: false },
];

/** With a length, each state has its pile's size. */
export async function drawMergedStates(engine: QuickEngine, { length }: Working): Promise<Drawing> {
  const working = await engine.lineRecurrence();
  const ends = await mergedEnds(engine, working);
  const pile = (state: number): string => (length ? `: ${letters[state]} = ${working.piles[length - 1]?.[state]}` : "");
  const nodes = mergedPlaces.map((place, i) => ({ ...place, ends: ends[i] ?? [], name: stateNames[i] + pile(i) }));
  const arrows = nodes.flatMap((to, row) =>
    nodes.map((from, column) => ({ from, to, ways: working.matrix[row]?.[column] ?? 0 })).filter(({ ways }) => ways),
  );
  const { art, description, ...size } = diagram(nodes, arrows);
  const title = length ? `Lines of ${length} points` : "";
  return {
    ...size,
    art: [label(0, 26, title, "soft", "start", 28), art],
    description: title ? `${title}. ${description}` : description,
  };
}

/** One line as it grows, and what becomes of it. */
export async function drawGrowing(engine: QuickEngine): Promise<Drawing> {
  const [whole, cell, pitch] = [".XOOX", 56, 88];
  const stages = [2, 3, 4, 5].map(async (length) => {
    const [board, stones] = [disk(length, 1), whole.slice(0, length)];
    const [layout, now, later] = await Promise.all([
      engine.board(board),
      engine.judge({ ...board, stones }),
      engine.judge({ ...disk(length + 1, 1), stones: `${stones}.` }),
    ]);
    const waiting = later.legal ? stonesWithoutLiberty(now) : [];
    const fate = now.legal ? "safe" : later.legal ? "waiting" : "white is shut in";
    return { layout, stones, waiting, fate };
  });
  const boards = await Promise.all(stages);
  return {
    width: usualWidth,
    height: pitch * boards.length - 18,
    art: boards.map((board, i) => [
      sketch(board, 0, pitch * i, cell),
      label(cell * spanOf(board.layout).width + 18, pitch * i + 44, board.fate, "", "start", 28),
    ]),
    description: `A line grows. ${boards.map((board) => `${spoken(board)}: ${board.fate}.`).join(" ")}`,
  };
}
