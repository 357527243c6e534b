// Keeps results between visits.
import type { Results } from "./results";
import { ifPrompt, ignoringFailure, type Storage } from "./storage";
import { type ResultOf, type Want, want } from "./want";

export interface Entry extends Pick<Want, "call" | "request"> {
  /** The engine's build. Another build may give other answers, or other keys. */
  build: string;
  savedAt: number;
  result: ResultOf<Want["call"]>;
  partial: boolean;
}

/** Every entry is read at start-up, so there must not be many, nor large ones. */
export const mostEntries = 1000;
const longestEntry = 50_000;

/** Fills `results` with those of earlier visits, and from now on saves each new one. */
export function connectArchive(results: Results, storage: Storage<Entry>, build: string): Promise<void> {
  results.save = ({ key, call, request }, result, partial) => {
    const entry: Entry = { build, savedAt: Date.now(), call, request, result, partial };
    if (JSON.stringify(entry).length <= longestEntry) void ignoringFailure(() => storage.set(key, entry));
  };
  const restore = async (): Promise<void> => {
    const all = (await storage.entries()).sort(([, a], [, b]) => b?.savedAt - a?.savedAt);
    const kept = new Set(all.filter(([, entry]) => entry?.build === build).slice(0, mostEntries));
    for (const [, { call, request, result, partial }] of kept)
      results.put(want(call, request), { ...result, earlier: true }, partial);
    void ignoringFailure(() => storage.delete(all.filter((each) => !kept.has(each)).map(([key]) => key)));
  };
  return ifPrompt(restore);
}
