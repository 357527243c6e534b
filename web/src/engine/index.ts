import { calls, type EngineCalls } from "./calls.js";
import { defaultMemory } from "./device.js";
import { Dispatcher } from "./dispatcher.js";
import { EngineError } from "./errors.js";
import type { PublicCall } from "./methods.js";
import { demand, isObject, withOptions } from "./options.js";
import type { Call, CountForecast, GraphCall, JobOptions, OfGraph, RangeCall, RangeForecast } from "./protocol.js";
import type { Calls, ClassesReply, ForecastReply, HeatReply, LibertiesReply, SequencesReply } from "./types.js";

export { EngineError, type EngineErrorCode } from "./errors.js";
export type {
  Call,
  CountForecast,
  GraphCall,
  JobOptions,
  JobProgress,
  OfGraph,
  OnGraph,
  OnGraphs,
  OnRange,
  RangeCall,
  RangeForecast,
  RangeOptions,
  SeveralBoards,
} from "./protocol.js";
export type * from "./types.js";

export interface EngineOptions {
  /** The bytes that running jobs share: by default 2 GiB, or 256 MiB on a phone. */
  memory?: number;
  /** Starts the workers for forecasts and long jobs at once, and not at their first calls. */
  preload?: boolean;
}

export type GraphLibertiesReply = Omit<OfGraph<LibertiesReply>, "stones"> & { stones: string[] };

type Forecast<Name extends keyof Calls> = (
  request: Calls[Name]["request"],
  options?: JobOptions,
) => Promise<CountForecast>;

/** Every call runs in a Web Worker, and rejects with an `EngineError` or an `AbortError`. */
export interface Engine extends EngineCalls {
  /** The memory budget, in bytes. */
  readonly memory: number;
  /** The exact number of legal positions, of a board or a graph, or of each of several. */
  count: RangeCall<"count"> & Call<"countGraph"> & Call<"count">;
  /** The time and memory that a count would take, and whether it fits the budget. */
  forecast: RangeForecast<"count"> & Forecast<"forecastGraph"> & Forecast<"forecast">;
  /** Finishes a count up to symmetry, of a board or a graph, given the plain count. */
  classes: GraphCall<"classes", ClassesReply> & Call<"classes">;
  /** The time and memory that `classes` would take. */
  classesForecast: GraphCall<"classes", ForecastReply> & Call<"classesForecast">;
  /** Estimates the legal share of a board or a graph. */
  estimate: RangeCall<"estimate"> & GraphCall<"estimate"> & Call<"estimate">;
  /** Roughly how long an estimate would take on one worker. */
  estimateForecast: RangeForecast<"estimate"> & GraphCall<"estimate", ForecastReply> & Call<"estimateForecast">;
  /** How often each point holds a stone without a liberty, in random arrangements. */
  heat: GraphCall<"heat", HeatReply> & Call<"heat">;
  /** The entries of the OEIS that the results of a board or a graph belong to. */
  sequences: GraphCall<"sequences", SequencesReply> & Call<"sequences">;
  /** The group with the most liberties on an empty board, or on a connected graph, where `stones` are names. */
  liberties: RangeCall<"liberties", GraphLibertiesReply> &
    GraphCall<"liberties", GraphLibertiesReply> &
    Call<"liberties">;
  /** The time and memory that `liberties` would take, and whether it fits the budget. */
  libertiesForecast: RangeForecast<"liberties"> & GraphCall<"liberties", ForecastReply> & Call<"libertiesForecast">;
  /** Aborts every call and ends every worker. A later call starts them again. */
  close(): void;
}

/** Loads the engine. If that fails, calling it again tries afresh. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  if (typeof Worker === "undefined") {
    throw new EngineError("engine-failed", "the engine runs only in a browser, since it needs Web Workers");
  }
  demand(isObject(options), "the engine's options must be an object, such as { memory }");
  const { memory = defaultMemory() } = options;
  demand(Number.isFinite(memory) && memory >= 1, "memory must be a positive number of bytes");

  const budget = Math.floor(memory);
  const dispatcher = new Dispatcher(budget);
  const method = (name: PublicCall) => (request: unknown, options?: JobOptions) =>
    withOptions(options, (own) => dispatcher.run(name, request, own));
  const methods = Object.fromEntries(Object.keys(calls).map((name) => [name, method(name as PublicCall)]));
  const engine = { ...methods, memory: budget, close: () => dispatcher.close() } as Engine;
  const loading = engine.surfaces();
  if (options.preload) dispatcher.warmUp();
  await loading.catch((error: unknown) => {
    dispatcher.close();
    throw error;
  });
  return engine;
}
