// Calls for several boards: a range of sizes, or a text of several graphs.
import type { PublicCall } from "./methods.js";
import { demand, isObject } from "./options.js";
import type { Pool } from "./pool.js";
import type { CallName, JobOptions, RangeOptions, SeveralBoards } from "./protocol.js";
import type { ForecastReply } from "./types.js";

interface RangeCalls {
  forecast: CallName;
  /** Absent if only the forecast is wanted. */
  run?: CallName;
}

/** The wasm's calls that stand in for a method when it is given several boards. */
const rangeCalls: { [Name in PublicCall]?: RangeCalls } = {
  count: { forecast: "countRangeForecast", run: "countRange" },
  forecast: { forecast: "countRangeForecast" },
  liberties: { forecast: "libertiesRangeForecast", run: "libertiesRange" },
  libertiesForecast: { forecast: "libertiesRangeForecast" },
  estimate: { forecast: "estimateRangeForecast", run: "estimateRange" },
  estimateForecast: { forecast: "estimateRangeForecast" },
};

type Keys = Partial<Record<"range" | "graphs" | "graph" | "surface", unknown>>;

/** Whether a request may name several boards. For the text of a graph, only `namesSeveral` can tell. */
export function mayNameSeveral(name: PublicCall, request: unknown): request is Keys {
  if (!rangeCalls[name] || !isObject(request)) return false;
  const { range, graphs, graph, surface }: Keys = request;
  return range != null || graphs != null || (typeof graph === "string" && !surface);
}

export async function namesSeveral(planning: Pool, keys: Keys, { signal }: JobOptions): Promise<boolean> {
  if (keys.range != null || keys.graphs != null) return true;
  return (await planning.run("readRange", { graph: keys.graph as string }, { signal })).boards > 1;
}

/** Runs on one worker, which can then share a sweep among the boards. Whatever ends it early has the finished `boards`. */
export async function runRange(
  { planning, long }: Record<"planning" | "long", Pool>,
  name: PublicCall,
  { graphs, ...keys }: Keys,
  options: RangeOptions<unknown>,
): Promise<ForecastReply | SeveralBoards<unknown>> {
  demand(graphs == null || keys.graph == null, "give graph or graphs, but not both");
  const { forecast, run } = rangeCalls[name] as RangeCalls;
  // The wasm reads the options as a request for one board, so that needs a size.
  const request = { ...keys, graph: graphs ?? keys.graph, width: 0, height: 0, threads: 1 } as never;
  const boards: unknown[] = [];
  const onBoard = (board: unknown): void => {
    boards.push(board);
    options.onBoard?.(board, boards.length - 1);
  };
  try {
    const cost = (await planning.run(forecast, request, { signal: options.signal })) as ForecastReply;
    if (!run) return cost;
    // A range that does not fit still runs as far as it can.
    await long.run(run, request, { ...options, onBoard }, Math.min(cost.bytes, cost.budget));
    return { boards };
  } catch (error) {
    throw run ? Object.assign(error as Error, { boards }) : error;
  }
}
