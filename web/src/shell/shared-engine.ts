import { createEngine, type SurfacesReply } from "../engine/index";
import { connectArchive } from "../jobs/archive";
import { KeptParts } from "../jobs/kept-parts";
import { Pace } from "../jobs/pace";
import { Results } from "../jobs/results";
import { Scheduler } from "../jobs/scheduler";
import { surfaceLook } from "../ui/surface-look";
import type { browserStorage } from "./storage";

export interface SharedEngine extends SurfacesReply {
  scheduler: Scheduler;
}

/** The build fills this in: a hash of the wasm. */
declare const ENGINE_BUILD: string;

const results = new Results();
const pace = new Pace();
const parts = new KeptParts();
let restoring: Promise<unknown> | undefined;

/** The site calls this before it starts. A figure does not, since the storage of its page is somebody else's. */
export function keepWorkIn(storage: typeof browserStorage): void {
  restoring = Promise.all([
    connectArchive(results, storage("results"), ENGINE_BUILD),
    pace.connect(storage("pace"), ENGINE_BUILD),
    parts.connect(storage("parts")),
  ]);
}

let loading: Promise<SharedEngine> | undefined;

async function load(preload: boolean): Promise<SharedEngine> {
  const [engine] = await Promise.all([createEngine({ preload }), restoring]);
  const reply = await engine.surfaces();
  // Throws for a surface that was added to the engine alone.
  for (const { name } of reply.surfaces) surfaceLook(name);
  return { ...reply, scheduler: new Scheduler(engine, results, pace, parts, () => document.hidden) };
}

/** The one engine that every app on the page uses. A failure is not remembered, so calling again retries. */
export function sharedEngine(preload = false): Promise<SharedEngine> {
  loading ??= load(preload).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
