// The worker only loads the wasm and passes messages. The build puts the Go
// toolchain's wasm_exec.js in front of it.
import { expose } from "comlink";
import {
  type Answer,
  type BoardMessage,
  buffersOf,
  type CallName,
  type ProgressMessage,
  type TradeMessage,
  type WorkerApi,
} from "./protocol.js";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare const fs: { writeSync(fd: number, bytes: Uint8Array): number };
type Listener = (json: string) => void;
declare function goatlasCall(
  name: string,
  request: unknown,
  onProgress: Listener,
  onReply?: Listener,
): string | undefined;

let memory: WebAssembly.Memory;
let ended: Promise<void>;
let deliver: WorkerApi["deliver"];

function goatlasTrade(parcels: Uint8Array[], resume: WorkerApi["deliver"]): void {
  deliver = resume;
  postMessage({ parcels } satisfies TradeMessage, { transfer: buffersOf(parcels) });
}
const goatlasBoard: Listener = (boardJson) => postMessage({ boardJson } satisfies BoardMessage);
Object.assign(globalThis, { goatlasTrade, goatlasBoard });

// Go says why it is dying on its standard error, and nowhere else.
let errorOutput = "";
const write = fs.writeSync.bind(fs);
fs.writeSync = (fd: number, bytes: Uint8Array): number => {
  if (fd === 2) errorOutput += new TextDecoder().decode(bytes);
  return write(fd, bytes);
};

async function holdLock(): Promise<string | undefined> {
  try {
    const name = `goatlas-${crypto.randomUUID()}`;
    return await new Promise<string>((held, refused) => {
      navigator.locks.request(name, () => new Promise<never>(() => held(name))).catch(refused);
    });
  } catch {
    return undefined; // insecure and sandboxed pages have no locks
  }
}

function answerWith(json: string | undefined): Answer {
  if (json === undefined) throw new Error(errorOutput.split("\n")[0] || "the Go program ended");
  return { json, heapBytes: memory.buffer.byteLength };
}

const api: WorkerApi = {
  async start(module: WebAssembly.Module): Promise<string | undefined> {
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    memory = instance.exports.mem as WebAssembly.Memory;
    ended = go.run(instance);
    return holdLock();
  },

  call(name: CallName, request: unknown, trades: boolean): Answer | Promise<Answer> {
    errorOutput = "";
    const onProgress: Listener = (progressJson) => postMessage({ progressJson } satisfies ProgressMessage);
    if (!trades) return answerWith(goatlasCall(name, request, onProgress));
    const replied = new Promise<string>((onReply) => goatlasCall(name, request, onProgress, onReply));
    return Promise.race([replied, ended.then(() => undefined)]).then(answerWith);
  },

  deliver: (parcels) => deliver(parcels),
};

expose(api);
