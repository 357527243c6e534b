// What the Lattices view's board shows, as the engine built it.
import type { Layout } from "../../board/geometry";
import { graphLayout, latticeLayout } from "../../board/graph-layout";
import { stoneAt } from "../../board/stones";
import type { JudgeReply, LatticeRequest } from "../../engine/index";
import type { QuickEngine } from "../../engine/methods";
import { formatSize, plural } from "../../ui/format";

export interface Drawing {
  /** Such as "the 9×9 king lattice", for use inside a sentence. */
  name: string;
  layout: Layout;
  /** The text of the graph that is drawn, and of that graph with nothing rubbed out. */
  graph: string;
  whole: string;
  /** For each point of the layout, its number in the whole graph. Stones are kept by that, so rubbing moves none. */
  numbers: number[];
  /** What a screen reader says of each point's neighbours. */
  notes: Map<number, string>;
  /** How many graphs the reader's text holds. */
  graphs: number;
}

/** A screen reader names at most this many neighbours of a point. */
const mostNamed = 8;

export async function drawLattice(engine: QuickEngine, request: LatticeRequest): Promise<Drawing> {
  const patch = await engine.lattice(request);
  const { graph, points, removed, width } = patch;
  const whole = removed.length > 0 ? (await engine.lattice({ ...request, without: [] })).graph : graph;
  const less = removed.length > 0 ? ` with ${plural(removed.length, "point")} rubbed out` : "";
  const notes = [
    ...points.map(({ neighbours }) => plural(neighbours.length, "neighbour")),
    ...removed.map(() => "rubbed out"),
  ];
  return {
    name: `the ${formatSize(patch)} ${patch.lattice} lattice${less}`,
    layout: latticeLayout(patch),
    graph,
    whole,
    numbers: [...points, ...removed].map(({ x, y }) => y * width + x),
    notes: new Map(notes.entries()),
    graphs: 1,
  };
}

export async function drawOwn(engine: QuickEngine, text: string, nth: number, signal: AbortSignal): Promise<Drawing> {
  const { points, graph, graphs } = await engine.drawGraph({ graph: text, index: nth - 1 }, { signal });
  const notes = points.map(({ neighbours }) =>
    neighbours.length === 0 || neighbours.length > mostNamed
      ? plural(neighbours.length, "neighbour")
      : `next to ${neighbours.map((point) => points[point]?.name).join(", ")}`,
  );
  return {
    name: `a graph of ${plural(points.length, "point")}`,
    layout: graphLayout(points),
    graph,
    whole: graph,
    numbers: [...points.keys()],
    notes: new Map(notes.entries()),
    graphs,
  };
}

export interface Arrangement {
  drawing: Drawing;
  /** One for each point of the whole graph. */
  stones: string;
  position: JudgeReply;
}

export const stonesFit = ({ numbers }: Drawing, stones: string): boolean => stones.length === numbers.length;

/** Judges the stones that were set by hand or, if they are not for this graph, the seed's. */
export async function arrange(
  engine: QuickEngine,
  drawing: Drawing,
  placed: string,
  seed: number,
): Promise<Arrangement> {
  const { graph, whole, numbers, layout } = drawing;
  const stones = stonesFit(drawing, placed) ? placed : (await engine.judgeGraph({ graph: whole, seed })).stones;
  const present = numbers.slice(0, layout.graph?.present).map((number) => stoneAt(stones, number));
  return { drawing, stones, position: await engine.judgeGraph({ graph, stones: present.join("") }) };
}
