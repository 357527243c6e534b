import type { ChartData, Datum, Series } from "../../chart/data";
import type { Tiling } from "../../state/tiling";
import { formatShare } from "../../ui/format";
import { provenanceText } from "../../ui/provenance";
import { type GraphShare, lossOf, lossWords, shareWords, sourceOf } from "../graph/share";
import { tilingNames, tilings } from "./tilings";

/** A square patch of a lattice. */
export interface Patch {
  tiling: Tiling;
  side: number;
  torus: boolean;
}

export type PatchDatum = Datum & Patch;

const lineName = (tiling: Tiling, torus: boolean): string => `${tilings[tiling].title}${torus ? ", no rim" : ""}`;

function datum({ tiling, side, torus }: Patch, value: GraphShare): PatchDatum[] {
  const lost = lossOf(value);
  if (!lost) return [];
  const name = `${lineName(tiling, torus)} ${side}×${side}`;
  const neighbours = (2 * value.edges) / value.points;
  const source = provenanceText(sourceOf(value));
  return [
    {
      tiling,
      side,
      torus,
      x: side,
      y: lost.loss,
      ...(lost.interval && { interval: lost.interval }),
      tip: [name, `${lossWords(lost)} lost per point`, `${Number(neighbours.toFixed(2))} neighbours a point`, source],
      cells: [name, String(value.points), neighbours.toFixed(2), lossWords(lost, 6), shareWords(value), source],
      exact: { "Mean neighbours": neighbours, "Lost per point": lost.loss, "Legal share": value.share },
    },
  ];
}

/** The share lost per point against the side, with a line for each lattice and a dashed one for its torus. */
export function lossChart(found: [Patch, GraphShare][], chosen: Partial<Patch>): ChartData<PatchDatum> {
  const data = found.flatMap(([patch, value]) => datum(patch, value));
  const series = [false, true].flatMap((torus) =>
    tilingNames.map(
      (tiling): Series<PatchDatum> => ({
        ...tilings[tiling],
        name: lineName(tiling, torus),
        style: torus ? "dashed" : "line",
        data: data.filter((each) => each.tiling === tiling && each.torus === torus),
      }),
    ),
  );
  return {
    title: "The share lost per point on four lattices, by size",
    x: { label: "Points along a side", whole: true, include: [2, 14] },
    y: { label: "Share lost per point", log: true, include: [0.0001, 0.2], format: (loss) => formatShare(loss, 1) },
    series,
    selected: data.find(({ tiling, side, torus }) => tiling === chosen.tiling && side === chosen.side && !torus),
    columns: [
      { title: "Lattice" },
      ...["Points", "Mean neighbours", "Lost per point", "Legal share"].map((title) => ({ title, numeric: true })),
      { title: "Source" },
    ],
  };
}
