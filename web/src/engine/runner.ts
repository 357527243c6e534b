import { type Remote, releaseProxy, transfer, wrap } from "comlink";
import { spawnWorker } from "./assets.js";
import { EngineError, failure } from "./errors.js";
import { wasmModule } from "./module.js";
import {
  type BoardMessage,
  buffersOf,
  type CallName,
  type Listeners,
  type ProgressMessage,
  type TradeMessage,
  type WorkerApi,
} from "./protocol.js";
import type { Refusal } from "./types.js";

/** One worker, seen from the page. It takes one call at a time. */
export class Runner {
  /** False once the worker has been ended or has died. */
  alive = true;
  /** The worker's memory after its last call. It never shrinks. */
  heapBytes = 0;

  private worker?: Worker;
  private remote?: Remote<WorkerApi>;
  private loaded = false;
  private starting?: Promise<void>;
  private current?: Listeners & { reject(error: unknown): void };

  call(name: CallName, request: unknown, { onProgress, onBoard, trade }: Listeners = {}): Promise<unknown> {
    const answered = new Promise((resolve, reject) => {
      this.current = { onProgress, onBoard, trade, reject };
      this.ask(name, request, Boolean(trade)).then(
        ({ reply, error }) => (error ? reject(new EngineError(error.code, error.message)) : resolve(reply)),
        (cause: unknown) => this.die(cause),
      );
    });
    return answered.finally(() => {
      this.current = undefined;
    });
  }

  /** Starts the worker ahead of its first call. */
  warmUp(): void {
    this.started().catch((cause: unknown) => this.die(cause));
  }

  /** Ends the worker, and rejects its call, if it has one, with the reason. */
  end(reason?: unknown): void {
    this.alive = false;
    // Until it is released, Comlink keeps the worker, its unanswered call and all that waits for the answer.
    this.remote?.[releaseProxy]();
    this.worker?.terminate();
    this.current?.reject(reason);
    this.current = this.remote = this.worker = undefined;
  }

  private async ask(name: CallName, request: unknown, trades: boolean): Promise<{ reply?: unknown; error?: Refusal }> {
    await this.started();
    const { json, heapBytes } = await (this.remote as Remote<WorkerApi>).call(name, request, trades);
    this.heapBytes = heapBytes;
    return JSON.parse(json);
  }

  private started(): Promise<void> {
    this.starting ??= this.start();
    return this.starting;
  }

  private async start(): Promise<void> {
    const worker = spawnWorker();
    this.worker = worker;
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.die(event.message || "its script did not load, or the page's security policy forbids it");
    });
    worker.addEventListener("messageerror", () => this.die("a message could not be read"));
    worker.addEventListener(
      "message",
      ({ data }: MessageEvent<Partial<ProgressMessage & BoardMessage & TradeMessage>>) => {
        if (data.progressJson) this.current?.onProgress?.(JSON.parse(data.progressJson));
        if (data.boardJson) this.current?.onBoard?.(JSON.parse(data.boardJson));
        if (data.parcels) this.trade(data.parcels).catch((cause: unknown) => this.die(cause));
      },
    );
    this.remote = wrap<WorkerApi>(worker);
    const lock = await this.remote.start(await wasmModule());
    // No event tells of a worker that the browser closes, but its lock comes free.
    if (lock) navigator.locks.request(lock, () => this.die("the browser closed it")).catch(() => {});
    this.loaded = true;
  }

  private async trade(sent: Uint8Array[]): Promise<void> {
    const received = await this.current?.trade?.(sent);
    if (received) await this.remote?.deliver(transfer(received, buffersOf(received)));
  }

  private die(cause: unknown): void {
    if (cause instanceof Error && /out of memory/i.test(cause.message)) {
      this.end(new EngineError("too-large", "the browser ran out of memory for this job", { cause }));
    } else {
      this.end(failure(this.loaded ? "The engine's worker stopped" : "The engine's worker could not start", cause));
    }
  }
}
