// Where each value on the chart of shares comes from, and the little that has to be computed for it.
import type { BoardRequest, SurfaceInfo } from "../../engine/index";
import type { Plan } from "../../jobs/fill";
import type { Results } from "../../jobs/results";
import { range, type Want, want } from "../../jobs/want";
import type { State } from "../../state/params";
import { estimateOf } from "../estimates";
import type { Reference } from "./references";
import type { ShareValue } from "./share-value";

export const longestSide = 25;

/** Past the full-size board, every other side is enough. */
const sides = range(1, longestSide).filter((side) => side <= 19 || side % 2 === 1);

/** In forecast seconds, the longest of one count, and of all the work that is not instant. */
const unasked = { count: 0.03, seconds: 0.5 };

/** A chart of squares needs an estimate or two, and one of strips may need a hundred. */
const samplesOf = ({ width, height }: BoardRequest): number => (width === height ? 100_000 : 10_000);

/** Small ones first. */
export const chartBoards = (
  { boards, strip }: Pick<State, "boards" | "strip">,
  surfaces: SurfaceInfo[],
): BoardRequest[] =>
  sides.flatMap((height) => {
    const width = boards === "squares" ? height : strip;
    return surfaces
      .filter(({ minSide }) => Math.min(width, height) >= minSide)
      .map(({ name }) => ({ surface: name, width, height }));
  });

export const countsOf = (boards: BoardRequest[], within: number): Want<"count">[] =>
  boards.map((board) => want("count", board, { series: board.surface, within }));

export const estimatesOf = (boards: BoardRequest[], samples: number): Want[] =>
  boards.map((board) => ({ ...estimateOf(board, samples), unless: [want("count", board)] }));

/** Only boards without a reference are worked on: counted if that is trivial, and otherwise sampled. */
export function unaskedPlan(boards: BoardRequest[], referenceOf: (board: BoardRequest) => Reference | undefined): Plan {
  const open = boards.filter((board) => !(referenceOf(board)?.known ?? referenceOf(board)?.extrapolation));
  return {
    wants: [...countsOf(open, unasked.count), ...open.flatMap((board) => estimatesOf([board], samplesOf(board)))],
    seconds: unasked.seconds,
    background: true,
  };
}

/** The best value so far. The table goes before an equal count, so that the count's arrival redraws nothing. */
export function bestValue(
  board: BoardRequest,
  reference: Reference | undefined,
  results: Results,
): ShareValue | undefined {
  if (!reference) return undefined;
  return (
    reference.known ?? results.get(want("count", board)) ?? reference.extrapolation ?? results.get(estimateOf(board))
  );
}
