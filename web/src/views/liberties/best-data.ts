import type { Axis, ChartData, Datum, Series } from "../../chart/data";
import type { BoardRequest, LibertiesBound, LibertiesBoundsReply } from "../../engine/index";
import { improvable } from "../../jobs/improvable";
import { boardKey, want } from "../../jobs/want";
import type { State } from "../../state/params";
import { formatInteger, formatSize } from "../../ui/format";
import { basisText } from "../../ui/liberties-basis";
import { surfaceLook } from "../../ui/surface-look";
import { surfaceSeries } from "../surface-series";
import type { ViewInput } from "../view";
import type { Best } from "./best";
import { bestTitle, goTerms } from "./words";

export const longestSide = 19;

export interface ChartBoard extends LibertiesBound {
  board: BoardRequest;
  /** The group that needs no search. */
  start: Best;
}

export function chartBoards({ boards, groups = [] }: LibertiesBoundsReply): ChartBoard[] {
  return boards.flatMap((bound, i) => {
    const group = groups[i];
    if (!group) return [];
    const { surface, width, height } = group;
    return [{ ...bound, board: { surface, width, height }, start: { ...group, seconds: 0 } }];
  });
}

export interface BestDatum extends Datum {
  board: BoardRequest;
}

interface Measure {
  axis: Axis;
  of(liberties: number, board: ChartBoard): number;
}

const measures: Record<State["plot"], Measure> = {
  // Counted downwards, so that higher is better on every plot.
  gap: {
    axis: {
      label: "Liberties short of the bound",
      whole: true,
      include: [-4, 0],
      format: (gap) => String(Math.abs(gap)),
      rules: [{ value: 0, label: "Upper bound" }],
    },
    of: (liberties, { upperBound }) => liberties - upperBound,
  },
  share: {
    axis: { label: "Liberties per point", format: (share) => share.toFixed(2) },
    of: (liberties, { points }) => liberties / points,
  },
  liberties: { axis: { label: "Most liberties", whole: true, include: [0] }, of: (liberties) => liberties },
};

const columns = [
  { title: "Board" },
  ...["Points", "Liberties", "Per point", "Bound", "Gap"].map((title) => ({ title, numeric: true })),
  { title: "Source" },
];

function row(
  name: string,
  liberties: number,
  { points, upperBound }: ChartBoard,
  source: string,
): Partial<Datum> & Pick<Datum, "cells"> {
  const [share, gap] = [liberties / points, upperBound - liberties];
  const cells = [
    name,
    ...[points, liberties].map(formatInteger),
    share.toFixed(4),
    ...[upperBound, gap].map(formatInteger),
    source,
  ];
  return { cells, exact: { "Per point": share } };
}

function bestDatum(best: Best, on: ChartBoard, title: string, { of }: Measure): BestDatum {
  const name = `${title} ${formatSize(on)}`;
  return {
    board: on.board,
    x: on.height,
    y: of(best.liberties, on),
    ...(best.proven ? {} : { reach: of(best.upperBound, on) }),
    tip: [name, `${bestTitle(best)}: ${goTerms.count(best.liberties)}`, basisText(best)],
    ...row(name, best.liberties, on, basisText(best)),
  };
}

function boundSeries(boards: ChartBoard[], noun: string, { of }: Measure): Series<BestDatum> {
  const data = boards.map((on): BestDatum => {
    const name = `Bound on the ${formatSize(on)} ${noun}`;
    return {
      board: on.board,
      x: on.height,
      y: of(on.upperBound, on),
      tip: [name, `At most ${goTerms.count(on.upperBound)}`],
      ...row(name, on.upperBound, on, "An upper bound, from counting links"),
    };
  });
  return { name: `Upper bound on the ${noun}`, style: "dashed", color: "var(--muted)", shape: "circle", data };
}

/** Arranges the best groups as the chart of most liberties against size. */
export function bestData(input: ViewInput, all: ChartBoard[]): ChartData<BestDatum> {
  const { state, board, jobs } = input;
  const measure = measures[state.plot];
  // The tiniest boards have so few liberties per point that they would flatten every line.
  const first = state.plot === "share" ? 3 : 1;
  const boardsOf = (surface: string): ChartBoard[] =>
    all.filter((on) => on.board.surface === surface && on.height >= first);
  const series = surfaceSeries(input, (name, title) =>
    boardsOf(name).map((on) => {
      const searched = jobs.results.get(want("liberties", on.board));
      const best = searched && improvable.liberties?.better(on.start, searched);
      return bestDatum(best ?? on.start, on, title, measure);
    }),
  );
  const bound = boundSeries(boardsOf(board.surface), surfaceLook(board.surface).noun, measure);
  return {
    title: "The most liberties of one group, by size and surface",
    x: { label: "Points along a side", whole: true, include: [first, longestSide] },
    y: measure.axis,
    series: state.plot === "gap" ? series : [...series, bound],
    selected: series.flatMap(({ data }) => data).find((datum) => boardKey(datum.board) === boardKey(board)),
    columns,
  };
}
