// For unit tests: workers that speak the real protocol, and leave each call for the test to answer.
import { expose } from "comlink";
import { vi } from "vitest";
import type { CallName } from "./protocol.js";
import type { Progress, Refusal } from "./types.js";

export interface FakeCall {
  name: CallName;
  request: Record<string, unknown>;
  worker: FakeWorker;
  report(progress: Progress): void;
  list(board: unknown): void;
  reply(reply: unknown, heapBytes?: number): void;
  refuse(error: Refusal): void;
  crash(message: string): void;
}

/** Every worker that has been started, and the calls that the test has not yet taken. */
export const workers: FakeWorker[] = [];
export const unanswered: FakeCall[] = [];

export class FakeWorker extends EventTarget {
  ended = false;
  private readonly inside = new EventTarget();

  constructor() {
    super();
    workers.push(this);
    const post = (data: unknown): void => this.deliver(this, data);
    const call = (name: CallName, request: FakeCall["request"]): Promise<unknown> =>
      new Promise((resolve, reject) => {
        unanswered.push({
          name,
          request,
          worker: this,
          report: (progress) => post({ progressJson: JSON.stringify(progress) }),
          list: (board) => post({ boardJson: JSON.stringify(board) }),
          reply: (reply, heapBytes = 0) => resolve({ json: JSON.stringify({ reply }), heapBytes }),
          refuse: (error) => resolve({ json: JSON.stringify({ error }), heapBytes: 0 }),
          crash: (message) => reject(new Error(message)),
        });
      });
    expose({ start: () => undefined, call }, Object.assign(this.inside, { postMessage: post }));
  }

  postMessage(data: unknown): void {
    this.deliver(this.inside, data);
  }

  terminate(): void {
    this.ended = true;
  }

  private deliver(to: EventTarget, message: unknown): void {
    const data = structuredClone(message);
    queueMicrotask(() => this.ended || to.dispatchEvent(new MessageEvent("message", { data })));
  }
}

/** Waits until every message has been delivered and acted on. */
export const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The calls that have reached a worker since the last time. */
export async function takeCalls(): Promise<FakeCall[]> {
  await settle();
  return unanswered.splice(0);
}

export async function takeCall(name: CallName): Promise<FakeCall> {
  const [call, ...others] = await takeCalls();
  if (call?.name !== name || others.length > 0) {
    throw new Error(`expected one call of ${name}, and got ${[call, ...others].map((each) => each?.name)}`);
  }
  return call;
}

/** Starts a test afresh, on a desktop with three cores. */
export function useFakeWorkers(): void {
  workers.length = unanswered.length = 0;
  vi.stubGlobal("Worker", FakeWorker);
  vi.stubGlobal("navigator", { userAgent: "", hardwareConcurrency: 3 });
}
