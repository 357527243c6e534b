import { createStore, delMany, entries, set } from "idb-keyval";
import type { Storage } from "../jobs/storage";

/** One of the site's IndexedDB databases, which is opened at the first call. Each holds one store. */
export function browserStorage<Entry>(name: "results" | "parts" | "pace"): Storage<Entry> {
  const store = createStore(name === "results" ? "goban-atlas" : `goban-atlas-${name}`, name);
  return {
    entries: () => entries(store),
    set: (key, entry) => set(key, entry, store),
    delete: (keys) => delMany(keys, store),
  };
}
