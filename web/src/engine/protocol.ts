import type { BoardRequest, Calls, Part, Progress } from "./types.js";

export type CallName = keyof Calls;

export interface JobProgress extends Progress {
  /** From a count in pieces: the fraction that is in finished parts, with those that it was given. */
  kept?: number;
}

export interface JobOptions {
  /** Aborting it rejects the call with an `AbortError` at once. */
  signal?: AbortSignal;
  onProgress?: (progress: JobProgress) => void;
  /** Wait behind other jobs, and leave a worker free for them. */
  background?: boolean;
  /** For `count`: cuts a long count into the forecast's `pieces`, and gets each as it is finished. */
  onPart?: (part: Part) => void;
  /** For `count` and `forecast`: what `onPart` got earlier. Only the missing parts are counted. */
  parts?: Part[];
}

export interface RangeOptions<Reply> extends JobOptions {
  /** Gets each board's reply as it is finished, with its index in `boards`. */
  onBoard?: (reply: Reply, index: number) => void;
}

/** The usual reply for each board, in order. The rejection of a call that ends early has this key too. */
export interface SeveralBoards<Reply> {
  boards: Reply[];
}

/** Sends a parcel to each member of a team, and resolves to the parcel from each. */
export type Trade = (parcels: Uint8Array[]) => Promise<Uint8Array[]>;

/** What a worker may ask of the page during a call. */
export interface Listeners extends Pick<JobOptions, "onProgress"> {
  trade?: Trade;
  onBoard?: (reply: unknown) => void;
}

export type Call<Name extends CallName> = (
  request: Calls[Name]["request"],
  options?: JobOptions,
) => Promise<Calls[Name]["reply"]>;

/** A request with the text of a graph in place of its surface and size. */
export type OnGraph<Request> = Omit<Request, keyof BoardRequest> & { graph: string };

/** A reply about a graph. It has a `warning` if the graph's text may not say what was meant. */
export type OfGraph<Reply> = Omit<Reply, keyof BoardRequest> & { edges: number; warning?: string };

/** A call, when it is given a graph. */
export type GraphCall<Name extends CallName, Reply = OfGraph<Calls[Name]["reply"]>> = (
  request: OnGraph<Calls[Name]["request"]>,
  options?: JobOptions,
) => Promise<Reply>;

/** A request with a range such as "1..9" or "2x1..1000" in place of its size. */
export type OnRange<Request> = Omit<Request, "width" | "height"> & { range: string };

/** A request with the text of one graph or more in place of its surface and size. */
export type OnGraphs<Request> = Omit<Request, keyof BoardRequest> & { graphs: string };

/** A call, when it is given several boards. */
export interface RangeCall<Name extends CallName, GraphReply = OfGraph<Calls[Name]["reply"]>> {
  (
    request: OnRange<Calls[Name]["request"]>,
    options?: RangeOptions<Calls[Name]["reply"]>,
  ): Promise<SeveralBoards<Calls[Name]["reply"]>>;
  (request: OnGraphs<Calls[Name]["request"]>, options?: RangeOptions<GraphReply>): Promise<SeveralBoards<GraphReply>>;
}

/** The forecast of a call that is given several boards. */
export type RangeForecast<Name extends CallName> = (
  request: OnRange<Calls[Name]["request"]> | OnGraphs<Calls[Name]["request"]>,
  options?: JobOptions,
) => Promise<Calls["forecast"]["reply"]>;

/** Given `parts`, a forecast has the fraction of the count that is `kept` in the usable ones. */
export type CountForecast = Calls["forecast"]["reply"] & Pick<JobProgress, "kept">;

/** What a worker exposes. */
export interface WorkerApi {
  /** Resolves to the name of a Web Lock that the worker holds until it ends, if it can hold one. */
  start(module: WebAssembly.Module): Promise<string | undefined>;
  /** Throws if the Go program dies. */
  call(name: CallName, request: unknown, trades: boolean): Answer | Promise<Answer>;
  /** Answers a `TradeMessage`. */
  deliver(parcels: Uint8Array[]): void;
}

export interface Answer {
  /** The JSON of `{ reply }` or `{ error }`. */
  json: string;
  /** The size that the worker's memory has grown to. */
  heapBytes: number;
}

/** Posted during a call, on the answer's own channel so that it cannot arrive after the answer. */
export interface ProgressMessage {
  progressJson: string;
}

/** Posted during a call for several boards, with the reply for one. */
export interface BoardMessage {
  boardJson: string;
}

/** Posted during a call that trades, which then waits for `deliver`. */
export interface TradeMessage {
  parcels: Uint8Array[];
}

/** What to transfer, so that parcels are moved and not copied. */
export const buffersOf = (parcels: Uint8Array[]): ArrayBuffer[] => parcels.map(({ buffer }) => buffer as ArrayBuffer);
